"""Gives a map the middle of the Table page, and moves what was there to the side."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.context.game_context import AnyContext
from ui.context.game_table import GameTable
from ui.map.actions import TVPart, choose_map, keyed_actions
from ui.pages.table.encounter_panel import EncounterPanel
from ui.pages.table.party_panel import PartyPanel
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
    """The page puts `left` and `right` in its outer columns."""

    moved = Signal()
    """A map has come or gone."""

    def __init__(
        self,
        context: AnyContext,
        table: GameTable,
        party: PartyPanel,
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
        self._party, self._under_party = party, Slot()
        self._fitted: object = None
        self.left = holding(column((party, 1), self._under_party, gap=4))
        self.right = Slot(self._usual)
        self.left.installEventFilter(self)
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
            self.moved.emit()
        if owner is _Owner.SCENE and now.story.scene:
            self._scene_title.setText(now.story.scene.title)
        if owner:
            self.panel.refresh()
        self._place_the_preview()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place_the_preview()
        return False

    def _place_the_preview(self) -> None:
        """Beside a map it goes under the party, unless that would push a card out of sight."""
        party = [each.id for each in self._context.store.now.party]
        if (shape := self._owner and (self.left.height(), party)) == self._fitted:
            return  # so that it does not come and go in the course of a fight
        self._fitted, room = shape, self.left.height() - self._preview.sizeHint().height() - 4
        under_party = bool(self._owner) and self._party.fits(room, folded=True)
        self._under_party.hold(self._preview if under_party else None)
        self._under_log.hold(None if under_party else self._preview)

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
            self.right.hold(self._usual)
            return
        side, (page, tools, below) = self._side, self._scene_page
        if owner is _Owner.FIGHT:
            tools, below = middle.tools, middle.table_top
        else:
            middle.scene_top.hold(page)
        tools.hold(self.panel.tools)
        below.hold(self.panel)
        # A pool's spends go with its ledger. A game with turns needs its own at every turn.
        if not self._table.ledger_pool:
            side.foot.hold(self._table.spends)
            self._spends.hold(None)
        side.back.hold(self._usual)
        side.begin_with(middle.cards_and_notes if owner is _Owner.FIGHT else middle.scene)
        self.right.hold(side)
