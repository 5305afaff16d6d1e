"""Editors for a game whose stat blocks are plain enough to be edited by generated forms."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tracker.commands.party import SaveCharacter
from tracker.model.creature import Creature, StatBlock
from tracker.model.merging import merged
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.context.game_editors import GM_NOTES, SHEET_NOTES
from ui.widgets.growing_rows import watch
from ui.widgets.inputs import Paragraphs, labelled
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


def character_form(
    model: type[Creature], character: Creature | None, only: Sequence[str] | None = None
) -> ValueForm:
    return ValueForm(model, character, only, titles={"notes": SHEET_NOTES})


class CharacterEditor(Sheet):
    """Saves only what was edited, so that changes made in play meanwhile are kept."""

    def __init__(self, context: AnyContext, form: CreatureForm, character: Creature | None) -> None:
        super().__init__(f"Edit {character.name}" if character else "New character")
        assert isinstance(form, QWidget)
        self._store, self.form = context.store, form
        self._opened: Creature | None = form.value() if character else None
        self._opened_note = self._store.now.gm_note(character.id) if character else ""
        self._note = Paragraphs(GM_NOTES, self._opened_note, 4, "Never printed or shown to players")
        self.set_body(column(form, labelled(self._note), None, gap=10))
        self.keep_edits("Done" if character else "Add to the party", self._save)
        self.setFocusProxy(form)

    def _save(self) -> None:
        character, note = self.form.value(), self._note.text()
        if opened := self._opened:
            character = self.merged(opened, character, self._store.now.character(opened.id))
        self._store.apply_or_raise(
            SaveCharacter(character, None if note == self._opened_note else note)
        )

    def merged(self, opened: Any, edited: Any, current: Any) -> Any:
        """A game extends this if its form shows lists that play changes too."""
        return merged(opened, edited, current)
