"""Going about with Tab, and keys with what QTest leaves out: repeats and their places."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.gm import settle
from ui.context.keyboard_layouts import US_KEYS

CODES = {key: code for code, key in US_KEYS.items()}
AZERTY = dict(zip("&é\"'(-è_çàq", "1234567890A", strict=True))
RUSSIAN = dict(zip("квитяюб", "RDBNZ.,", strict=True))


def name_of(widget):
    told = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    return widget.accessibleName() or told


def tab_stops(gm):
    seen = []
    while True:
        gm.press("Tab")
        if (focused := QApplication.focusWidget()) in seen:
            return
        seen.append(focused)
        yield focused


def reach(gm, name):
    assert any(name_of(each) == name for each in tab_stops(gm)), f"Tab never reaches {name}"


def unnamed_or_unmarked(gm, within):
    faults = []
    for widget in tab_stops(gm):
        if within.isAncestorOf(widget):
            marked = widget.grab().toImage()
            widget.clearFocus()
            if widget.grab().toImage() == marked:
                faults.append(f"{name_of(widget)} does not show the focus")
            if not any(char.isalpha() for char in name_of(widget)):
                faults.append(f"{widget} has no name")
            widget.setFocus()
    return faults


def strike(gm, layout, text, modifiers=Qt.KeyboardModifier.NoModifier):
    for char in text:
        send(gm, ord(char.upper()), modifiers, "" if modifiers else char, CODES[layout[char]])


def hold(gm, key, repeats=5):
    combination = QKeySequence(key)[0]
    text = {"Space": " ", "Return": "\r"}.get(key, key.lower() if len(key) == 1 else "")
    gm.type(text) if len(key) == 1 else gm.press(key)
    for _ in range(repeats):
        send(gm, combination.key(), combination.keyboardModifiers(), text, repeat=True)


def send(gm, key, modifiers=Qt.KeyboardModifier.NoModifier, text="", code=0, repeat=False):
    """Qt first asks the window whether it claims the key, and then looks among the shortcuts."""
    window = gm.window.windowHandle()

    def event(kind):
        return QKeyEvent(kind, key, modifiers, code, code, 0, text, repeat)

    asking = event(QEvent.Type.ShortcutOverride)
    QApplication.sendEvent(window, asking)
    if asking.isAccepted():
        QApplication.sendEvent(window, event(QEvent.Type.KeyPress))
    else:
        QTest.sendKeyEvent(QTest.KeyAction.Click, window, Qt.Key(key), text, modifiers)
    settle()
