"""The map in play, on the Table page."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from tracker.model.grid import Square
from ui.context.game_context import AnyContext
from ui.context.game_table import AimsAtSquares, GameTable
from ui.map.actions import TVPart
from ui.map.editor import MapEditor
from ui.map.geometry import SIDE, brackets, framing, rect_of
from ui.map.roster import InPlay
from ui.map.scene import UNDER_TOKENS
from ui.theme import Ink


class MapPanel(MapEditor):
    def __init__(self, context: AnyContext, table: GameTable, tv_part: TVPart) -> None:
        super().__init__(context, InPlay(context, table), table.movement)
        self._table, self._tv_part = table, tv_part
        self._shown: object = None
        self._acting: Sequence[int] = ()
        self._followed: Square | None = None
        self._targets = self.view.map_scene.outline(Ink.STRESS)
        self.blast = self.view.map_scene.outline(Ink.STRESS, UNDER_TOKENS, fill=0.25, dashed=True)
        self.tv_frame = self.view.map_scene.outline(Ink.TEXT, pixels=1.5, dashed=True)

    def refresh(self) -> None:
        """It is called for every die that is typed, and the tokens change far more seldom."""
        now = self.context.store.now
        acting = self._table.acting()
        if now.map and (now is not self._shown or acting != self._acting):
            self._shown, self._acting = now, acting
            self.show_map(now.map)
        self._mark_targets()
        self._mark_the_blast()
        self._frame_the_tv()
        self._follow_the_draft()
        self.view.catch_up()

    def _mark_targets(self) -> None:
        path = QPainterPath()
        for item in filter(None, map(self.view.map_scene.tokens.get, self._table.targets())):
            path.addPath(brackets(rect_of(item.look.square, item.look.token.size)))
        self._targets.trace(path)

    def _mark_the_blast(self) -> None:
        if not (isinstance(self._table, AimsAtSquares) and (blast := self._table.blast())):
            self.blast.trace(None)
            return
        centre, reach = blast[0], blast[1] * SIDE
        area = rect_of(centre.square, centre.size).adjusted(-reach, -reach, reach, reach)
        self.blast.trace(framing(area & self.view.map_scene.whole))

    def _frame_the_tv(self) -> None:
        """Only while it shows less than the whole map."""
        whole, part = self.view.map_scene.whole, self._tv_part()
        shown = QRectF(part.topLeft() * SIDE, part.size() * SIDE) if part else whole
        self.tv_frame.trace(
            None if shown.contains(whole.adjusted(1, 1, -1, -1)) else framing(shown)
        )

    def _follow_the_draft(self) -> None:
        """The cursor moves only when the selection or the drafted square changes."""
        rules, battle_map = self._table.movement, self.view.map_scene.map
        chosen = rules.selected if rules else next(iter(self._acting), None)
        attended = (rules.square if rules else None) or battle_map.square_of(chosen)
        if attended and attended != self._followed and self.view.tool is self.moving:
            self.view.move_cursor(attended)
        self._followed = attended
