import re
import socket
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from ui import preflight

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")

C_RUNTIME = re.compile(r"lib(c|m|dl|rt|z|pthread|gcc_s|stdc\+\+)\.so")


class Machine:
    """A Debian with every library and no display, until a test says otherwise."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.set = folder, monkeypatch.setenv
        self.lacks, self.managers, self.fonts, self.servers = set(), {"apt"}, True, []
        for name in "QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET":
            monkeypatch.delenv(name, raising=False)
        self.set("XDG_SESSION_TYPE", "tty")
        self.set("XDG_RUNTIME_DIR", str(folder))
        monkeypatch.setattr(preflight, "_X11_SOCKETS", folder)
        monkeypatch.setattr(preflight, "_loads", lambda name: name not in self.lacks)
        monkeypatch.setattr(preflight, "_has_fonts", lambda: self.fonts)
        monkeypatch.setattr(preflight.shutil, "which", lambda name: name in self.managers)

    def serve(self, name, prefix=""):
        self.servers.append(socket.socket(socket.AF_UNIX))
        self.servers[-1].bind(f"{prefix}{self.folder / name}")
        self.servers[-1].listen()

    def run_x11(self):
        self.serve("X7")
        self.set("DISPLAY", ":7.0")

    def stop_servers(self):
        for server in self.servers:
            server.close()


@pytest.fixture
def machine(tmp_path_factory, monkeypatch):
    machine = Machine(tmp_path_factory.mktemp("run"), monkeypatch)
    yield machine
    machine.stop_servers()


def test_with_no_display_it_says_what_works_without_one(machine):
    assert re.match(r".*DISPLAY is not set.*=offscreen", preflight.missing_requirement())


@pytest.mark.parametrize("platform", ["offscreen", "offscreen:configfile=a.json", "xcb;offscreen"])
def test_drawing_off_the_screen_needs_neither_a_display_nor_its_libraries(machine, platform):
    machine.set("QT_QPA_PLATFORM", platform)
    machine.lacks = {"libxcb-cursor.so.0"}
    assert preflight.missing_requirement() is None


def test_a_display_whose_server_has_died_is_noticed(machine):
    machine.run_x11()
    assert preflight.missing_requirement() is None
    machine.stop_servers()
    assert "DISPLAY is :7.0, but no X server" in preflight.missing_requirement()


def test_a_server_may_listen_on_an_abstract_socket_alone(machine):
    machine.serve("X7", prefix="\0")
    machine.set("DISPLAY", ":7")
    assert preflight.missing_requirement() is None


def test_a_forwarded_display_is_trusted_and_a_malformed_one_is_not(machine):
    machine.set("DISPLAY", "localhost:10.0")
    assert preflight.missing_requirement() is None
    machine.set("DISPLAY", "0")
    assert "not the name of a display" in preflight.missing_requirement()


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt", "sudo apt install libxcb-cursor0 libxcb-shape0 libxcb-shm0"),
        ("dnf", "sudo dnf install xcb-util-cursor libxcb"),
        ("pacman", "sudo pacman -S --needed xcb-util-cursor libxcb"),
    ],
)
def test_the_remedy_installs_exactly_what_is_lacking(machine, manager, command):
    machine.run_x11()
    machine.lacks = {"libxcb-cursor.so.0", "libxcb-shape.so.0", "libxcb-shm.so.0"}
    machine.managers = {manager}
    assert preflight.missing_requirement().splitlines()[1:] == [f"  {command}"]
    machine.managers = set()
    assert f"  {command}" in preflight.missing_requirement().splitlines()


def test_wayland_may_fall_back_on_x11(machine):
    machine.set("WAYLAND_DISPLAY", "wayland-1")
    assert "No Wayland display is running at wayland-1" in preflight.missing_requirement()
    machine.serve("wayland-1")
    machine.lacks = {"libwayland-cursor.so.0"}
    assert preflight.missing_requirement().endswith("install libwayland-cursor0")
    machine.run_x11()
    assert preflight.missing_requirement() is None


def test_the_tests_need_a_font_and_no_display(machine):
    assert preflight.missing_for_tests() is None
    machine.fonts, machine.lacks = False, {"libEGL.so.1"}
    assert preflight.missing_for_tests().endswith("apt install libegl1 fonts-dejavu-core")


def test_the_real_loader_is_asked(monkeypatch):
    monkeypatch.setitem(preflight._QT_LIBRARIES, "libabsent.so.9", preflight.Package(*"xxx"))
    assert preflight.missing_for_tests().startswith("Qt needs libabsent.so.9, which")


def test_a_real_lack_of_fonts_is_seen_without_loading_qt(tmp_path, monkeypatch):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    code = f"import runpy; print(runpy.run_path({preflight.__file__!r})['missing_for_tests']())"
    without_packages = [sys.executable, "-I", "-S", "-c", code]
    assert "Qt needs a font" in subprocess.check_output(without_packages, text=True)


def linked(*files):
    """Each library that the files load, with its path, or "not" if it was not found."""
    listing = subprocess.check_output(["ldd", *files], text=True)
    return dict(re.findall(r"(\S+) => (\S+)", listing))


@pytest.mark.parametrize("plugin", ["offscreen", "xcb", "wayland"])
def test_the_listed_libraries_are_those_that_the_real_plugin_links(plugin):
    qt = Path(find_spec("PySide6").origin).parent / "Qt"
    needed = linked(qt / f"plugins/platforms/libq{plugin}.so", qt / "lib/libQt6Widgets.so.6")
    listed = preflight.libraries_of(plugin).keys()
    assert listed <= needed.keys()
    brought_along = linked(*(needed[name] for name in listed if needed[name] != "not"))
    unlisted = needed.keys() - listed - brought_along.keys()
    assert [n for n in unlisted if not (qt / "lib" / n).exists() and not C_RUNTIME.match(n)] == []
