"""A text box that saves as the GM types, so that a crash costs a second of writing at most."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent

from tracker.engine.command import AnyCommand
from tracker.engine.timeline import Step
from tracker.errors import RuleError, refusal_text
from ui.context.store import Store
from ui.widgets.inputs import Paragraphs

_SAVE_MS = 750
_ANY_HEIGHT = 16_777_215


class SavedText(Paragraphs):
    """All that is typed before focus leaves it is one step of undo, and one entry of the log."""

    left = Signal()

    def __init__(
        self,
        store: Store[Any],
        command: Callable[[str], AnyCommand],
        name: str,
        placeholder: str,
        lines: int | None = None,
    ) -> None:
        """With no number of `lines`, it takes the height that it is given."""
        super().__init__(name, lines=lines or 3, placeholder=placeholder)
        if lines is None:
            self.setMaximumHeight(_ANY_HEIGHT)
        self._store, self._command = store, command
        self._step: Step[Any] | None = None
        """The last save since focus came, which the next one replaces."""
        self.saves_while_typing = True
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_MS)
        self._timer.timeout.connect(self._save_so_far)
        self.textChanged.connect(self._follow_typing)

    @property
    def unsaved(self) -> bool:
        return self.document().isModified()

    def load(self, text: str) -> None:
        self._original, self._step = text, None
        self.setPlainText(text)

    def follow(self, stored: str) -> None:
        """Shows what an undo or an import has changed, but never in place of unsaved words."""
        if not self.unsaved and stored not in (self._original, self.toPlainText().strip()):
            self.load(stored)

    def save(self) -> bool:
        """False if the text was refused. It then stays in the box."""
        if not self.unsaved:
            return True
        self._original, past = self.toPlainText(), self._store.timeline.past
        self.document().setModified(False)  # saving calls back into `follow`
        revising = bool(past) and past[-1] is self._step
        earlier = len(past) - revising
        try:
            self._store.apply_or_raise(self._command(self._original), revising)
        except (RuleError, ValidationError) as refusal:
            self.document().setModified(True)
            self._store.refuse(refusal_text(refusal))
            return False
        self._step = past[-1] if len(past) > earlier else None
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            saved, self._step = self.save(), None
            if saved:
                self.left.emit()

    def _follow_typing(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _save_so_far(self) -> None:
        """An emptied box waits, since it is usually about to be filled again."""
        if self.saves_while_typing and self.toPlainText().strip():
            self.save()
