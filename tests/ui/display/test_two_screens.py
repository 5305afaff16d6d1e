"""Qt reads its screens once, so each set-up runs its scenario in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[2]


def run(scenario, platform, *wrapper, cwd=ROOT):
    command = [
        *wrapper,
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        str(HERE / scenario),
    ]
    environment = os.environ | {"QT_QPA_PLATFORM": platform}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_screens_of_different_size_and_scale(tmp_path):
    def screen(name, x, width, height, dpi):
        sizes = {"x": x, "y": 0, "width": width, "height": height}
        return {"name": name, **sizes, "logicalDpi": dpi, "logicalBaseDpi": 96, "dpr": 1}

    screens = [
        screen("gm", 0, 1920, 1080, 96),
        screen("tv", 1920, 3840, 2160, 192),
        screen("beamer", 5760, 1280, 720, 96),
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    run("scenario_mixed_screens.py", "offscreen:configfile=screens.json", cwd=tmp_path)


def test_a_real_unplug_and_replug():
    tools = shutil.which("xvfb-run") and shutil.which("xrandr")
    if not tools and not (os.environ.get("CI") and sys.platform == "linux"):
        pytest.skip("needs xvfb-run and xrandr")
    run("scenario_unplugging.py", "xcb", "xvfb-run", "-a", "-s", "-screen 0 3200x1080x24 -noreset")
