"""The middle of the Table page: the encounter's sheet over its adversaries."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from tracker.commands.encounters import DescribeEncounter, NextWave, PutAside
from tracker.commands.story import ShowRecap
from tracker.words import listed
from ui import theme
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.context.game_table import GameTable
from ui.keymap import ActionId
from ui.pages.clock_strip import ClockStrip
from ui.pages.forecast.button import ForecastButton
from ui.pages.table.map_and_cards import MapAndCards
from ui.paint.card_view import CardView
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.labels import button, label, set_role, set_tip
from ui.widgets.layouts import Wrapping, column, holding, row
from ui.widgets.line_input import InlineInput
from ui.widgets.revealing import Scroller

if TYPE_CHECKING:
    from ui.pages.table.between_fights import BetweenFights

_WIDE = 680
_TALL = 560
"""The window's height, since the panel's own depends on what it shows."""


class EncounterPanel(QWidget):
    def __init__(
        self,
        context: AnyContext,
        table: GameTable,
        add: Callable[[], None],
        end: Callable[[], None],
    ) -> None:
        super().__init__()
        self._context, self._store, self._table = context, context.store, table
        self._setting_wanted = False
        self.view = CardView("Adversaries", narrowest=370, gap=9)
        self.fields = {
            "name": InlineInput("Name", "Untitled encounter", theme.TITLE),
            "objective": InlineInput("Objective", "What is the objective?", theme.BODY),
            "location": InlineInput("Location", "Where is it?", theme.SMALL, muted=True),
            "features": InlineInput("Features", "What stands out?", theme.SMALL, muted=True),
        }
        for part, field in self.fields.items():
            field.edited.connect(partial(self._describe, part))
            field.left.connect(context.focus_page)
        self._end = button("End encounter", end)
        self.forecast = ForecastButton(
            context, lambda: self._store.now if self._store.now.encounter else None
        )
        self._wave = button("Next wave", partial(self._store.try_apply, NextWave()))
        more = menu_button("More", self._more)
        more.setAccessibleName("Encounter menu")
        advice = "Nobody opposes the party yet. Add from the library, or improvise from a name."
        self._nobody = label(advice, "muted", wrap=True)
        self._add = button("+ Add", add, hint="Add adversaries")
        top = row((self.fields["name"], 1), self._wave, self._add, self._end, more, gap=6)
        self._setting = holding(
            column(
                Wrapping((self.fields["objective"], 1), self.forecast, least=480),
                Wrapping(
                    (self.fields["location"], 1), (self.fields["features"], 2), least=640, gap=2
                ),
                gap=0,
                margins=(0, 2, 0, 0),
            )
        )
        sheet = column(top, self._setting, gap=0, margins=(0, 0, 17, 0))
        table_top: QWidget = self.view
        if table.map_panel:
            table_top = MapAndCards(table.map_panel, self.view, context.preferences)
            top.insertWidget(1, table_top.switch)
        body = QWidget()
        self._pages = QStackedLayout(body)
        self._fight = column(sheet, ClockStrip(context), self._nobody, (table_top, 1), gap=6)
        self._pages.addWidget(holding(self._fight))
        down = button("Take the recap down", partial(self._store.try_apply, ShowRecap(None)))
        reminder = label("The display shows the recap in place of the table.", "prompt", wrap=True)
        self._recap = holding(row((reminder, 1), down, margins=(4, 0, 17, 0)))
        self.setLayout(column(self._recap, (body, 1), gap=6))
        table.changed.connect(self._refresh)
        self._refresh()

    def menu(self) -> Items:
        encounter, run = self._store.now.encounter, self._store.try_apply
        return [
            Action(
                "Bring on the next wave",
                partial(run, NextWave()),
                enabled=bool(encounter and encounter.reserves),
            ),
            Action(
                "Encounter notes", self._show_notes, enabled=bool(encounter and encounter.notes)
            ),
            *[Action("Forecast", self.forecast.open, ActionId.FORECAST, bool(encounter))]
            * self._context.store.game.has_forecast,
            Action("Put the encounter aside", partial(run, PutAside()), enabled=bool(encounter)),
        ]

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())  # it adapts to any width

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    @cached_property
    def _between(self) -> "BetweenFights":
        from ui.pages.table.between_fights import BetweenFights

        between = BetweenFights(self._context, self._add.click)
        self._pages.addWidget(Scroller(between))
        return between

    def _make_room(self) -> None:
        """In a small window the cards come first, and the rest is in the menu."""
        for each in self._add, self._end:
            each.setVisible(self.width() >= _WIDE)
        self._fight.activate()  # which Qt puts off between fights, while it is hidden
        self._setting.setVisible(self._setting_wanted or self.window().height() >= _TALL)

    def _more(self) -> Items:
        left_out = [
            Action("Add adversaries…", self._add.click),
            Action("End the encounter…", self._end.click),
        ]
        setting = Action("Objective and place", self._switch_setting, checked=self._setting_wanted)
        return [
            *(left_out if self._end.isHidden() else []),
            *([setting] if self._setting_wanted or self._setting.isHidden() else []),
            *self.menu(),
        ]

    def _switch_setting(self) -> None:
        self._setting_wanted = not self._setting_wanted
        self._make_room()

    def _show_notes(self) -> None:
        sheet = Sheet("Encounter notes")
        sheet.set_body(column(label(self._store.now.running.notes, wrap=True), None))
        self._context.drawer.open(sheet)

    def _describe(self, part: str, text: str) -> None:
        self._store.try_apply(DescribeEncounter(part, text))

    def _refresh(self) -> None:
        encounter = self._store.now.encounter
        self.view.show_cards(self._table.adversary_cards())
        self._recap.setVisible(self._store.now.story.on_display is not None)
        if not encounter:
            self._between.refresh()
            self._pages.setCurrentIndex(1)
            return
        self._pages.setCurrentIndex(0)
        for part, field in self.fields.items():
            field.show_text(getattr(encounter.setting, part))
        self._nobody.setVisible(not encounter.combatants)
        self._wave.setVisible(bool(encounter.reserves))
        set_tip(self._wave, listed(f"{r.count} × {r.block.name}" for r in encounter.next_wave))
        set_role(self._end, "primary" if encounter.won and not encounter.reserves else "")
