"""The middle of the Table page: the running order, over the encounter or the scene."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from tracker.commands.encounters import DescribeEncounter, NextWave, PutAside
from tracker.commands.running_order import Onward
from tracker.commands.story import TakeDown
from tracker.model.encounter import Encounter
from tracker.model.running_order import up_next
from tracker.model.value import find
from tracker.words import listed
from ui import theme
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.context.game_table import GameTable
from ui.keymap import ActionId
from ui.map.actions import choose_map
from ui.pages.clock_strip import ClockStrip
from ui.pages.forecast.button import ForecastButton
from ui.pages.inline_fields import InlineFields
from ui.pages.table.order_strip import OrderStrip
from ui.pages.table.with_notes import WithNotes
from ui.pictures.actions import encounter_actions
from ui.play.foe_view import FoeView
from ui.widgets.actions import Action, Items, menu_button
from ui.widgets.labels import ElidedLabel, button, label, set_role, set_tip
from ui.widgets.layouts import Wrapping, column, holding, row
from ui.widgets.line_input import InlineInput
from ui.widgets.revealing import Scroller, bring_into_sight
from ui.widgets.slot import Slot

if TYPE_CHECKING:
    from ui.pages.table.between_fights import BetweenFights
    from ui.pages.table.scene_view import SceneView

_WIDE = 680
_TOOLS = 100
_TALL = 560
"""The window's height, since the panel's own depends on what it shows."""
_TALL_FOR_A_MAP = 900


class EncounterPanel(QWidget):
    def __init__(
        self,
        context: AnyContext,
        table: GameTable,
        editors: GameEditors,
        add: Callable[[], None],
        end: Callable[[], None],
    ) -> None:
        super().__init__()
        self._context, self._store, self._table = context, context.store, table
        self._editors, self._setting_wanted, self._on_a_map = editors, False, False
        self.view = FoeView()
        self.fields = InlineFields(
            context,
            lambda part, text: self._store.try_apply(DescribeEncounter(part, text)),
            name=InlineInput("Name", "Untitled encounter", theme.TITLE),
            objective=InlineInput("Objective", "What is the objective?", theme.BODY),
            location=InlineInput("Location", "Where is it?", theme.SMALL, muted=True),
            features=InlineInput("Features", "What stands out?", theme.SMALL, muted=True),
        )
        self._end = button("End encounter", end)
        self._end.setAccessibleName("End encounter")
        self.forecast = ForecastButton(
            context, lambda: self._store.now if self._store.now.encounter else None
        )
        self._wave = button("Next wave", self._next_wave)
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
        self.cards_and_notes = WithNotes(context, editors, self.view)
        self.tools, self.table_top = Slot(), Slot(self.cards_and_notes)
        """A map and its tools go here, and the cards go beside it."""
        top.insertWidget(1, self.tools)
        top.insertWidget(1, self.cards_and_notes.switch)
        body = QWidget()
        self._pages = QStackedLayout(body)
        self._fight = column(sheet, ClockStrip(context), self._nobody, (self.table_top, 1), gap=6)
        self._pages.addWidget(holding(self._fight))
        self._scrollers: dict[QWidget, Scroller] = {}
        self._down = button("", partial(self._store.try_apply, TakeDown()))
        self._showing = ElidedLabel("prompt")
        self._reminder = holding(row((self._showing, 1), self._down, margins=(4, 0, 17, 4)))
        self.order = OrderStrip(context, self._new_scene, self._look_back)
        self.setLayout(column(self.order, (body, 1), self._reminder, gap=6))
        table.changed.connect(self._refresh)
        self._refresh()

    def menu(self) -> Items:
        encounter, run = self._store.now.encounter, self._store.try_apply
        return [
            Action(
                "Bring on the next wave",
                self._next_wave,
                enabled=bool(encounter and encounter.reserves),
            ),
            *[Action("Forecast", self.forecast.open, ActionId.FORECAST, bool(encounter))]
            * self._context.store.game.has_forecast,
            Action("Put the encounter aside", partial(run, PutAside()), enabled=bool(encounter)),
        ]

    def story_menu(self) -> Items:
        campaign = self._store.now
        showing = campaign.story.covers_the_table
        taking_down = f"Take the {'picture' if campaign.story.picture else 'words'} down"
        return [
            Action(
                "Next scene or encounter", self._onward, ActionId.ONWARD, bool(up_next(campaign))
            ),
            Action("New scene…", self._new_scene),
            Action("Write in the notes", self._write_notes, ActionId.NOTES),
            Action("Previously…", self._look_back, enabled=self._store.file.evening > 1),
            Action(taking_down, self._down.click, enabled=showing),
        ]

    def make_way(self, for_a_map: bool) -> None:
        self._on_a_map = for_a_map
        self.cards_and_notes.take_turns(for_a_map)
        self._make_room()
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())  # it adapts to any width

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    @cached_property
    def between(self) -> "BetweenFights":
        from ui.pages.table.between_fights import BetweenFights

        return BetweenFights(self._context, self._add.click, self._new_scene)

    @cached_property
    def scene(self) -> "SceneView":
        from ui.pages.table.scene_view import SceneView

        return SceneView(self._context, self._editors, self._add.click)

    @cached_property
    def scene_top(self) -> Slot:
        return Slot(self.scene)

    @cached_property
    def _beside_nothing(self) -> WithNotes:
        beside = WithNotes(self._context, self._editors, self.between)
        self.between.top.addWidget(beside.switch)
        return beside

    def _turn_to(self, page: QWidget) -> None:
        if page not in self._scrollers:
            self._scrollers[page] = Scroller(page)
            self._pages.addWidget(self._scrollers[page])
        self._pages.setCurrentWidget(self._scrollers[page])

    def _make_room(self) -> None:
        """In a small window the cards come first, and the rest is in the menu."""
        self._end.setText("End" if self._on_a_map else "End encounter")
        for each in self._add, self._end:
            each.setVisible(self.width() >= _WIDE + _TOOLS * self._on_a_map)
        self._fight.activate()  # which Qt puts off between fights, while it is hidden
        roomy = self.window().height() >= _TALL and not self._on_a_map
        self._setting.setVisible(self._setting_wanted or roomy)
        self._show_order()

    def _show_order(self) -> None:
        """A GM who wants only a fight never sees it."""
        campaign = self._store.now
        if campaign.encounter:
            tall = self.window().height() >= (_TALL_FOR_A_MAP if self._on_a_map else _TALL)
            self.order.setVisible(self.order.has_more and tall)
        else:
            self.order.setVisible(self.order.has_more or campaign.story.scene is not None)

    def _more(self) -> Items:
        left_out = [
            Action("Add adversaries…", self._add.click),
            Action("End the encounter…", self._end.click),
        ]
        setting = Action("Objective and place", self._switch_setting, checked=self._setting_wanted)
        return [
            *(left_out if self._end.isHidden() else []),
            *([setting] if self._setting_wanted or self._setting.isHidden() else []),
            Action("Choose a map…", partial(choose_map, self._context)),
            *self.menu(),
            *encounter_actions(self._context),
            Action("Write in the notes", self._write_notes, ActionId.NOTES),
        ]

    def _switch_setting(self) -> None:
        self._setting_wanted = not self._setting_wanted
        self._make_room()

    def _next_wave(self) -> None:
        """Its cards come last, often out of sight."""
        earlier = len(self._store.now.combatants)
        if self._store.try_apply(NextWave()):
            for newcomer in self._store.now.combatants[earlier:][:1]:
                self.view.scroll_to(newcomer.id)

    def _onward(self) -> None:
        self._context.focus_page()  # which saves what was being typed
        if self._store.try_apply(Onward()):
            self._context.show_table()

    def _write_notes(self) -> None:
        self._context.show_table()
        bring_into_sight(self)
        if self._store.now.encounter:
            self.cards_and_notes.write()
        elif self._store.now.story.scene:
            self.scene.notes.edit()
        else:
            self._beside_nothing.write()

    def _new_scene(self) -> None:
        from ui.pages.sheets.scene_and_clock import SceneSheet

        self._context.drawer.open(SceneSheet(self._context, begins=True))

    def _look_back(self) -> None:
        from ui.pages.table.previously import Previously

        sheet = Sheet("Previously")
        sheet.set_body(column(Previously(self._context)), scrolls=False)
        self._context.drawer.open(sheet)

    def _remind_of_the_display(self) -> None:
        campaign = self._store.now
        story, picture = campaign.story, find(campaign.gallery.pictures, campaign.story.picture_id)
        self._reminder.setVisible(story.covers_the_table)
        what = "picture" if story.picture else "words" if story.said else "recap"
        self._down.setText(f"Take the {what} down")
        shown = picture.name if picture else "the recap"
        shown = f"“{story.said}”" if story.said else f"{shown} in place of the table."
        self._showing.setText(f"The display shows {shown}")

    def _refresh(self) -> None:
        encounter = self._store.now.encounter
        self.view.show_cards(self._table.adversary_cards())
        self._remind_of_the_display()
        self.order.refresh()
        self._show_order()
        if encounter:
            self._show_fight(encounter)
        elif scene := self._store.now.story.scene:
            self._turn_to(self.scene_top)
            self.scene.show_scene(scene)
        else:
            self._turn_to(self._beside_nothing)
            self.between.refresh()
            self._beside_nothing.refresh()

    def _show_fight(self, encounter: Encounter[Any]) -> None:
        self._pages.setCurrentIndex(0)
        self.cards_and_notes.refresh()
        self.fields.show(encounter.setting)
        self._nobody.setVisible(not (encounter.combatants or self._on_a_map))
        self._wave.setVisible(bool(encounter.reserves))
        set_tip(self._wave, listed(f"{r.count} × {r.block.name}" for r in encounter.next_wave))
        set_role(self._end, "primary" if encounter.won and not encounter.reserves else "")
