"""Saves and restores the position and size of the GM's window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ui import text_size
from ui.context.preferences import Preferences


def keep_geometry(window: QWidget, preferences: Preferences) -> None:
    preferences.keep("screen", window.screen().name())
    preferences.keep("maximized", window.isMaximized())
    preferences.keep(_key(), window.saveGeometry())


def restore_geometry(window: QWidget, preferences: Preferences) -> None:
    """With no saved geometry, uses the default size, or maximizes on a small screen."""
    name, maximized = preferences.text("screen"), preferences.flag("maximized")
    screen = next((s for s in QGuiApplication.screens() if s.name() == name), window.screen())
    room, usual = screen.availableGeometry(), window.size()
    restored = window.restoreGeometry(preferences.blob(_key()))
    if not restored or (name and window.screen() is not screen):
        window.setScreen(screen)
        window.resize(usual.boundedTo(room.size()))
        window.move(room.center() - window.rect().center())
        maximized |= room.height() <= 1.2 * usual.height() or room.width() <= usual.width()
        if maximized:
            window.setWindowState(Qt.WindowState.WindowMaximized)


def _key() -> str:
    """Qt measures in scaled pixels, so each text size has its own saved geometry."""
    return "geometry" if text_size.factor() == 1 else f"geometry_{text_size.percent()}"
