"""The map as the GM sees it: ground, tokens, and the reach, path and sight of one of them."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QObject, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from tracker.model.grid import Square, column_name, distance, square_name
from tracker.model.map import BattleMap
from tracker.words import counted
from ui import theme
from ui.map.items import SIDE, TokenItem, TokenLook, corners, covering, rect_of, through
from ui.map.painting import paint_ground
from ui.theme import Ink

_MARGIN = 20
_CENTRED = Qt.AlignmentFlag.AlignCenter


class MapScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.map = BattleMap()
        self.tokens: dict[int, TokenItem] = {}
        self.on_square: dict[Square, TokenLook] = {}
        self.reach: Mapping[Square, tuple[Square, ...]] = {}
        self._origin: Square | None = None
        self._reach = self._layer(0)
        self._selected, self._threats, self._path, self._sight = (self._layer(2) for _ in range(4))
        self._stroke, self._cursor = self._layer(4), self._layer(4)

    def show_map(self, battle_map: BattleMap) -> None:
        if (battle_map.rows, battle_map.patches) != (self.map.rows, self.map.patches):
            self.invalidate(self.sceneRect(), QGraphicsScene.SceneLayer.BackgroundLayer)
        self.map = battle_map
        whole = QRectF(0, 0, battle_map.size[0] * SIDE, battle_map.size[1] * SIDE)
        self.setSceneRect(whole.adjusted(-_MARGIN, -_MARGIN, 5, 5))

    def show_tokens(self, looks: Sequence[TokenLook]) -> None:
        for gone in self.tokens.keys() - {each.id for each in looks}:
            self.removeItem(self.tokens.pop(gone))
        self.on_square = {}
        for look in looks:
            if look.id not in self.tokens:
                self.tokens[look.id] = TokenItem()
                self.addItem(self.tokens[look.id])
            self.tokens[look.id].show_as(look)
            square = look.token.column, look.token.row
            if not look.token.out or square not in self.on_square:
                self.on_square[square] = look

    def show_reach(
        self,
        origin: Square | None,
        reach: Mapping[Square, tuple[Square, ...]],
        threats: Iterable[Square],
    ) -> None:
        """`reach` has the path to each square that can be moved to from `origin`."""
        self._origin, self.reach = origin, reach
        _draw(self._reach, covering(reach, 1.5), fill=Ink.TEXT)
        _draw(self._selected, covering(filter(None, [origin])), line=Ink.SELECTION)
        _draw(self._threats, covering(threats), line=Ink.STRESS, dashed=True)

    def show_way(self, square: Square | None, sighting: bool) -> str:
        """Draws the path or the line of sight to a square, and returns a description."""
        origin, ground = self._origin, self.map.ground
        path, sight, blocked = QPainterPath(), QPainterPath(), None
        words = self.describe(square) if square and square in ground else []
        if words and origin and square and square != origin:
            blocked = ground.obstruction(origin, square)
            if sighting:
                sight = through([origin, square])
                sight.addPath(covering(filter(None, [blocked]), 4))
                words += ["adjacent"] * (distance(origin, square) == 1)
            elif steps := self.reach.get(square):
                path = through([origin, *steps])
                path.addPath(covering([square], 4))
                words.append(counted(len(steps), "step"))
            else:
                path = covering([square], 4)
                words.append("out of reach")
            words.append(f"sight stopped at {square_name(blocked)}" if blocked else "in sight")
        _draw(self._path, path, line=Ink.SELECTION if square in self.reach else Ink.STRESS)
        _draw(self._sight, sight, line=Ink.STRESS if blocked else Ink.TEXT, dashed=bool(blocked))
        return " · ".join(words)

    def show_stroke(self, squares: list[Square]) -> None:
        _draw(self._stroke, covering(squares, 2), fill=Ink.SELECTION, line=Ink.SELECTION)

    def show_cursor(self, square: Square | None) -> None:
        _draw(self._cursor, corners(square) if square else QPainterPath(), line=Ink.TEXT)

    def describe(self, square: Square) -> list[str]:
        """The square's name and terrain, then whoever is on it."""
        ground = f"{square_name(square)} {self.map.ground[square]}"
        if patch := next((each for each in self.map.patches if each.square == square), None):
            ground += f" for {counted(patch.rounds, 'round')}"
        if not (who := self.on_square.get(square)):
            return [ground]
        words = ground, *who.words, "hidden" if who.hidden else ""
        return list(filter(None, words))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, Ink.INK.color())
        paint_ground(self.map.ground.rows, SIDE, painter)
        painter.setFont(theme.BODY.font)
        painter.setPen(Ink.MUTED.color())
        width, height = self.map.size
        for x in range(width):
            painter.drawText(QRectF(x * SIDE, -_MARGIN, SIDE, _MARGIN), _CENTRED, column_name(x))
        for y in range(height):
            painter.drawText(
                QRectF(-_MARGIN - 2, y * SIDE, _MARGIN + 2, SIDE), _CENTRED, str(y + 1)
            )
        painter.setPen(Ink.TEXT.color())
        for patch in self.map.patches:
            corner = rect_of(patch.square).adjusted(0, 0, -2, 0)
            painter.drawText(corner, Qt.AlignmentFlag.AlignRight, str(patch.rounds))

    def _layer(self, height: int) -> QGraphicsPathItem:
        item = self.addPath(QPainterPath())
        item.setZValue(height)
        return item


def _draw(
    item: QGraphicsPathItem,
    path: QPainterPath,
    fill: Ink | None = None,
    line: Ink | None = None,
    dashed: bool = False,
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    item.setPen(QPen(line.color(), 2.5, style) if line else QPen(Qt.PenStyle.NoPen))
    item.setBrush(QBrush(fill.color(0.1)) if fill else QBrush())
    item.setPath(path)
