"""Finds what Linux lacks before Qt is loaded, since Qt would abort and blame the wrong library.

It uses the standard library alone: `packaging/start.py` runs it before anything is installed.
"""

import ctypes
import os
import re
import shutil
import socket
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Package(NamedTuple):
    """One package, as each package manager names it."""

    apt: str
    dnf: str
    pacman: str


_INSTALL = Package("sudo apt install", "sudo dnf install", "sudo pacman -S --needed")
_FONTS = Package("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
_FONTCONFIG = "libfontconfig.so.1"
_X11_SOCKETS = Path("/tmp/.X11-unix")

_QT_LIBRARIES = {
    "libEGL.so.1": Package("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Package("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11.so.6": Package("libx11-6", "libX11", "libx11"),
    "libdbus-1.so.3": Package("libdbus-1-3", "dbus-libs", "dbus"),
    _FONTCONFIG: Package("libfontconfig1", "fontconfig", "fontconfig"),
    "libfreetype.so.6": Package("libfreetype6", "freetype", "freetype2"),
    "libglib-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libgthread-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": Package("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libzstd.so.1": Package("libzstd1", "libzstd", "zstd"),
}
_PLUGIN_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": Package("libx11-xcb1", "libX11-xcb", "libx11"),
        "libxcb-cursor.so.0": Package("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
        "libxcb-icccm.so.4": Package("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
        "libxcb-image.so.0": Package("libxcb-image0", "xcb-util-image", "xcb-util-image"),
        "libxcb-keysyms.so.1": Package("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
        "libxcb-randr.so.0": Package("libxcb-randr0", "libxcb", "libxcb"),
        "libxcb-render-util.so.0": Package(
            "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"
        ),
        "libxcb-render.so.0": Package("libxcb-render0", "libxcb", "libxcb"),
        "libxcb-shape.so.0": Package("libxcb-shape0", "libxcb", "libxcb"),
        "libxcb-shm.so.0": Package("libxcb-shm0", "libxcb", "libxcb"),
        "libxcb-sync.so.1": Package("libxcb-sync1", "libxcb", "libxcb"),
        "libxcb-util.so.1": Package("libxcb-util1", "xcb-util", "xcb-util"),
        "libxcb-xfixes.so.0": Package("libxcb-xfixes0", "libxcb", "libxcb"),
        "libxcb-xkb.so.1": Package("libxcb-xkb1", "libxcb", "libxcb"),
        "libxkbcommon-x11.so.0": Package(
            "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"
        ),
    },
    "wayland": {
        "libwayland-client.so.0": Package("libwayland-client0", "libwayland-client", "wayland"),
        "libwayland-cursor.so.0": Package("libwayland-cursor0", "libwayland-cursor", "wayland"),
    },
}
_WITHOUT_A_DISPLAY = (
    "Run Dreadsheet from a terminal on your desktop. Commands such as show and do need no "
    "display, and self-check needs none with QT_QPA_PLATFORM=offscreen."
)


def missing_requirement() -> str | None:
    """Why no window could open and what to do about it, or None if one can."""
    if sys.platform != "linux":
        return None
    plugins = _plugins()
    faults = [_display_fault(plugin) for plugin in plugins]
    if all(faults):
        return f"{faults[0]} {_WITHOUT_A_DISPLAY}"
    # Qt tries each plugin in turn, so one that has both its display and its libraries is enough.
    lacks = [_lacking(plugin) for plugin, fault in zip(plugins, faults, strict=True) if not fault]
    return _remedy(lacks[0]) if all(lacks) else None


def missing_for_tests() -> str | None:
    """Like `missing_requirement`, for offscreen tests, which also need a font."""
    if sys.platform != "linux":
        return None
    lacking = _lacking("offscreen")
    if _FONTCONFIG in lacking or not _has_fonts():
        lacking["a font"] = _FONTS
    return _remedy(lacking) if lacking else None


def libraries_of(plugin: str) -> dict[str, Package]:
    """What Qt's wheels leave to the system, apart from what Python itself needs."""
    return _QT_LIBRARIES | _PLUGIN_LIBRARIES.get(plugin, {})


def _plugins() -> list[str]:
    """The platform plugins that Qt will try, in order."""
    chosen = re.findall(r"(?:^|;)(\w+)", os.environ.get("QT_QPA_PLATFORM", "").lower())
    on_wayland = os.environ.get("WAYLAND_DISPLAY") or os.getenv("XDG_SESSION_TYPE") == "wayland"
    return chosen or (["wayland", "xcb"] if on_wayland else ["xcb"])


def _display_fault(plugin: str) -> str | None:
    if plugin == "xcb":
        return _x11_fault(os.environ.get("DISPLAY", ""))
    if plugin == "wayland" and "WAYLAND_SOCKET" not in os.environ:
        name = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
        if not _answers(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name))):
            return f"No Wayland display is running at {name}."
    return None


def _x11_fault(display: str) -> str | None:
    if not display:
        return "There is no display to open a window on: DISPLAY is not set."
    if ":" not in display:
        return f"DISPLAY is {display}, which is not the name of a display, such as :0."
    # A display on another machine, as with ssh -X, is taken on trust.
    if local := re.fullmatch(r"(?:unix)?:([0-9]+)(?:\.[0-9]+)?", display):
        path = _X11_SOCKETS / f"X{local[1]}"
        if not (_answers(str(path)) or _answers(f"\0{path}")):
            return f"DISPLAY is {display}, but no X server is running there."
    return None


def _answers(address: str) -> bool:
    """A server that crashed leaves its socket behind, so only connecting will tell."""
    with socket.socket(socket.AF_UNIX) as probe:
        probe.setblocking(False)
        try:
            probe.connect(address)
        except OSError as error:
            return isinstance(error, BlockingIOError)  # busy, and so alive
    return True


def _lacking(plugin: str) -> dict[str, Package]:
    return {name: package for name, package in libraries_of(plugin).items() if not _loads(name)}


def _loads(library: str) -> bool:
    """Asks the loader itself, which also finds what a frozen build brings along."""
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_fonts() -> bool:
    system_fonts = ctypes.CDLL(_FONTCONFIG).FcConfigGetFonts
    system_fonts.argtypes = [ctypes.c_void_p, ctypes.c_int]
    system_fonts.restype = ctypes.POINTER(ctypes.c_int)  # an FcFontSet begins with its size
    fonts = system_fonts(None, 0)
    return bool(fonts and fonts[0])


def _remedy(lacking: dict[str, Package]) -> str:
    managers = [each for each in Package._fields if shutil.which(each)][:1] or Package._fields
    commands = "".join(f"\n  {_command(each, lacking.values())}" for each in managers)
    return f"Qt needs {', '.join(lacking)}, which this system lacks. Install with:{commands}"


def _command(manager: str, packages: Iterable[Package]) -> str:
    return " ".join(dict.fromkeys(getattr(each, manager) for each in (_INSTALL, *packages)))
