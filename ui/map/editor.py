"""A map with its tools, and under it the options of the one in hand and a caption."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tracker.engine.map_places import IN_PLAY
from tracker.model.grid import Point
from tracker.model.map import BattleMap
from ui import theme
from ui.context.game_context import AnyContext
from ui.context.game_table import Movement
from ui.map import menus
from ui.map.chip_bar import ChipBar
from ui.map.roster import Roster
from ui.map.tools.fog import FogTool
from ui.map.tools.lining_up import LineUpTool
from ui.map.tools.measure import MeasureTool
from ui.map.tools.move import MoveTool
from ui.map.tools.pointing import PointTool
from ui.map.tools.rooms import RoomsTool
from ui.map.tools.ruled_move import RuledMoveTool
from ui.map.tools.terrain import TerrainTool
from ui.map.tools.tool import Tool
from ui.map.tools.tv_view import TVViewTool
from ui.map.view import ARROWS, MENU_KEYS, GestureView
from ui.paint import parts
from ui.paint.parts import Chip
from ui.widgets.actions import Action, Items, pop_up
from ui.widgets.labels import ElidedLabel, announce
from ui.widgets.layouts import column, row

_BESIDE_TOOLS = 300
"""The room that a title and its buttons need."""
_BESIDE_OPTIONS = 190
_LOW_CHIP = 24


class MapEditor(QWidget):
    changed = Signal()
    """The tool in hand or its options have changed."""

    def __init__(self, context: AnyContext, roster: Roster, rules: Movement | None = None) -> None:
        super().__init__()
        self.context, self.roster, self.view = context, roster, GestureView()
        scene, changed = self.view.map_scene, self._tool_changed
        lent = context, roster.of, scene, changed
        self.moving = (
            RuledMoveTool(context, roster, scene, changed, rules)
            if rules
            else MoveTool(context, roster, scene, changed)
        )
        self.fog, self.terrain = FogTool(*lent), TerrainTool(*lent)
        self.measuring, self.pointing = MeasureTool(*lent), PointTool(*lent)
        self.rooms, self.lining_up = RoomsTool(*lent), LineUpTool(*lent)
        self.tv = TVViewTool(context, roster.of, self.view, changed)
        self.terrain.counts_rounds = rules is not None
        self.view.tool = self.moving
        self.tools = ChipBar("Map tools", self._tool_chips, parts.CHIP_HEIGHT)
        """The caller adds it to its own layout."""
        self.caption = ElidedLabel("muted", theme.SMALL)
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._options = ChipBar("Tool options", self._option_chips, _LOW_CHIP)
        self._menus = ChipBar("Map and TV", self._menu_chips, _LOW_CHIP)
        below = row(self._options, (self.caption, 1), self._menus, margins=(0, 0, 9, 2))
        self.setLayout(column((self.view, 1), below, gap=3))
        self.view.described.connect(self._describe)
        self.view.asked.connect(self._ask)

    @property
    def in_play(self) -> bool:
        return self.roster.of == IN_PLAY

    def show_map(self, battle_map: BattleMap) -> None:
        scene = self.view.map_scene
        another = battle_map.id != scene.map.id
        scene.show_map(battle_map)
        scene.show_tokens(self.roster.looks(battle_map))
        if another or (self.view.tool is self.lining_up and not battle_map.picture):
            self.take(self.moving)
        self._catch_up()

    def take(self, tool: Tool) -> None:
        self.view.cancel()
        self.view.tool.put_down()
        self.view.tool = tool
        tool.take_up()
        self._tool_changed()

    def take_by_key(self, tool: Tool) -> None:
        """A tool's key takes it up, goes through its modes, and puts it down."""
        self.view.setFocus()
        if tool is not self.view.tool:
            self.take(tool)
        elif tool.next_mode():
            self._tool_changed()
        else:
            self.take(self.moving)

    def key(self, event: QKeyEvent) -> bool:
        """Handles a key that no widget used, and returns whether it did."""
        if event.key() in (*ARROWS, *MENU_KEYS) and not self.view.hasFocus():
            self.view.setFocus()
            self.view.keyPressEvent(event)
            return True
        if event.key() != Qt.Key.Key_Escape:
            return False
        if self.view.cancel():
            return True
        busy = self.view.tool is not self.moving or self.moving.in_hand is not None
        self.take(self.moving)
        return busy

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())  # it adapts to any width

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_bars()

    def hideEvent(self, event: QHideEvent) -> None:
        self.view.cancel()

    def _tool_changed(self) -> None:
        """After a chip is pressed by keyboard, the next keys are for the map."""
        if any(each.hasFocus() for each in (self.tools, self._options, self._menus)):
            self.view.setFocus()
        self._catch_up()
        announce(self, self.view.tool.advice)
        self.changed.emit()

    def _catch_up(self) -> None:
        self._fit_bars()
        self.view.catch_up()

    def _fit_bars(self) -> None:
        self.tools.fit(self.width() - _BESIDE_TOOLS * self.in_play)
        self._options.fit(self.width() - _BESIDE_OPTIONS)
        self._menus.fit(self.width())

    def _describe(self, words: str) -> None:
        if (words := words or self.view.tool.advice) != self.caption.text():
            self.caption.setText(words)

    def _tool_chips(self) -> Sequence[Chip]:
        """A tool that is seldom needed in play has a chip only while it is in hand."""
        usual: list[Tool] = [self.moving, self.fog, self.terrain, self.measuring]
        if self.in_play:
            usual.append(self.pointing)
        else:
            usual += [self.rooms, *[self.lining_up] * bool(self.view.map_scene.map.picture)]
        if self.view.tool not in (*usual, self.tv):
            usual[-1] = self.view.tool
        return list(map(self._chip, usual))

    def _chip(self, tool: Tool) -> Chip:
        held = tool is self.view.tool
        return Chip(
            tool.title,
            partial(self.take, self.moving if held else tool),
            chosen=held,
            tip=tool.key.hint(tool.advice) if tool.key else tool.advice,
            name=f"{tool.title} tool",
        )

    def _option_chips(self) -> Sequence[Chip]:
        """The pointer outlasts its tool, and so does the way to stop it."""
        tool = self.view.tool
        return [*tool.options(), *(self.pointing.options() if tool is self.moving else ())]

    def _menu_chips(self) -> Sequence[Chip]:
        facts = "{} by {} squares".format(*self.view.map_scene.map.size)
        return [self._chip(self.tv), Chip("Map", menu=self._menu, tip=facts, name="Map menu")]

    def _menu(self) -> Items:
        battle_map = self.view.map_scene.map
        pictured = bool(battle_map.picture)
        return [
            *self.view.zooming(),
            None,
            *self.fog.all_at_once(),
            Action("Outline rooms", partial(self.take, self.rooms)),
            Action("Line up the grid", partial(self.take, self.lining_up), enabled=pictured),
            None,
            *menus.map_menu(self.context, self.roster.of, battle_map),
        ]

    def _ask(self, point: Point, at: QPoint) -> None:
        if items := menus.square_menu(self.context, self.roster, self.view.map_scene, point):
            pop_up(self, items, at)
