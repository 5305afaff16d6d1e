"""The Table page: party, encounter, spends and log, over the dice tray."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ui.context.game_context import AnyContext
from ui.context.game_editors import GameEditors
from ui.context.game_table import GameTable
from ui.keymap import ActionId
from ui.map.actions import TVPart
from ui.pages.columns import Columns
from ui.pages.table.auto_scroll import AutoScroll
from ui.pages.table.encounter_panel import EncounterPanel
from ui.pages.table.log_panel import LogPanel
from ui.pages.table.map_layout import MapLayout
from ui.pages.table.party_panel import PartyPanel
from ui.play import legends
from ui.widgets.actions import Action, Items
from ui.widgets.labels import frame
from ui.widgets.layouts import column, holding, row, scrolling
from ui.widgets.panes import Pane
from ui.widgets.revealing import bring_into_sight
from ui.widgets.tab_order import tab_stops

_LOWEST_COLUMNS = 220
_TRAY_IN_SIGHT = 48
_SCENE_BESIDE_A_MAP = 356


class TablePage(QWidget):
    def __init__(
        self,
        context: AnyContext,
        table: GameTable,
        editors: GameEditors,
        preview: QWidget,
        tv_part: TVPart,
    ) -> None:
        super().__init__()
        self._context, self._table, self._editors = context, table, editors
        self._consequences: dict[int, str] = {}
        self.party = PartyPanel(context, table, self._new_character)
        self.encounter = EncounterPanel(context, table, editors, self._add, self._end)
        AutoScroll(table, self.party.view, self.encounter.view)
        self.log = LogPanel(context, table.ledger_pool)
        self.map = MapLayout(context, table, self.party, self.encounter, self.log, preview, tv_part)
        panes = (
            Pane("Party", self.map.left, 256, width=274),
            Pane("Encounter", self.encounter, 364, share=1),
            Pane(
                f"{pool} and log" if (pool := table.ledger_pool) else "Log",
                self.map.right,
                254,
                width=262,
            ),
        )
        self._columns = Columns("table", panes, context.preferences, gap=4)
        above = row(self._columns, margins=(12, 8, 6, 2))
        self._tray = holding(column(table.tray), frame("tray"))
        whole = scrolling(column((above, 1), self._tray, gap=0))
        self.setLayout(column(whole))
        # In a short window, scroll back from the tray so that the cards show the result.
        context.store.changed.connect(lambda: whole.verticalScrollBar().setValue(0))
        self.map.moved.connect(self._fit_the_side)
        self.map.follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """If the page is too short for both, the columns fill it and the tray is below."""
        low = self.height() - self._tray.sizeHint().height() < _LOWEST_COLUMNS
        self._columns.setMinimumHeight(self.height() - _TRAY_IN_SIGHT if low else 0)

    def menu(self) -> Items:
        return [
            Action("Add adversaries…", self._add, ActionId.ADD_ADVERSARIES),
            Action("New character…", self._new_character),
            Action(
                "End the encounter…",
                self._end,
                ActionId.END_ENCOUNTER,
                bool(self._context.store.now.encounter),
            ),
            *self.encounter.menu(),
            *self.encounter.story_menu(),
            Action("New clock…", self._new_clock),
            *self._table.party_actions(),
            None,
            Action("Focus the next panel", partial(self._move_focus, 1), ActionId.NEXT_PANEL),
            Action(
                "Focus the panel before", partial(self._move_focus, -1), ActionId.PREVIOUS_PANEL
            ),
        ]

    def play_menu(self) -> Items:
        """The dice, the turns and whatever else is the game's own."""
        return [*self._table.menu(), legends.DICE, legends.MAP]

    def key(self, event: QKeyEvent) -> bool:
        """Handles a key that no widget used, and returns whether it did."""
        editor = self.map.in_sight
        return bool(editor and editor.key(event)) or self._table.key(event)

    def _fit_the_side(self) -> None:
        now = self._context.store.now
        width = self._table.beside_a_map if now.encounter else _SCENE_BESIDE_A_MAP
        self._columns.widen_the_right(width if now.map else 0)

    def _move_focus(self, step: int) -> None:
        """Moves focus to the next panel, going straight to its cards if it has any."""
        self._context.show_table()
        panels = [self.map.left, self.encounter, self.map.right, self._tray][::step]
        focused = self.window().focusWidget() or self
        here = next((at for at, each in enumerate(panels) if each.isAncestorOf(focused)), -1)
        panel = panels[(here + 1) % len(panels)]
        bring_into_sight(panel)  # it may be behind a tab
        # A field would keep these keys for moving by words.
        stops = [each for each in tab_stops(panel) if not isinstance(each, QLineEdit)]
        cards = [v for v in (self.party.view, self.encounter.view) if v in stops and v.cards.cards]
        if stop := next(iter(cards or stops), None):
            stop.setFocus(Qt.FocusReason.TabFocusReason)

    def _add(self) -> None:
        from ui.pages.sheets.add_combatants import AddSheet

        self._context.show_table()
        self._context.drawer.open(AddSheet(self._context, self._editors))

    def _new_character(self) -> None:
        self._context.drawer.open(self._editors.character_editor(None))

    def _new_clock(self) -> None:
        from ui.pages.sheets.scene_and_clock import ClockSheet

        self._context.drawer.open(ClockSheet(self._context))

    def _end(self) -> None:
        from ui.pages.sheets.end_encounter import EndSheet

        self._context.drawer.open(EndSheet(self._context, self._consequences))
