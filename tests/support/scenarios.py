"""Qt chooses its platform and reads its screens once, so a scenario runs in its own process."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.paths import ROOT


def run_scenario(path, platform, *wrapper, cwd=ROOT):
    command = [*wrapper, sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", str(path)]
    environment = os.environ | {"QT_QPA_PLATFORM": platform}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr


def run_under_x11(path, *tools):
    present = all(map(shutil.which, ["xvfb-run", *tools]))
    if not present and not (os.environ.get("CI") and sys.platform == "linux"):
        pytest.skip(f"needs xvfb-run and {' and '.join(tools)}")
    run_scenario(path, "xcb", "xvfb-run", "-a", "-s", "-screen 0 3200x1080x24 -noreset")
