"""What a sketch is made of: lines of text, shapes, hatching, and other sketches."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from ui.theme import Ink, Type

_ON_ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
_SPILL = 8
"""How far a drawing may reach past its own edge."""
_ROUNDED = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin


class Stroke(Protocol):
    def paint(self, painter: QPainter) -> None: ...


class Lettering(Struct, frozen=True):
    rect: QRectF
    text: str
    style: Type
    align: Qt.AlignmentFlag
    elided: bool
    ink: Ink

    @property
    def covered(self) -> QRectF:
        """The part of `rect` that the text takes up."""
        spare = self.rect.width() - self.style.width(self.text)
        before = {Qt.AlignmentFlag.AlignHCenter: spare / 2, Qt.AlignmentFlag.AlignRight: spare}
        left = before.get(self.align, 0)
        return self.rect.adjusted(left, 0, left - spare, 0)

    def paint(self, painter: QPainter) -> None:
        painter.setFont(self.style.font)
        painter.setPen(self.ink.color())
        painter.drawText(self.rect, self.align | _ON_ONE_LINE | Qt.TextFlag.TextDontClip, self.text)


class Figure(Struct, frozen=True):
    path: QPainterPath
    fill: Ink | None
    line: Ink | None
    opacity: float
    thickness: float
    dashed: bool

    def paint(self, painter: QPainter) -> None:
        if self.fill is not None:
            painter.fillPath(self.path, self.fill.color(self.opacity))
        if self.line is not None:
            pattern = Qt.PenStyle.DashLine if self.dashed else Qt.PenStyle.SolidLine
            painter.strokePath(
                self.path, QPen(self.line.color(), self.thickness, pattern, *_ROUNDED)
            )


class Hatching(Struct, frozen=True):
    """Marks what is about to change."""

    cell: QRectF

    def paint(self, painter: QPainter) -> None:
        cell, outline = self.cell, QPainterPath()
        outline.addRoundedRect(cell, 3, 3)
        painter.save()
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.setPen(QPen(Ink.STRESS.color(), 2.6))
        for x in range(int(cell.left() - cell.height()), int(cell.right()) + 1, 7):
            painter.drawLine(QLineF(x, cell.bottom() + 1, x + cell.height() + 2, cell.top() - 1))
        painter.restore()


class StrokeGroup(Struct, frozen=True):
    strokes: Sequence[Stroke]
    at: QPointF
    covered: QRectF | None = None
    """Where it lies. If that is known, it is not painted while out of sight."""

    def paint(self, painter: QPainter) -> None:
        if self.covered:
            on_device = painter.transform().mapRect(self.covered)
            if not on_device.intersects(painter.window().adjusted(0, -_SPILL, 0, _SPILL)):
                return
        painter.translate(self.at)
        for stroke in self.strokes:
            stroke.paint(painter)
        painter.translate(-self.at)
