"""The map on the players' screen: beside the table with its coordinates, or alone at true scale."""

import math
from collections.abc import Iterator, Set
from contextlib import contextmanager
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen

from tracker.engine.public_view import PublicMap, PublicToken
from tracker.model.area import Area
from tracker.model.grid import Square, column_name, footprint, square_name
from tracker.model.true_scale import TrueScale
from ui.display.fitting import Unit
from ui.display.map_framing import Framing, at_true_scale, fitted
from ui.display.map_ground import FOG, Cut, FoggedPicture, ground_image
from ui.map.tokens import OVERHANG, paint_token
from ui.paint import shapes
from ui.paint.picture_cache import picture_cache
from ui.paint.sketch import CENTER, RIGHT, Sketch
from ui.paint.strokes import Bounded, Stroke
from ui.theme import Ink

_CENTIMETRES_AN_INCH = 2.54
_RULER_INCHES = 6
_MOST_SPRITES = 512


def map_drawing(
    shown: PublicMap, picture: FoggedPicture | None, width: float, height: float, unit: Unit
) -> Sketch:
    sketch, room = Sketch(width, height), inside_coordinates(shown, width, height, unit)
    framing, left, top = fitted(shown, room), room.left(), room.top()
    sketch.strokes += _board(shown, picture, framing)
    _draw_coordinates(sketch, shown, framing, unit, left, top)
    _draw_pointer(sketch, shown.pointer, framing, unit)
    return sketch


def inside_coordinates(shown: PublicMap, width: float, height: float, unit: Unit) -> QRectF:
    left = math.ceil(unit.type().width("0" * len(str(len(shown.rows)))) + unit(0.45))
    top = math.ceil(unit(1.45))
    return QRectF(left, top, math.floor(width) - left, math.floor(height) - top)


def lay_out_at_true_scale(
    shown: PublicMap, picture: FoggedPicture | None, scale: TrueScale, sketch: Sketch
) -> None:
    """The sketch is the whole screen."""
    screen, unit = QRectF(0, 0, sketch.width, sketch.height), Unit.of(sketch.height)
    inch = scale.pixels_an_inch(sketch.width, sketch.height)
    framing = at_true_scale(shown, screen, inch * scale.square)
    shown = shown if scale.tokens else replace(shown, tokens=(), reach=())
    sketch.strokes += _Darkness(screen), *_board(shown, picture, framing)
    _draw_pointer(sketch, shown.pointer, framing, unit)
    if scale.ruler:
        _draw_ruler(sketch, inch, unit)


class _Darkness(Struct, frozen=True):
    area: QRectF

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.area, FOG)


def _board(shown: PublicMap, picture: FoggedPicture | None, framing: Framing) -> list[Stroke]:
    """A stroke for each token, so that one which changes is all that is painted again."""
    strokes: list[Stroke] = [_Ground(shown.rows, shown.hazards, shown.fog, picture, framing)]
    if shown.reach:
        taken = (s for each in shown.tokens for s in footprint((each.column, each.row), each.size))
        strokes.append(_Reach(frozenset(shown.reach), frozenset(taken), framing))
    # The fallen lie under the living, and the small on top of the large.
    for token in sorted(shown.tokens, key=lambda e: (not e.out, -e.size, e.acting)):
        square = framing.square((token.column, token.row), token.size)
        if square.intersects(framing.visible):
            strokes.append(_Token(token, framing))
    return strokes


@contextmanager
def _in_pixels(painter: QPainter, framing: Framing) -> Iterator[Framing]:
    """For painting in the screen's own pixels, so that pictures are copied and never scaled."""
    to_pixels = painter.deviceTransform()
    visible = to_pixels.mapRect(framing.visible).toRect()
    side = framing.side * to_pixels.m11()
    margin = round(side * OVERHANG)
    painter.save()
    painter.resetTransform()
    painter.setWorldTransform(painter.deviceTransform().inverted()[0])
    painter.setClipRect(
        visible.adjusted(-margin, -margin, margin, margin), Qt.ClipOperation.IntersectClip
    )
    yield Framing(to_pixels.map(framing.corner), side, QRectF(visible))
    painter.restore()


def _with_overhang(area: QRectF, side: float) -> QRectF:
    margin = side * OVERHANG
    return area.adjusted(-margin, -margin, margin, margin)


class _Ground(Bounded, frozen=True):
    rows: tuple[str, ...]
    hazards: tuple[Square, ...]
    fog: Area
    picture: FoggedPicture | None
    framing: Framing

    @property
    def bounds(self) -> QRectF:
        return self.framing.visible

    def paint(self, painter: QPainter) -> None:
        with _in_pixels(painter, self.framing) as framing:
            if not framing.visible.isEmpty():
                image = ground_image(
                    self.rows, self.hazards, self.fog, self.picture, Cut.of(framing)
                )
                painter.drawImage(framing.visible.topLeft().toPoint(), image)


class _Reach(Bounded, frozen=True):
    """A tint with a line around it, since a tint alone is lost on some pictures."""

    squares: frozenset[Square]
    tokens: frozenset[Square]
    framing: Framing

    @property
    def bounds(self) -> QRectF:
        columns, rows = zip(*self.squares, strict=True)
        first, last = (self.framing.square((end(columns), end(rows))) for end in (min, max))
        return _with_overhang(first | last, self.framing.side)

    def paint(self, painter: QPainter) -> None:
        with _in_pixels(painter, self.framing) as framing:
            left, top, side = framing.corner.x(), framing.corner.y(), framing.side
            tint = Ink.SELECTION.color(0.14)
            for x, y in self.squares:
                painter.fillRect(QRectF(left + x * side, top + y * side, side, side).toRect(), tint)
            edges = [
                QLineF(left + x * side, top + y * side, left + to_x * side, top + to_y * side)
                for (x, y), (to_x, to_y) in _edges(self.squares, self.tokens)
            ]
            for ink, width in (Ink.INK, framing.side / 11), (Ink.SELECTION, framing.side / 22):
                painter.setPen(QPen(ink.color(), width, c=Qt.PenCapStyle.SquareCap))
                painter.drawLines(edges)


class _Token(Bounded, frozen=True):
    token: PublicToken
    framing: Framing

    @property
    def bounds(self) -> QRectF:
        square = self._square(self.framing)
        return _with_overhang(square, square.width())

    def paint(self, painter: QPainter) -> None:
        with _in_pixels(painter, self.framing) as framing:
            square, portrait = self._square(framing), self.token.portrait
            face = portrait and picture_cache().portrait(portrait, square.width() * 0.82)
            sprite = _sprite(
                replace(self.token, column=0, row=0), framing.side, face.cacheKey() if face else 0
            )
            margin = math.ceil(square.width() * OVERHANG)
            painter.drawImage(square.topLeft().toPoint() - QPoint(margin, margin), sprite)

    def _square(self, framing: Framing) -> QRectF:
        return framing.square((self.token.column, self.token.row), self.token.size)


@lru_cache(maxsize=_MOST_SPRITES)
def _sprite(token: PublicToken, side: float, face: int) -> QImage:
    """`face` changes when its portrait has been decoded, so that it is painted again."""
    margin = math.ceil(side * token.size * OVERHANG)
    length = math.ceil(side * token.size) + 2 * margin
    image = QImage(length, length, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint_token(painter, QRectF(margin, margin, side, side), token)
    return image


def _edges(squares: Set[Square], tokens: Set[Square]) -> Iterator[tuple[Square, Square]]:
    """Without those beside a token, which would only be clutter."""
    inside = squares | tokens
    for x, y in sorted(squares):
        sides = {
            (x - 1, y): ((x, y), (x, y + 1)),
            (x + 1, y): ((x + 1, y), (x + 1, y + 1)),
            (x, y - 1): ((x, y), (x + 1, y)),
            (x, y + 1): ((x, y + 1), (x + 1, y + 1)),
        }
        yield from (ends for neighbour, ends in sides.items() if neighbour not in inside)


def _draw_coordinates(
    sketch: Sketch, shown: PublicMap, framing: Framing, unit: Unit, left: float, top: float
) -> None:
    """Where squares are too small for a label each, every second or third has one."""
    style, visible = unit.type(), framing.visible
    pointed_x, pointed_y = shown.pointer or (None, None)
    widest = max((style.width(column_name(x)) for x in framing.columns), default=0)
    step = math.ceil((widest + unit(0.15)) / framing.side)
    for x in framing.columns[-framing.columns.start % step :: step]:
        label = QRectF(0, visible.top() - top, widest, style.line_height)
        label.moveLeft(framing.square((x, 0)).center().x() - widest / 2)
        label.moveRight(min(label.right(), sketch.width))
        sketch.text(label, column_name(x), style, Ink.HOPE if x == pointed_x else Ink.MUTED, CENTER)
    step = math.ceil(unit(1.05) / framing.side)
    for y in framing.rows[-framing.rows.start % step :: step]:
        label = QRectF(visible.left() - left, 0, left - unit(0.35), unit(1.05))
        label.moveTop(framing.square((0, y)).center().y() - label.height() / 2)
        sketch.text(label, str(y + 1), style, Ink.HOPE if y == pointed_y else Ink.MUTED, RIGHT)


def _draw_pointer(sketch: Sketch, square: Square | None, framing: Framing, unit: Unit) -> None:
    """A ring with the square's name. One that is out of view is named at the nearest edge."""
    if square is None:
        return
    style, name, room = unit.type(bold=True), square_name(square), framing.visible
    middle, radius = framing.square(square).center(), max(framing.side * 0.8, unit(0.7))
    label = QRectF(QPointF(), QSizeF(style.width(name) + unit(0.8), unit(1.4)))
    if room.contains(middle):
        ring = shapes.circle(QRectF(middle, middle).adjusted(-radius, -radius, radius, radius))
        sketch.shape(ring, line=Ink.INK, thickness=unit(0.36))
        sketch.shape(ring, line=Ink.HOPE, thickness=unit(0.2))
        rise = radius + label.height() * 0.45
        middle.setY(middle.y() + (-rise if middle.y() - rise - unit(0.7) > room.top() else rise))
    label.moveCenter(middle)
    label.moveLeft(max(room.left(), min(label.left(), room.right() - label.width())))
    label.moveTop(max(room.top(), min(label.top(), room.bottom() - label.height())))
    sketch.box(label, Ink.HOPE, Ink.INK, radius=unit(0.4))
    sketch.text(label, name, style, Ink.INK, CENTER)


def _draw_ruler(sketch: Sketch, inch: float, unit: Unit) -> None:
    """Inches along the top and centimetres along the bottom, from one edge."""
    style, length = unit.type(), _RULER_INCHES * inch
    body = QRectF(0, 0, length, unit(4.4))
    body.moveCenter(QPointF(sketch.width / 2, sketch.height / 2))
    sketch.box(body.adjusted(-unit(1.2), 0, unit(3), 0), Ink.TEXT, radius=unit(0.2))
    ticks = QPainterPath()
    for name, pitch, edge, towards in (
        ("in", inch, body.top(), 1),
        ("cm", inch / _CENTIMETRES_AN_INCH, body.bottom(), -1),
    ):
        line = QRectF(0, edge + towards * unit(1.4) - unit(0.6), unit(2), unit(1.2))
        every = next(n for n in (1, 2, 5, 15) if n * pitch > unit(1.5) or n == 15)
        for count in range(int(length / pitch + 0.01) + 1):
            x = body.left() + count * pitch
            ticks.moveTo(x, edge)
            ticks.lineTo(x, edge + towards * unit(0.7))
            if count % every == 0:
                sketch.text(line.translated(x - unit(1), 0), str(count), style, Ink.INK, CENTER)
        sketch.text(line.translated(body.right() + unit(0.9), 0), name, style, Ink.INK, CENTER)
    sketch.shape(ticks, line=Ink.INK, thickness=max(1, unit(0.05)))
