"""The middle of the Table page with no scene and no encounter."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tracker.commands.encounters import Resume, StartEncounter
from tracker.commands.preparing import squad_summary
from tracker.model.encounter import PreparedEncounter
from tracker.model.running_order import Progress, running_order
from tracker.model.story import Scene
from tracker.words import counted
from ui import theme
from ui.context.game_context import AnyContext
from ui.pages.clock_strip import ClockStrip
from ui.pages.encounter_cards import aside_card
from ui.pages.story_cards import scene_card
from ui.pages.table.opening import opening
from ui.paint.card_view import CardView
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard
from ui.widgets.labels import ElidedLabel, button, heading, label, set_role
from ui.widgets.layouts import Wrapping, column, holding, row

if TYPE_CHECKING:
    from ui.pages.table.previously import Previously

_ADVICE = "The dice and the cards work here too. When it comes to blows, add the opposition."


class BetweenFights(QWidget):
    def __init__(
        self, context: AnyContext, add: Callable[[], None], new_scene: Callable[[], None]
    ) -> None:
        super().__init__()
        self._context, self._store = context, context.store
        self._prepared = CardView("Still to come")
        self._heading = heading("Still to come")
        self._library = label(role="muted", wrap=True)
        self._last = label(role="muted", wrap=True)
        self.title = ElidedLabel(style=theme.TITLE)
        self.top = row((self.title, 1), margins=(0, 0, 9, 0))
        self._advice = label(_ADVICE, "muted", wrap=True)
        self.previously: Previously | None = None
        self._add = button("Add adversaries", add)
        starting = button(
            "Start an empty encounter", partial(self._store.try_apply, StartEncounter())
        )
        self._closing = holding(row(button("Close the evening", context.close_evening), None))
        self._column = column(
            self.top,
            self._advice,
            ClockStrip(context),
            Wrapping(
                row(self._add, starting),
                (row(button("New scene", new_scene), None), 1),
                least=440,
            ),
            self._library,
            self._last,
            self._closing,
            self._heading,
            (self._prepared, 1),
            gap=12,
            margins=(4, 2, 8, 0),
        )
        self.setLayout(self._column)

    def refresh(self) -> None:
        campaign = self._store.now
        opens = opening(self._store)
        self._look_back(opens)
        order = running_order(campaign)
        coming = [self._card(item.content) for item in order if item.progress is Progress.WAITING]
        set_role(self._add, "" if coming else "primary")
        aside = [
            aside_card(each, partial(self._store.try_apply, Resume(each.id)))
            for each in campaign.aside
        ]
        self._prepared.show_cards([*aside, *coming])
        self._library.setText(_library_advice(len(campaign.library)))
        self._closing.setVisible(bool(order) and not (aside or coming))
        self._heading.setVisible(bool(aside or coming))
        self._last.setVisible(campaign.aftermath is not None and not opens)
        if last := campaign.aftermath:
            ending = f"{last.ending.phrase}." if last.ending else "It ended."
            self._last.setText(
                f"{last.encounter.setting.title}: {ending} {last.consequences[:400]}"
            )

    def _look_back(self, opens: bool) -> None:
        self.title.setText("Previously" if opens else "Between fights")
        for each in self._advice, self._library:
            each.setVisible(not opens)
        if opens and not self.previously:
            from ui.pages.table.previously import Previously

            self.previously = Previously(self._context)
            self._column.insertWidget(1, self.previously, 2)
        if self.previously:
            self.previously.setVisible(opens)

    def _card(self, content: Scene | PreparedEncounter) -> RowCard:
        if isinstance(content, Scene):
            return scene_card(self._context, content)
        return self._encounter_card(content)

    def _encounter_card(self, prepared: PreparedEncounter) -> RowCard:
        start = partial(self._store.try_apply, StartEncounter(prepared_id=prepared.id))
        setting = prepared.setting
        detail = f"{setting.objective}\n{squad_summary(self._store.now, prepared)}"
        unseen = partial(
            self._store.try_apply, StartEncounter(prepared_id=prepared.id, hidden=True)
        )
        chips = Chip("Start hidden", unseen), Chip("Start", start)
        return RowCard(prepared.id, setting.title, detail, chips=chips)


def _library_advice(size: int) -> str:
    held = f"holds {counted(size, 'adversary', 'adversaries')}" if size else "is empty"
    return f"The library {held}. Stat blocks dropped or pasted on this window join it."
