import json
from pathlib import Path

from tests.support.scenarios import run_scenario, run_under_x11

HERE = Path(__file__).parent


def screen(name, x, width, height, dpi=96):
    sizes = {"x": x, "y": 0, "width": width, "height": height}
    return {"name": name, **sizes, "logicalDpi": dpi, "logicalBaseDpi": 96, "dpr": 1}


def run_with(scenario, screens, folder):
    (folder / "screens.json").write_text(json.dumps({"screens": screens}))
    run_scenario(HERE / scenario, "offscreen:configfile=screens.json", cwd=folder)


def test_screens_of_different_size_and_scale(tmp_path):
    screens = [
        screen("gm", 0, 1920, 1080),
        screen("tv", 1920, 3840, 2160, dpi=192),
        screen("beamer", 5760, 1280, 720),
    ]
    run_with("scenario_mixed_screens.py", screens, tmp_path)


def test_screens_of_one_name(tmp_path):
    screens = [screen(f"at {x}", x, 1920, 1080) for x in (0, 3840, 1920)]
    run_with("scenario_namesakes.py", screens, tmp_path)


def test_a_real_unplug_and_replug():
    run_under_x11(HERE / "scenario_unplugging.py", "xrandr")
