"""The middle of the Table page while no encounter is running."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.commands.encounters import Resume, StartEncounter
from tracker.commands.preparing import squad_summary
from tracker.model.encounter import PreparedEncounter
from tracker.words import counted, shortened
from ui import theme
from ui.context.game_context import AnyContext
from ui.pages.clock_strip import ClockStrip
from ui.pages.encounter_cards import aside_card
from ui.pages.story_cards import scene_card
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.widgets.labels import ElidedLabel, button, heading, label, set_role
from ui.widgets.layouts import Wrapping, column, row

_ADVICE = "The dice and the cards work here too. When it comes to blows, add the opposition."


class BetweenFights(QWidget):
    def __init__(self, context: AnyContext, add: Callable[[], None]) -> None:
        from ui.pages.sheets.scene_and_clock import SceneSheet

        super().__init__()
        self._context, self._store = context, context.store
        self._prepared = CardView("Prepared encounters")
        self._heading = heading("Prepared")
        self._library = label(role="muted", wrap=True)
        self._last = label(role="muted", wrap=True)
        self.title = ElidedLabel(style=theme.TITLE)
        self.question = label(wrap=True)
        new_scene = button(
            "New scene", lambda: context.drawer.open(SceneSheet(context, begins=True))
        )
        starting = button(
            "Start an empty encounter", partial(self._store.try_apply, StartEncounter())
        )
        layout = column(
            self.title,
            self.question,
            ClockStrip(context),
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
        scenes = [scene_card(self._context, each) for each in campaign.story.planned]
        aside = [
            aside_card(each, partial(self._store.try_apply, Resume(each.id)))
            for each in campaign.aside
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

    def _card(self, prepared: PreparedEncounter) -> RowCard:
        start = partial(self._store.try_apply, StartEncounter(prepared_id=prepared.id))
        setting = prepared.setting
        detail = f"{setting.objective}\n{squad_summary(self._store.now, prepared)}"
        unseen = partial(
            self._store.try_apply, StartEncounter(prepared_id=prepared.id, hidden=True)
        )
        chips = Chip("Start hidden", unseen), Chip("Start", start)
        return RowCard(prepared.id, setting.title, detail, chips=chips)


def _library_advice(size: int) -> str:
    holding = f"holds {counted(size, 'adversary', 'adversaries')}" if size else "is empty"
    return f"The library {holding}. Stat blocks dropped or pasted on this window join it."
