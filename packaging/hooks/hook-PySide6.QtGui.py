"""Replaces PyInstaller's hook, which takes every plugin and so Qt Network, QML and GTK too."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qgif", "qjpeg", "qsvg", "qwebp"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"},
    "platformthemes": {"qxdgdesktopportal"},  # the desktop's own file dialog
    "wayland-decoration-client": {"adwaita", "bradient"},  # GNOME draws no title bar for us
    "wayland-shell-integration": {"xdg-shell"},
}


def _is_wanted(source: Path) -> bool:
    is_plugin = source.parent.parent.name == "plugins"
    return not is_plugin or source.stem.removeprefix("lib") in _PLUGINS.get(source.parent.name, ())


hiddenimports, _offered, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _offered if _is_wanted(Path(source))]
