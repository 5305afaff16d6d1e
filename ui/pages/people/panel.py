"""A list of people under its heading: everyone, or those in the scene being played."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tracker.commands.people import people_in_scene
from tracker.words import natural_key
from ui.context.game_context import AnyContext
from ui.pages.people.cards import PersonCard, open_person
from ui.paint.card_view import CardView
from ui.widgets.labels import button, heading
from ui.widgets.layouts import column, row

_GAP = 4
_LEAST_HEIGHT = 96


class PeoplePanel(QWidget):
    def __init__(self, context: AnyContext, everyone: bool = False) -> None:
        super().__init__()
        self._context, self._everyone = context, everyone
        self.view = CardView("People", gap=6)
        adding = button("+ New person", self._new_person, "quiet")
        self._top = row(heading("People"), None, adding, margins=(0, 0, 8, 0))
        self.setLayout(column(self._top, (self.view, 1), gap=_GAP))
        context.store.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        campaign = self._context.store.now
        if self._everyone:
            people = sorted(campaign.people, key=lambda person: natural_key(person.name))
        else:
            people = people_in_scene(campaign)
        in_scene = not self._everyone
        self.view.show_cards([PersonCard(each, self._context, in_scene) for each in people])
        self.view.setEnabled(bool(people))  # when empty, it would be an invisible tab stop
        if in_scene:
            self._fit(len(people))

    def _fit(self, count: int) -> None:
        """It is no taller than its cards, so that the pictures under it stay where they are."""
        cards = (self.view.sketch(self.view.cards.index(row)) for row in range(count))
        height = sum(round(each.height) + self.view.gap for each in cards)
        self.view.setMinimumHeight(max(1, min(height, _LEAST_HEIGHT)))
        self.setMaximumHeight(self._top.sizeHint().height() + _GAP + max(1, height))

    def _new_person(self) -> None:
        scene = None if self._everyone else self._context.store.now.story.scene
        open_person(self._context, scene_id=scene.id if scene else None)
