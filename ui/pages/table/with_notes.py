"""The GM's notes beside the cards, or under them, or in their place, as there is room."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from tracker.model.notes import encounter_key, notes_of
from tracker.model.story import ItemKey
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.widgets.labels import button
from ui.widgets.layouts import row
from ui.widgets.revealing import bring_into_sight

if TYPE_CHECKING:
    from ui.pages.notes.pane import NotesPane

_ROOM_FOR_BOTH = 700
_HEIGHT_FOR_BOTH = 300


class WithNotes(QWidget):
    """An encounter's own notes open by themselves if there is room. Others wait to be asked for."""

    switched = Signal()

    def __init__(self, context: AnyContext, editors: GameEditors, cards: QWidget) -> None:
        super().__init__()
        self._context, self._editors, self._cards = context, editors, cards
        self._keys: list[ItemKey | None] = [None]
        self._wanted: bool | None = None
        self._taking_turns = False
        self.open = False
        self.switch = button("Notes", self._switch, hint="Your notes, beside the cards")
        """The caller adds this button to its own layout."""
        self.switch.setCheckable(True)
        self._box = row((cards, 5), gap=2)
        self.setLayout(self._box)

    @cached_property
    def notes(self) -> "NotesPane":
        from ui.pages.notes.pane import NotesPane

        pane = NotesPane(self._context, self._editors)
        self._box.addWidget(pane, 4)
        return pane

    def refresh(self) -> None:
        campaign = self._context.store.now
        fight = [encounter_key(campaign)] if campaign.encounter else []
        scene = [ItemKey.scene(campaign.story.scene.id)] if campaign.story.scene else []
        keys: list[ItemKey | None] = [*fight, *scene, None]
        written = [each for each in keys if notes_of(campaign, each)]
        if set(keys) != set(self._keys):
            self._keys, self._wanted = list(dict.fromkeys([*written, *keys])), None
        roomy = self.width() >= _ROOM_FOR_BOTH and not self._taking_turns
        if self._wanted is None and roomy and any(each in written for each in fight):
            self._wanted = True
        if self._wanted or self.open:
            self.open = bool(self._wanted)
            self.notes.setVisible(self.open)
            self.notes.follow(self._keys)
            cramped = self.width() < _ROOM_FOR_BOTH and self.height() < _HEIGHT_FOR_BOTH
            self._cards.setVisible(not (self.open and (self._taking_turns or cramped)))
            self.switched.emit()
        right = 6 if self._taking_turns else 17
        self._box.setContentsMargins(0, 0, *((right, 4) if self.open else (0, 0)))
        self.switch.setVisible((bool(written) or self.open) and not self._taking_turns)
        self.switch.setChecked(self.open)

    def take_turns(self, taking_turns: bool) -> None:
        """Beside a map there is room for only one, and the column's tabs choose which."""
        self._taking_turns, self._wanted = taking_turns, None

    def show_notes(self, wanted: bool) -> None:
        self._wanted = wanted
        self.refresh()

    def write(self) -> None:
        self.show_notes(True)
        bring_into_sight(self.notes)
        self.notes.edit()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())  # it adapts to any width

    def resizeEvent(self, event: QResizeEvent) -> None:
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._box.setDirection(across if self.width() >= _ROOM_FOR_BOTH else down)
        self.refresh()

    def _switch(self) -> None:
        self.show_notes(not self.open)
