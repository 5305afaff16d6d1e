"""The middle of the Table page while no encounter is running."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.core.commands.encounters import Resume, StartEncounter
from tracker.core.commands.preparing import cast_of
from tracker.core.encounter import PreparedEncounter
from tracker.core.words import counted, shortened
from ui import theme
from ui.shell.clock_strip import ClockStrip
from ui.shell.desk import AnyDesk
from ui.shell.encounter_cards import aside_card
from ui.shell.story_cards import scene_card
from ui.widgets.card_view import CardView
from ui.widgets.entry_card import EntryCard
from ui.widgets.layouts import Wrapping, column, row
from ui.widgets.parts import Chip
from ui.widgets.plain import ElidedLabel, button, heading, label, set_role

_ADVICE = "The dice and the cards work here too. When it comes to blows, add the opposition."


class BetweenFights(QWidget):
    def __init__(self, desk: AnyDesk, add: Callable[[], None]) -> None:
        from ui.shell.sheets.story import SceneSheet

        super().__init__()
        self._desk, self._store = desk, desk.store
        self._prepared = CardView("Prepared encounters")
        self._heading = heading("Prepared")
        self._library = label(role="muted", wrap=True)
        self._last = label(role="muted", wrap=True)
        self.title = ElidedLabel(style=theme.TITLE)
        self.question = label(wrap=True)
        new_scene = button("New scene", lambda: desk.drawer.open(SceneSheet(desk, begins=True)))
        starting = button("Start an empty encounter", partial(self._store.run, StartEncounter()))
        layout = column(
            self.title,
            self.question,
            ClockStrip(desk),
            Wrapping(
                row(button("Add adversaries", add, "primary"), starting),
                (row(new_scene, None), 1),
                least=440,
            ),
            self._library,
            self._last,
            self._heading,
            (self._prepared, 1),
            gap=12,
            margins=(4, 2, 8, 0),
        )
        self.setLayout(layout)

    def refresh(self) -> None:
        campaign = self._store.now
        scene = campaign.story.scene
        self.title.setText(scene.title if scene else "Between fights")
        self.question.setText(shortened(scene.question, 300) if scene else _ADVICE)
        self.question.setVisible(bool(self.question.text()))
        set_role(self.question, "" if scene else "muted")
        scenes = [scene_card(self._desk, each) for each in campaign.story.planned]
        aside = [
            aside_card(each, partial(self._store.run, Resume(each.id))) for each in campaign.aside
        ]
        self._prepared.show_cards([*aside, *scenes, *map(self._card, campaign.prepared)])
        self._library.setText(_library_advice(len(campaign.library)))
        self._heading.setVisible(bool(campaign.prepared or aside or scenes))
        self._last.setVisible(campaign.aftermath is not None)
        if last := campaign.aftermath:
            ending = f"{last.ending.phrase}." if last.ending else "It ended."
            self._last.setText(
                f"{last.encounter.setting.title}: {ending} {last.consequences[:400]}"
            )

    def _card(self, prepared: PreparedEncounter) -> EntryCard:
        start = partial(self._store.run, StartEncounter(prepared_id=prepared.id))
        setting = prepared.setting
        detail = f"{setting.objective}\n{cast_of(self._store.now, prepared)}"
        unseen = partial(self._store.run, StartEncounter(prepared_id=prepared.id, hidden=True))
        chips = Chip("Start hidden", unseen), Chip("Start", start)
        return EntryCard(prepared.id, setting.title, detail, chips=chips)


def _library_advice(size: int) -> str:
    holding = f"holds {counted(size, 'adversary', 'adversaries')}" if size else "is empty"
    return f"The library {holding}. Stat blocks dropped or pasted on this window join it."
