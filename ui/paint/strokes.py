"""What a sketch is made of: lines of text, shapes, hatching, and other sketches."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Protocol
from unicodedata import combining

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QPainter,
    QPainterPath,
    QPen,
    QRegion,
    QTextLayout,
    QTextOption,
    QTransform,
)

from ui.theme import Ink, Type

EVERYWHERE = QRectF(-1e5, -1e5, 2e5, 2e5)

_ROOM_BEFORE = {Qt.AlignmentFlag.AlignHCenter: 0.5, Qt.AlignmentFlag.AlignRight: 1.0}
_SPILL = 8
"""How far a drawing may reach past its own edge."""
_ROUNDED = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin


class Stroke(Protocol):
    def paint(self, painter: QPainter) -> None: ...


class Bounded(Struct, frozen=True):
    """A stroke that knows where it paints. Any other is taken to paint everywhere."""

    @property
    def bounds(self) -> QRectF:
        raise NotImplementedError


class Lettering(Bounded, frozen=True):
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
        left = spare * _ROOM_BEFORE.get(self.align, 0)
        return self.rect.adjusted(left, 0, left - spare, 0)

    @property
    def bounds(self) -> QRectF:
        """Letters overhang a little, and accents can pile up."""
        size, accents = self.style.pixels, 0 if self.text.isascii() else _accents(self.text)
        spill = size * (1 + accents) - self.rect.height() / 2
        return self.rect.adjusted(-size / 2, -spill, size / 2, spill)

    def paint(self, painter: QPainter) -> None:
        rect, (layout, width, height) = self.rect, _shaped(self.text, self.style)
        left = rect.left() + (rect.width() - width) * _ROOM_BEFORE.get(self.align, 0)
        painter.setPen(self.ink.color())
        layout.draw(painter, QPointF(left, rect.top() + (rect.height() - height) / 2))


def _accents(text: str) -> int:
    return sum(map(bool, map(combining, text)))


class Figure(Bounded, frozen=True):
    path: QPainterPath
    fill: Ink | None
    line: Ink | None
    opacity: float
    thickness: float
    dashed: bool

    @property
    def bounds(self) -> QRectF:
        edge = self.thickness / 2
        return self.path.controlPointRect().adjusted(-edge, -edge, edge, edge)

    def paint(self, painter: QPainter) -> None:
        if self.fill is not None:
            painter.fillPath(self.path, self.fill.color(self.opacity))
        if self.line is not None:
            pattern = Qt.PenStyle.DashLine if self.dashed else Qt.PenStyle.SolidLine
            painter.strokePath(
                self.path, QPen(self.line.color(), self.thickness, pattern, *_ROUNDED)
            )


class Hatching(Bounded, frozen=True):
    """Marks what is about to change."""

    cell: QRectF

    @property
    def bounds(self) -> QRectF:
        return self.cell

    def paint(self, painter: QPainter) -> None:
        cell, outline = self.cell, QPainterPath()
        outline.addRoundedRect(cell, 3, 3)
        painter.save()
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.setPen(QPen(Ink.STRESS.color(), 2.6))
        for x in range(int(cell.left() - cell.height()), int(cell.right()) + 1, 7):
            painter.drawLine(QLineF(x, cell.bottom() + 1, x + cell.height() + 2, cell.top() - 1))
        painter.restore()


class StrokeGroup(Bounded, frozen=True, dict=True):
    strokes: Sequence[Stroke]
    at: QPointF
    covered: QRectF | None = None
    """Where it lies. If that is known, it is not painted while out of sight."""

    @cached_property
    def bounds(self) -> QRectF:
        return extent_of(self.strokes).translated(self.at)

    def paint(self, painter: QPainter) -> None:
        self.paint_within(painter, None)

    def paint_within(self, painter: QPainter, clip: QRegion | None) -> None:
        if self.covered:
            on_device = painter.transform().mapRect(self.covered)
            if not on_device.intersects(painter.window().adjusted(0, -_SPILL, 0, _SPILL)):
                return
        if clip is not None:
            pixels = pixels_under(painter.transform().mapRect(self.bounds))
            if not clip.intersects(pixels):
                return
            if (QRegion(pixels) - clip).isEmpty():
                clip = None  # so that its strokes need no test
        painter.translate(self.at)
        _paint_within(painter, self.strokes, clip)
        painter.translate(-self.at)


def paint_strokes(painter: QPainter, strokes: Sequence[Stroke]) -> None:
    """Skips those that the painter's clip would hide."""
    clip = None
    if painter.hasClipping():
        painter.save()
        painter.setWorldTransform(QTransform())
        clip = painter.clipRegion()
        painter.restore()
    _paint_within(painter, strokes, clip)


def _paint_within(painter: QPainter, strokes: Sequence[Stroke], clip: QRegion | None) -> None:
    placed = painter.transform().mapRect
    for stroke in strokes:
        if isinstance(stroke, StrokeGroup):
            stroke.paint_within(painter, clip)
        elif clip is None or clip.intersects(pixels_under(placed(bounds_of(stroke)))):
            stroke.paint(painter)


def bounds_of(stroke: Stroke) -> QRectF:
    return stroke.bounds if isinstance(stroke, Bounded) else EVERYWHERE


def extent_of(strokes: Iterable[Stroke]) -> QRectF:
    return joined(map(bounds_of, strokes))


def joined(patches: Iterable[QRectF]) -> QRectF:
    whole = QRectF()
    for each in patches:
        whole |= each
    return whole


def pixels_under(rect: QRectF) -> QRect:
    """With those beside it, which a smoothed edge may tint."""
    return rect.toAlignedRect().adjusted(-2, -2, 2, 2)


@lru_cache(maxsize=1024)  # shaping the letters takes longer than painting them
def _shaped(text: str, style: Type) -> tuple[QTextLayout, float, float]:
    """One line, with its width and its height."""
    layout, option = QTextLayout(text, style.font), QTextOption()
    option.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return layout, line.horizontalAdvance(), line.ascent() + line.descent()
