"""The settings of this machine: the window's appearance, and which key does what."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QKeyCombination, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QPushButton

from tracker.errors import InputError
from ui import theme
from ui.context.chosen_keys import faults_in
from ui.context.drawer import Sheet
from ui.context.keyboard_layouts import by_its_place
from ui.keymap import KEYMAP, ActionId, Keymap, as_written
from ui.widgets.actions import Items, menu_button
from ui.widgets.labels import button, caption, heading, label, set_role
from ui.widgets.layouts import column, row

_ADVICE = "Click a key, then press the one that you want. Backspace removes it."
_WARNING = "New keys reopen the campaign, which drops a roll not yet applied."
_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_NOT_KEYS = {
    *(_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta),
    *(_Key.Key_CapsLock, _Key.Key_NumLock, _Key.Key_unknown, 0),
}
_COMMANDING = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_MOST_FAULTS_SHOWN = 3


class KeyButton(QPushButton):
    """Shows one key of an action. While it is checked, the next press becomes that key."""

    chosen = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.key = ""
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.toggled.connect(self._refresh)

    def show_key(self, key: str) -> None:
        self.key = key
        self.setChecked(False)
        self._refresh()

    def event(self, event: QEvent) -> bool:
        if not (self.isChecked() and isinstance(event, QKeyEvent)):
            return super().event(event)
        event.accept()  # no shortcut may act on it
        if event.type() == QEvent.Type.KeyPress and event.key() not in _NOT_KEYS:
            self._take(_name_of(event))
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setChecked(False)
        super().focusOutEvent(event)

    def _take(self, key: str) -> None:
        self.show_key({"Esc": self.key, "Backspace": ""}.get(key, key))
        self.chosen.emit()

    def _refresh(self) -> None:
        written = as_written(self.key)
        self.setText("Press a key…" if self.isChecked() else caption(written or "Add"))
        self.setAccessibleDescription(written or "None")
        set_role(self, "primary" if self.isChecked() else "" if self.key else "quiet")


def _name_of(press: QKeyEvent) -> str:
    """As the keymap writes it. The Shift that it takes to type a sign, such as ?, is left out."""
    press = by_its_place(press) or press
    key = _Key(press.key())
    written = QKeySequence(key).toString()
    is_sign = len(written) == 1 and not written.isalpha()
    counted = _COMMANDING if is_sign else _COMMANDING | _Modifier.ShiftModifier
    return QKeySequence(QKeyCombination(press.modifiers() & counted, key)).toString()


class KeySettingsSheet(Sheet):
    def __init__(self, appearance: Callable[[], Items], keep: Callable[[Keymap], object]) -> None:
        super().__init__("Settings")
        self._keep_keys = keep
        self._names = {each: label(each.label, wrap=True) for each in ActionId}
        self._buttons_of = {
            each: (KeyButton(f"{each.label}: key"), KeyButton(f"{each.label}: second key"))
            for each in ActionId
        }
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        for place, (action, buttons) in enumerate(self._buttons_of.items()):
            grid.addWidget(self._names[action], place, 0)
            for side, key_button in enumerate(buttons, start=1):
                grid.addWidget(key_button, place, side)
                key_button.chosen.connect(self._show_faults)
        for side, share in enumerate((4, 3, 3)):
            grid.setColumnStretch(side, share)
        usual = button("Back to the usual keys", lambda: self._show_keys(KEYMAP), "quiet")
        body = column(
            row(heading("The window"), None, menu_button("Appearance", appearance)),
            row(heading("Keys"), None, usual),
            label(_ADVICE, "muted", wrap=True),
            grid,
            gap=10,
        )
        self.set_body(body)
        self.set_footnote(row(label(_WARNING, "muted", theme.SMALL, wrap=True)))
        self.offer("Discard", lambda: None, primary=False)
        self.offer("Done", self._finish)
        self._show_keys({each: each.keys for each in ActionId})

    def leave(self) -> bool:
        """Closing keeps the choices, as it keeps the edits of any form."""
        return self.attempt(self._finish)

    @property
    def _keys(self) -> Keymap:
        return {
            action: tuple(dict.fromkeys(each.key for each in buttons if each.key))
            for action, buttons in self._buttons_of.items()
        }

    def _show_keys(self, keys: Keymap) -> None:
        for action, buttons in self._buttons_of.items():
            for key_button, key in zip(buttons, (*keys[action], "", ""), strict=False):
                key_button.show_key(key)
        self._show_faults()

    def _show_faults(self) -> str:
        faults = faults_in(self._keys)
        for action, name in self._names.items():
            set_role(name, "refusal" if any(action in each.actions for each in faults) else "")
        text = " ".join(each.text for each in faults[:_MOST_FAULTS_SHOWN])
        self.complain(text)
        return text

    def _finish(self) -> None:
        if faults := self._show_faults():
            raise InputError(faults)
        if any(keys != action.keys for action, keys in self._keys.items()):
            self._keep_keys(self._keys)
