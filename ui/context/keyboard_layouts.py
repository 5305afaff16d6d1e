"""Makes the table's keys work on a keyboard that has no plain digits, or no Latin letters.

Such a key is read by its place, as the key that a US keyboard has there. Text is typed as usual.
"""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from ui.context.shortcuts import Shortcut

_ROWS = "1234567890", "QWERTYUIOP[]", "ASDFGHJKL;'", "ZXCVBNM,./"
_WINDOWS_CODES = *range(2, 12), *range(16, 28), *range(30, 41), *range(44, 54)
_CODES = {
    "win32": _WINDOWS_CODES,
    "linux": tuple(code + 8 for code in _WINDOWS_CODES),
    "darwin": (
        *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
        *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
        *(0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39),
        *(6, 7, 8, 9, 11, 45, 46, 43, 47, 44),
    ),
}
US_KEYS = dict(zip(_CODES.get(sys.platform, _CODES["linux"]), "".join(_ROWS), strict=True))
"""By the system's code for a place on the keyboard."""

_OTHER_SCRIPTS = range(0x370, 0x1E00)  # Greek, Cyrillic, Hebrew, Arabic, Thai and more
_CHARACTERS = range(ord("!"), sys.maxunicode)  # Qt numbers the other keys above these
_SHIFT_OR_ALT = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.AltModifier


def by_its_place(event: QKeyEvent) -> QKeyEvent | None:
    """The same press on a US keyboard, or None if this one means what it says."""
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    key, us_key = event.key(), US_KEYS.get(code)
    if us_key is None or key not in _CHARACTERS or (chr(key).isascii() and chr(key).isalnum()):
        return None
    plain_digit = us_key.isdigit() and not event.modifiers() & _SHIFT_OR_ALT
    if not (plain_digit or key in _OTHER_SCRIPTS):
        return None
    return QKeyEvent(event.type(), ord(us_key), event.modifiers(), us_key.lower())


class KeyboardLayouts(QObject):
    """Filters the `QWindow` of `window`, which gets each key before any shortcut or widget does."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        meant, focus = by_its_place(event), QApplication.focusWidget() or self._window
        if meant is None or event.isAutoRepeat() or _claims(focus, meant):
            return False
        key = QKeySequence(meant.keyCombination())
        shortcut = next((e for e in self._window.findChildren(Shortcut) if e.answers_to(key)), None)
        if shortcut is None and (meant.modifiers() or not meant.text().isdigit()):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # AZERTY's 6 is a minus, which must not zoom as well
        elif shortcut:
            shortcut.press()
        else:
            QApplication.sendEvent(focus, meant)
        return True


def _claims(widget: QWidget, press: QKeyEvent) -> bool:
    """Whether it would keep this key from the shortcuts, as a text field or a sheet does."""
    asking = QKeyEvent(QEvent.Type.ShortcutOverride, press.key(), press.modifiers(), press.text())
    QApplication.sendEvent(widget, asking)
    return asking.isAccepted()
