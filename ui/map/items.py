"""What lies over the GM's map: tokens, outlines and labels."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsRectItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from tracker.engine.public_view import PublicToken
from tracker.model.grid import Square
from tracker.model.map import MapToken
from ui import theme
from ui.map.geometry import SIDE, rect_of
from ui.map.tokens import OVERHANG, paint_token
from ui.theme import Ink

_ENDS = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin

TokenKey = int | tuple[int, int]
"""A participant's id, or the squad and the copy of an adversary to come."""


class TokenLook(Struct, frozen=True):
    """A participant, or an adversary to come, as the GM's map shows them."""

    key: TokenKey
    label: str
    token: PublicToken
    placed: bool
    """If not, the token's square means nothing."""
    words: tuple[str, ...] = ()
    """Their state, for the line under the map."""
    unseen: bool = False
    tag: str = ""
    """The number or the letter of a copy."""

    @property
    def participant_id(self) -> int:
        assert isinstance(self.key, int), "an adversary to come has none"
        return self.key

    @property
    def square(self) -> Square:
        return self.token.column, self.token.row

    @property
    def footing(self) -> MapToken:
        return MapToken(id=0, square=self.square, size=self.token.size)


class TokenItem(QGraphicsRectItem):
    def __init__(self, look: TokenLook) -> None:
        super().__init__()
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.look = look
        self._settle()

    def show_as(self, look: TokenLook) -> None:
        if look != self.look:
            self.look = look
            self.update()
        self._settle()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        paint_token(painter, rect_of((0, 0)), self.look.token, self.look.unseen, self.look.tag)

    def _settle(self) -> None:
        """Those who are out lie lowest, and a small token lies on a large one."""
        token = self.look.token
        past = OVERHANG * SIDE * token.size
        self.setRect(rect_of((0, 0), token.size).adjusted(-past, -past, past, past))
        self.setPos(rect_of(self.look.square).topLeft())
        self.setZValue(1 if token.out else 3 + 1 / (1 + token.size))


class Outline(QGraphicsPathItem):
    """A line that is as thick at every zoom, on a dark edge that sets it off from any picture."""

    def __init__(self, ink: Ink, fill: float = 0, pixels: float = 2, dashed: bool = False) -> None:
        super().__init__()
        self._line = QGraphicsPathItem(self)
        self._ink, self._pixels, self._dashed, self._scale = ink, pixels, dashed, 1.0
        with theme.dark():
            self.setBrush(QBrush(ink.color(fill)) if fill else QBrush())

    def trace(self, path: QPainterPath | None, ink: Ink | None = None) -> None:
        if ink and ink is not self._ink:
            self._ink = ink
            self.follow_zoom(self._scale)
        for each in self, self._line:
            each.setPath(QPainterPath() if path is None else path)

    def follow_zoom(self, scale: float) -> None:
        self._scale = scale
        solid = Qt.PenStyle.SolidLine
        style = Qt.PenStyle.DashLine if self._dashed else solid
        with theme.dark():
            self.setPen(QPen(Ink.INK.color(0.85), (self._pixels + 2) / scale, solid, *_ENDS))
            self._line.setPen(QPen(self._ink.color(), self._pixels / scale, style, *_ENDS))


class Callout(QGraphicsRectItem):
    """A few words above a place on the map, as large at every zoom."""

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self.text = ""

    def say(self, text: str, at: QPointF | None = None) -> None:
        self.text, width = text, theme.STRONG.width(text) + 16
        self.setRect(QRectF(-width / 2, -26, width, 22))
        self.setPos(at or QPointF())
        self.setVisible(bool(text))
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setPen(Ink.LINE.color())
        painter.setBrush(Ink.CARD.color())
        painter.drawRoundedRect(self.rect(), 6, 6)
        painter.setFont(theme.STRONG.font)
        painter.setPen(Ink.TEXT.color())
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text)
