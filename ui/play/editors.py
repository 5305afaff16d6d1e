"""Editors for a game whose stat blocks are plain enough to be edited by generated forms."""

from collections.abc import Callable
from typing import Any, Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tracker.commands.party import SaveCharacter
from tracker.model.creature import Creature, StatBlock
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.widgets.growing_rows import watch
from ui.widgets.layouts import column
from ui.widgets.value_form import ValueForm


class GeneratedBlockForm(QObject):
    changed = Signal()

    def __init__(
        self,
        model: type[StatBlock],
        block: StatBlock | None,
        hints: Callable[[Any], str] = lambda _: "",
    ) -> None:
        super().__init__()
        self.widget = ValueForm(model, block)
        self.setParent(self.widget)
        self._hints = hints
        watch(self.widget, self.changed.emit)

    def stat_block(self) -> StatBlock:
        block: StatBlock = self.widget.value()
        return block

    def hints(self, in_play: bool) -> str:
        return self._hints(self.stat_block())


class CreatureForm(Protocol):
    def value(self) -> Any: ...


class CharacterEditor(Sheet):
    """Saves only the edited fields, so that changes made in play meanwhile are kept."""

    def __init__(self, context: AnyContext, form: CreatureForm, character: Creature | None) -> None:
        super().__init__(f"Edit {character.name}" if character else "New character")
        assert isinstance(form, QWidget)
        self._store, self._character, self.form = context.store, character, form
        self.set_body(column(form, None))
        self.keep_edits("Done" if character else "Add to the party", self._save)
        self.setFocusProxy(form)

    def _save(self) -> None:
        if self._character is None:
            self._store.apply_or_raise(SaveCharacter(self.form.value()))
            return
        touched = {k: v for k, v in self.form.value() if v != getattr(self._character, k)}
        self._store.apply_or_raise(
            SaveCharacter(self._store.now.character(self._character.id).but(**touched))
        )
