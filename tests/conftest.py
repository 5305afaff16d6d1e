"""Every test runs away from the user's own campaigns and screen, and the same way each time."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Qt draws letters above this size from outlines, which keep the fraction of a pixel by which the
# last small letter was shifted. Two paintings of one large title would then differ at its edges.
os.environ["QT_MAX_CACHED_GLYPH_SIZE"] = "512"
if sys.platform == "win32":  # where Qt has no fonts off the screen, unless it is shown some
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

settings.register_profile(
    "repeatable",
    derandomize=True,  # each test is seeded from its own source
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def dreadsheet_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DREADSHEET_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def shared():
    """The folder beside the checkout with published files, which may not be copied into it."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the published samples are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def links(tmp_path_factory):
    """For a test that makes symbolic links. Windows asks for a right, and Wine only pretends."""
    link = tmp_path_factory.mktemp("links") / "link"
    with suppress(OSError):
        link.symlink_to(link.parent)
    if not link.is_symlink():
        pytest.skip("this system makes no symbolic links")


def pytest_addoption(parser):
    parser.addoption("--font", choices=["DejaVu", "Liberation", "Noto"], help="the window's fonts")
