"""The setting that turns all animation on or off."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from ui.context.preferences import Preferences

_KEY = "display/animated"


def is_wanted(preferences: Preferences) -> bool:
    return preferences.flag(_KEY, True)


class Motion:
    """Switches Qt's own animations. The players' display reads the preference itself."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        # The system's settings, restored when motion is turned back on.
        self._blink_ms = QApplication.cursorFlashTime()
        self._effects = QApplication.isEffectEnabled(Qt.UIEffect.UI_General)
        if not self.on:
            self._apply()

    @property
    def on(self) -> bool:
        return is_wanted(self._preferences)

    def switch(self) -> None:
        self._preferences.keep(_KEY, not self.on)
        self._apply()

    def _apply(self) -> None:
        QApplication.setCursorFlashTime(self._blink_ms if self.on else 0)
        # Sliding and fading menus, lists and tooltips all depend on this one.
        QApplication.setEffectEnabled(Qt.UIEffect.UI_General, self._effects and self.on)
