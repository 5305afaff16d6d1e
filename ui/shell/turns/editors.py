"""Editors for a game whose stat blocks are plain enough to be edited by generated forms."""

from collections.abc import Callable
from typing import Any, Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tracker.core.commands.party import SaveCharacter
from tracker.core.creature import Creature, Opponent
from ui.shell.desk import AnyDesk
from ui.shell.drawer import Sheet
from ui.widgets.forms import watch
from ui.widgets.layouts import column
from ui.widgets.value_form import ValueForm


class GeneratedBlockForm(QObject):
    changed = Signal()

    def __init__(
        self,
        model: type[Opponent],
        block: Opponent | None,
        hints: Callable[[Any], str] = lambda _: "",
    ) -> None:
        super().__init__()
        self.widget = ValueForm(model, block)
        self.setParent(self.widget)
        self._hints = hints
        watch(self.widget, self.changed.emit)

    def block(self) -> Opponent:
        block: Opponent = self.widget.value()
        return block

    def hints(self, in_play: bool) -> str:
        return self._hints(self.block())


class Form(Protocol):
    def value(self) -> Any: ...


class CharacterEditor(Sheet):
    """What is left untouched, such as present wounds, goes on changing in play behind the sheet."""

    def __init__(self, desk: AnyDesk, form: Form, character: Creature | None) -> None:
        super().__init__(f"Edit {character.name}" if character else "New character")
        assert isinstance(form, QWidget)
        self._store, self._character, self.form = desk.store, character, form
        self.set_body(column(form, None))
        self.keep_edits("Done" if character else "Add to the party", self._save)
        self.setFocusProxy(form)

    def _save(self) -> None:
        if self._character is None:
            self._store.do(SaveCharacter(self.form.value()))
            return
        touched = {k: v for k, v in self.form.value() if v != getattr(self._character, k)}
        self._store.do(SaveCharacter(self._store.now.character(self._character.id).but(**touched)))
