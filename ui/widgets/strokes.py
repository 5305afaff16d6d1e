"""What a sketch is made of. Strokes are values, so only those that change need be painted again."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QRegion

from ui.theme import Ink, Type

_ON_ONE_LINE = int(
    Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute | Qt.TextFlag.TextDontClip
)
_SHARE_BEFORE = {
    Qt.AlignmentFlag.AlignLeft: 0,
    Qt.AlignmentFlag.AlignHCenter: 0.5,
    Qt.AlignmentFlag.AlignRight: 1,
}
_ROUNDED = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
_PATTERNS = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine


class Stroke(Protocol):
    @property
    def reach(self) -> QRect:
        """It paints nothing outside this."""

    def paint(self, painter: QPainter, within: QRegion | None) -> None:
        """It may leave out what lies beyond `within`."""


class Lettering(Struct, frozen=True):
    rect: QRectF
    text: str
    style: Type
    align: Qt.AlignmentFlag
    elided: bool
    ink: Ink

    @property
    def reach(self) -> QRect:
        area, width = QRectF(self.rect), self.style.width(self.text)
        area.translate((area.width() - width) * _SHARE_BEFORE[self.align], 0)
        area.setWidth(width)
        return _around(area, max(self.style.pixels / 4, self.style.pixels - area.height() / 2))

    def paint(self, painter: QPainter, within: QRegion | None) -> None:
        painter.setFont(self.style.font)
        painter.setPen(self.ink.color())
        painter.drawText(self.rect, self.align._value_ | _ON_ONE_LINE, self.text)


class Figure(Struct, frozen=True):
    path: QPainterPath
    fill: Ink | None
    line: Ink | None
    opacity: float
    thickness: float
    dashed: bool

    @property
    def reach(self) -> QRect:
        return _around(self.path.controlPointRect(), self.thickness / 2 + 1)

    def paint(self, painter: QPainter, within: QRegion | None) -> None:
        if self.fill:
            painter.fillPath(self.path, self.fill.color(self.opacity))
        if self.line:
            pen = QPen(self.line.color(), self.thickness, _PATTERNS[self.dashed], *_ROUNDED)
            painter.strokePath(self.path, pen)


class Hatching(Struct, frozen=True):
    """Marks what is about to change."""

    cell: QRectF

    @property
    def reach(self) -> QRect:
        return _around(self.cell, 1)

    def paint(self, painter: QPainter, within: QRegion | None) -> None:
        cell, outline = self.cell, QPainterPath()
        outline.addRoundedRect(cell, 3, 3)
        painter.save()
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.setPen(QPen(Ink.STRESS.color(), 2.6))
        for x in range(int(cell.left() - cell.height()), int(cell.right()) + 1, 7):
            painter.drawLine(QLineF(x, cell.bottom() + 1, x + cell.height() + 2, cell.top() - 1))
        painter.restore()


class Group(Struct, frozen=True):
    strokes: Sequence[Stroke]
    at: QPointF

    @property
    def reach(self) -> QRect:
        whole = QRect()
        for stroke in self.strokes:
            whole = whole.united(stroke.reach)
        return _moved(whole, self.at)

    def paint(self, painter: QPainter, within: QRegion | None) -> None:
        painter.translate(self.at)
        paint_all(self.strokes, painter, within and within.translated(-self.at.toPoint()))
        painter.translate(-self.at)


def paint_all(strokes: Sequence[Stroke], painter: QPainter, within: QRegion | None) -> None:
    for stroke in strokes:
        if within is None or isinstance(stroke, Group) or within.intersects(stroke.reach):
            stroke.paint(painter, within)


def differences(old: Sequence[Stroke], new: Sequence[Stroke]) -> Iterator[QRect]:
    """Between them, they hold every pixel in which the two drawings can differ."""
    if len(old) != len(new):
        # Strokes have come or gone, so those that follow are paired from the end.
        pairs = enumerate(zip(old, new, strict=False))
        start = next((at for at, (was, now) in pairs if was != now), min(len(old), len(new)))
        shorter, longer = sorted((old, new), key=len)
        end = start + len(longer) - len(shorter)
        yield from (stroke.reach for stroke in longer[start:end])
        old, new = shorter[start:], longer[end:]
    for was, now in zip(old, new, strict=True):
        if was == now:
            continue
        if isinstance(was, Group) and isinstance(now, Group) and was.at == now.at:
            yield from (_moved(each, now.at) for each in differences(was.strokes, now.strokes))
        else:
            yield was.reach.united(now.reach)


def _around(rect: QRectF, margin: float) -> QRect:
    return rect.adjusted(-margin, -margin, margin, margin).toAlignedRect()


def _moved(rect: QRect, by: QPointF) -> QRect:
    return QRectF(rect).translated(by).toAlignedRect()
