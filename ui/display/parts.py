"""The small things that the players' screen is made of: cards, pills, bars and tokens."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tracker.engine.public_view import PublicCounter
from tracker.model.receipt import Tone
from ui.display.fitting import Unit, next_line
from ui.display.ground import BRIGHTEST
from ui.paint import parts, shapes
from ui.paint.sketch import CENTER, Sketch
from ui.paint.strokes import Bounded
from ui.theme import TONES, Ink

_SAFE_OPACITY = 0.92
"""A card as opaque as this has AA contrast even over white."""
_MOST_PILLS = 8


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def close_card(
    sketch: Sketch, height: float, unit: Unit, marked: bool = False, clear: bool = False
) -> None:
    """Puts a card behind what has been drawn. A marked one has a heavier edge, in colour.

    A clear one shows more of the backdrop, which suits large letters and few of them.
    """
    sketch.height = height
    outline = rounded(QRectF(0, 0, sketch.width, height), unit(0.7))
    sketch.strokes.insert(0, _Glass(outline, 0.8 if clear else _SAFE_OPACITY))
    edge, thickness = (Ink.SELECTION, unit(0.12)) if marked else (Ink.LINE, unit(0.05))
    sketch.shape(outline, line=edge, thickness=max(1, thickness))


class _Glass(Bounded, frozen=True):
    """Dims what is behind it, and then caps whatever is still too bright to read against."""

    outline: QPainterPath
    opacity: float

    @property
    def bounds(self) -> QRectF:
        return self.outline.controlPointRect()

    def paint(self, painter: QPainter) -> None:
        painter.fillPath(self.outline, Ink.PANEL.color(self.opacity))
        if self.opacity < _SAFE_OPACITY:
            painter.save()
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
            painter.fillPath(self.outline, BRIGHTEST)
            painter.restore()


def grid(cards: Sequence[Sketch], columns: int, gap: float) -> Sketch:
    """Lays out cards that are all of one size, in rows."""
    sketch = Sketch(0)
    for place, card in enumerate(cards):
        down, across = divmod(place, columns)
        at = QPointF(across * (card.width + gap), down * (card.height + gap))
        sketch.place(card, at)
        sketch.width, sketch.height = max(sketch.width, at.x() + card.width), at.y() + card.height
    return sketch


def pill_width(text: str, unit: Unit) -> float:
    return unit.type().width(text) + unit(1)


def pill(sketch: Sketch, left: float, middle: float, text: str, unit: Unit, room: float) -> float:
    """Returns its width."""
    rect = QRectF(left, middle - unit(0.66), min(pill_width(text, unit), room), unit(1.32))
    sketch.shape(rounded(rect, unit(0.66)), line=Ink.STRESS, thickness=max(1, unit(0.05)))
    sketch.text(rect.adjusted(unit(0.3), 0, -unit(0.3), 0), text, unit.type(), Ink.STRESS, CENTER)
    return rect.width()


def pills(sketch: Sketch, area: QRectF, texts: Sequence[str], unit: Unit) -> None:
    """Flows them from the top of `area`, and moves `area` down past them."""
    if len(texts) > _MOST_PILLS:
        texts = (*texts[: _MOST_PILLS - 1], f"{len(texts) - _MOST_PILLS + 1} others")
    line = QRectF()
    for text in texts:
        if pill_width(text, unit) > line.width():
            line = next_line(area, unit(1.6))
        used = pill(sketch, line.left(), line.center().y(), text, unit, line.width())
        line.setLeft(line.left() + used + unit(0.3))


def bar(sketch: Sketch, line: QRectF, share: float, ink: Ink, unit: Unit) -> None:
    """Along the middle of `line`. Anything above nothing can be seen."""
    track = QRectF(line.left(), line.center().y() - unit(0.25), line.width(), unit(0.5))
    edge = max(1, unit(0.05))
    inside = track.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
    sketch.shape(rounded(inside, inside.height() / 2), line=Ink.EDGE, thickness=edge)
    if share > 0:
        track.setWidth(max(track.height(), track.width() * min(1, share)))
        sketch.box(track, ink, radius=unit(0.25))


def draw_pool(sketch: Sketch, rect: QRectF, pool: PublicCounter) -> None:
    shape = shapes.diamond if pool.tone is Tone.FEAR else shapes.circle
    parts.tokens(
        sketch, rect, parts.TokenStyle(pool.name, shape, TONES[pool.tone]), pool.value, pool.most
    )
