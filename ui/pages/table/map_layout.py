"""Gives a map the middle of the Table page, and moves what was there to the side."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.context.game_context import AnyContext
from ui.context.game_table import GameTable
from ui.map.actions import TVPart, choose_map, keyed_actions
from ui.pages.table.encounter_panel import EncounterPanel
from ui.widgets.actions import Action, Items
from ui.widgets.labels import ElidedLabel
from ui.widgets.layouts import column, holding, row
from ui.widgets.slot import Slot

if TYPE_CHECKING:
    from ui.map.editor import MapEditor
    from ui.map.panel import MapPanel
    from ui.pages.table.side_column import SideColumn


class _Owner(Enum):
    FIGHT = auto()
    SCENE = auto()


class MapLayout(QObject):
    """The page puts `under_party` and `right` in its columns."""

    def __init__(
        self,
        context: AnyContext,
        table: GameTable,
        middle: EncounterPanel,
        log: QWidget,
        preview: QWidget,
        tv_part: TVPart,
    ) -> None:
        super().__init__(middle)
        self._context, self._table, self._middle, self._preview = context, table, middle, preview
        self._tv_part = tv_part
        self._owner: _Owner | None = None
        self._spends, self._under_log = Slot(table.spends), Slot(preview)
        self._usual = holding(column(self._spends, (log, 1), self._under_log, gap=8))
        self.under_party, self.right = Slot(), Slot(self._usual)
        table.changed.connect(self.follow)

    @property
    def in_sight(self) -> "MapEditor | None":
        """The map that the keys are for: one that is being prepared, or else the one in play."""
        if sheet := self._context.drawer.sheet:
            from ui.map.sheet import MapSheet

            if isinstance(sheet, MapSheet):
                return sheet.editor
        return self.panel if self._owner and self.panel.isVisible() else None

    def menu(self) -> Items:
        return [
            Action("Choose a map…", partial(choose_map, self._context)),
            None,
            *keyed_actions(self.in_sight),
        ]

    @cached_property
    def panel(self) -> "MapPanel":
        from ui.map.panel import MapPanel

        return MapPanel(self._context, self._table, self._tv_part)

    def follow(self) -> None:
        now = self._context.store.now
        owner = (_Owner.FIGHT if now.encounter else _Owner.SCENE) if now.map else None
        if owner is not self._owner:
            self._keeping_the_keys(lambda: self._arrange(owner))
        if owner is _Owner.SCENE and now.story.scene:
            self._scene_title.setText(now.story.scene.title)
        if owner:
            self.panel.refresh()

    @cached_property
    def _side(self) -> "SideColumn":
        from ui.pages.table.side_column import SideColumn

        pool = self._table.ledger_pool
        return SideColumn(self._middle.cards_and_notes, f"{pool} and log" if pool else "Log")

    @cached_property
    def _scene_title(self) -> ElidedLabel:
        return ElidedLabel(style=theme.TITLE)

    @cached_property
    def _scene_page(self) -> tuple[QWidget, Slot, Slot]:
        tools, below = Slot(), Slot()
        top = row((self._scene_title, 1), tools, margins=(4, 0, 9, 0))
        return holding(column(top, (below, 1), gap=6)), tools, below

    def _keeping_the_keys(self, arrange: Callable[[], None]) -> None:
        """Qt would pass focus from a widget that is moved to whatever comes next."""
        focused = self._middle.window().focusWidget()
        if focused and any(each.isAncestorOf(focused) for each in (self._middle, self.right)):
            self._context.focus_page()
        arrange()

    def _arrange(self, owner: _Owner | None) -> None:
        middle, was, self._owner = self._middle, self._owner, owner
        if was is _Owner.SCENE:
            middle.scene_top.hold(middle.scene)
        middle.table_top.hold(middle.cards_and_notes)
        middle.tools.hold(None)
        middle.make_way(owner is _Owner.FIGHT)
        if not owner:
            self._spends.hold(self._table.spends)
            self._under_log.hold(self._preview)
            self.under_party.hold(None)
            self.right.hold(self._usual)
            return
        side, (page, tools, below) = self._side, self._scene_page
        if owner is _Owner.FIGHT:
            tools, below = middle.tools, middle.table_top
        else:
            middle.scene_top.hold(page)
        tools.hold(self.panel.tools)
        below.hold(self.panel)
        self.under_party.hold(self._preview)
        self._under_log.hold(None)
        # A pool's spends go with its ledger. A game with turns needs its own at every turn.
        if not self._table.ledger_pool:
            side.foot.hold(self._table.spends)
            self._spends.hold(None)
        side.back.hold(self._usual)
        side.begin_with(middle.cards_and_notes if owner is _Owner.FIGHT else middle.scene)
        self.right.hold(side)
