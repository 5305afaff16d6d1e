"""What a sketch is made of. Strokes are values, so only those that change need be painted again.

They hold plain numbers, since comparing Qt's rectangles costs more than the painting it saves.
"""

from collections.abc import Iterator, Sequence
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from ui.theme import Ink, Type

Edges = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Place = tuple[float, float, float, float]
"""Left, top, width and height."""
Exposed = Sequence[Edges] | None
"""What is being painted. None is everything."""

_ON_ONE_LINE = int(
    Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute | Qt.TextFlag.TextDontClip
)
_TALL_BOX = 60
_ROUNDED = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
_PATTERNS = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine


class Stroke(Protocol):
    @property
    def reach(self) -> Edges:
        """It paints nothing outside this."""

    def paint(self, painter: QPainter) -> None: ...


class Lettering(Struct, frozen=True):
    reach: Edges
    place: Place
    text: str
    style: Type
    align: Qt.AlignmentFlag
    elided: bool
    ink: Ink

    @property
    def rect(self) -> QRectF:
        return QRectF(*self.place)

    def paint(self, painter: QPainter) -> None:
        painter.setFont(self.style.font)
        painter.setPen(self.ink.color())
        painter.drawText(self.rect, self.align._value_ | _ON_ONE_LINE, self.text)


class Paint(Struct, frozen=True):
    fill: Ink | None
    line: Ink | None
    opacity: float
    thickness: float
    dashed: bool

    def apply(self, painter: QPainter, path: QPainterPath) -> None:
        if self.fill is not None:
            painter.fillPath(path, self.fill.color(self.opacity))
        if self.line is not None:
            pen = QPen(self.line.color(), self.thickness, _PATTERNS[self.dashed], *_ROUNDED)
            painter.strokePath(path, pen)


class Figure(Struct, frozen=True):
    reach: Edges
    path: QPainterPath
    look: Paint

    def paint(self, painter: QPainter) -> None:
        self.look.apply(painter, self.path)


class Box(Struct, frozen=True):
    reach: Edges
    place: Place
    radius: float
    look: Paint

    @property
    def path(self) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(*self.place, self.radius, self.radius)
        return path

    def paint(self, painter: QPainter) -> None:
        self.look.apply(painter, self.path)

    def is_flat_within(self, exposed: Sequence[Edges]) -> bool:
        """Tracing a whole card's outline, to mend one chip on it, is slower than the chip."""
        return self.place[3] > _TALL_BOX and not any(touches(e, exposed) for e in self.rim())

    def paint_flat(self, painter: QPainter) -> None:
        if self.look.fill is not None:
            painter.fillRect(QRectF(*self.place), self.look.fill.color(self.look.opacity))

    def differs_only_in_line_from(self, other: "Box") -> bool:
        return replace(self, look=replace(self.look, line=other.look.line)) == other

    def rim(self) -> Iterator[Edges]:
        (left, top, right, bottom), corner, line = self.reach, self.radius + 2, 4
        yield from ((left, top, right, top + line), (left, bottom - line, right, bottom))
        yield from ((left, top, left + line, bottom), (right - line, top, right, bottom))
        for x in left, right - corner:
            yield from ((x, y, x + corner, y + corner) for y in (top, bottom - corner))


class Hatching(Struct, frozen=True):
    """Marks what is about to change."""

    cell: QRectF

    @property
    def reach(self) -> Edges:
        return around(place_of(self.cell), 1)

    def paint(self, painter: QPainter) -> None:
        cell, outline = self.cell, QPainterPath()
        outline.addRoundedRect(cell, 3, 3)
        painter.save()
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.setPen(QPen(Ink.STRESS.color(), 2.6))
        for x in range(int(cell.left() - cell.height()), int(cell.right()) + 1, 7):
            painter.drawLine(QLineF(x, cell.bottom() + 1, x + cell.height() + 2, cell.top() - 1))
        painter.restore()


class Group(Struct, frozen=True):
    reach: Edges
    strokes: Sequence[Stroke]
    x: float
    y: float

    @staticmethod
    def of(strokes: Sequence[Stroke], x: float, y: float) -> "Group":
        lefts, tops, rights, bottoms = zip((0, 0, 0, 0), *(e.reach for e in strokes), strict=True)
        whole = min(lefts), min(tops), max(rights), max(bottoms)
        return Group(moved(whole, x, y), strokes, x, y)

    def paint(self, painter: QPainter, exposed: Exposed = None) -> None:
        painter.translate(self.x, self.y)
        paint_all(self.strokes, painter, exposed and [moved(e, -self.x, -self.y) for e in exposed])
        painter.translate(-self.x, -self.y)


def paint_all(strokes: Sequence[Stroke], painter: QPainter, exposed: Exposed) -> None:
    for stroke in strokes:
        if exposed is not None and not touches(stroke.reach, exposed):
            continue
        if isinstance(stroke, Group):
            stroke.paint(painter, exposed)
        elif exposed and isinstance(stroke, Box) and stroke.is_flat_within(exposed):
            stroke.paint_flat(painter)
        else:
            stroke.paint(painter)


def place_of(rect: QRectF) -> Place:
    return rect.getRect()  # type: ignore[return-value]


def around(place: Place, margin: float) -> Edges:
    left, top, width, height = place
    return left - margin, top - margin, left + width + margin, top + height + margin


def moved(edges: Edges, x: float, y: float) -> Edges:
    left, top, right, bottom = edges
    return left + x, top + y, right + x, bottom + y


def touches(edges: Edges, areas: Sequence[Edges]) -> bool:
    left, top, right, bottom = edges
    for area_left, area_top, area_right, area_bottom in areas:
        if top < area_bottom and area_top < bottom and left < area_right and area_left < right:
            return True
    return False
