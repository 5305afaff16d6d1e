"""The GM's notes beside the cards, or under them when both do not fit."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from tracker.model.notes import encounter_key, notes_of
from tracker.model.story import ItemKey
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.widgets.labels import button
from ui.widgets.layouts import row

if TYPE_CHECKING:
    from ui.pages.notes.pane import NotesPane

_ROOM_FOR_BOTH = 700


class WithNotes(QWidget):
    """An encounter's own notes open by themselves if there is room. Others wait to be asked for."""

    def __init__(self, context: AnyContext, editors: GameEditors, cards: QWidget) -> None:
        super().__init__()
        self._context, self._editors = context, editors
        self._keys: list[ItemKey | None] = [None]
        self._wanted: bool | None = None
        self._open = False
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
        roomy = self.width() >= _ROOM_FOR_BOTH
        if self._wanted is None and roomy and any(each in written for each in fight):
            self._wanted = True
        if self._wanted or self._open:
            self._open = bool(self._wanted)
            self.notes.setVisible(self._open)
            self.notes.follow(self._keys)
        self._box.setContentsMargins(0, 0, *((17, 4) if self._open else (0, 0)))
        self.switch.setVisible(bool(written) or self._open)
        self.switch.setChecked(self._open)

    def write(self) -> None:
        self._wanted = True
        self.refresh()
        self.notes.edit()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())  # it adapts to any width

    def resizeEvent(self, event: QResizeEvent) -> None:
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._box.setDirection(across if self.width() >= _ROOM_FOR_BOTH else down)
        self.refresh()

    def _switch(self) -> None:
        self._wanted = not self._open
        self.refresh()
