"""Draws the card that a big moment gets."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QRadialGradient, QTransform

from tracker.engine.moments import Face, Moment, MomentKind
from tracker.model.picture import Portrait
from ui.display.cover import titles, top_for
from ui.display.fitting import Unit
from ui.display.parts import rounded
from ui.paint import shapes
from ui.paint.picture_cache import picture_cache
from ui.paint.pictures import draw_portrait, paint_picture
from ui.paint.sketch import Sketch
from ui.theme import TONES, Ink

_ENDINGS = MomentKind.DEFEAT, MomentKind.DEATH


class MomentCard(Struct, frozen=True):
    moment: Moment
    backdrop: str

    def sketch(self, size: QSize) -> Sketch:
        faces = self.moment.faces
        portrait = faces[0].portrait if len(faces) == 1 else None
        if portrait and not picture_cache().fault(portrait.file):
            return self._beside(portrait, size)
        return self._centred(size)

    @property
    def _ink(self) -> Ink:
        return TONES[self.moment.tone]

    def _titles(self, area: QRectF, unit: Unit, centred: bool) -> Sketch:
        moment = self.moment
        return titles(moment.lead, moment.title, moment.line, self._ink, area, unit, centred)

    def _beside(self, portrait: Portrait, size: QSize) -> Sketch:
        width, height = size.width(), size.height()
        unit, sketch = Unit.of(height), Sketch(width, height)
        tall = min(height * 0.8, width * 0.45)
        frame = QRectF(width * 0.075, (height - tall) / 2, tall * 0.84, tall)
        grey = self.moment.kind in _ENDINGS
        sketch.strokes.append(_Frame(frame, portrait, self._ink, unit(1.1), grey))
        left = frame.right() + width * 0.05
        words = self._titles(QRectF(0, 0, width * 0.955 - left, height * 0.8), unit, centred=False)
        sketch.place(words, QPointF(left, round((height - words.height) / 2)))
        return sketch

    def _centred(self, size: QSize) -> Sketch:
        moment, unit, sketch = self.moment, Unit.of(size.height()), Sketch(size.width())
        side = min(unit(11), size.width() / 5.6) if moment.faces or moment.steps else 0
        above = side and side + unit(1.6)
        area = QRectF(0, 0, size.width() * 0.84, size.height() * 0.86 - above)
        words = self._titles(area, unit, centred=True)
        top = top_for(above + words.height, size, "" if above else self.backdrop)
        emblem = QRectF((size.width() - side) / 2, top, side, side)
        if moment.steps:
            _draw_spent_clock(sketch, emblem, moment.steps, self._ink)
        _draw_faces(sketch, emblem, moment.faces, self._ink, faded=moment.kind in _ENDINGS)
        sketch.place(words, QPointF(size.width() * 0.08, top + above))
        sketch.height = top + above + words.height
        return sketch


def _draw_faces(
    sketch: Sketch, middle: QRectF, faces: Sequence[Face], ink: Ink, faded: bool
) -> None:
    for place, face in enumerate(faces):
        rect = middle.translated((place - (len(faces) - 1) / 2) * middle.width() * 1.14, 0)
        draw_portrait(sketch, rect, face.portrait, face.name, 0.6 if faded else 1)
        sketch.shape(shapes.circle(rect), line=ink, thickness=rect.width() / 70)


def _draw_spent_clock(sketch: Sketch, rect: QRectF, steps: int, ink: Ink) -> None:
    inset, sweep = rect.width() * 0.2, 360 / steps
    hole, gap = rect.adjusted(inset, inset, -inset, -inset), 2.5 if steps > 1 else 0
    for step in range(steps):
        start, segment = 90 - step * sweep - gap, QPainterPath()
        segment.arcMoveTo(rect, start)
        segment.arcTo(rect, start, 2 * gap - sweep)
        segment.arcTo(hole, start + 2 * gap - sweep, sweep - 2 * gap)
        sketch.shape(segment, ink)


class _Frame(Struct, frozen=True):
    """A tall portrait in a glow. It shows no more of the picture than the GM has chosen."""

    rect: QRectF
    portrait: Portrait
    ink: Ink
    radius: float
    grey: bool

    def paint(self, painter: QPainter) -> None:
        rect, outline = self.rect, rounded(self.rect, self.radius)
        # It ends short of the words, whose contrast it would lower.
        reach = rect.width() * 0.63
        glow = QRadialGradient(QPointF(), reach)
        for place, opacity in (0.5, 0.5), (0.8, 0.12), (1, 0):
            glow.setColorAt(place, self.ink.color(opacity / 2 if self.grey else opacity))
        painter.save()
        painter.translate(rect.center())
        painter.scale(1, 1.3)
        painter.fillRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), glow)
        painter.restore()
        painter.fillPath(outline, Ink.PANEL.color())
        pixels = rect.height() * painter.deviceTransform().m22()
        if self.portrait.is_whole:
            # A sprite drawn in black would be lost on the bare panel.
            light = QRadialGradient(rect.center(), rect.height() * 0.62)
            light.setColorAt(0, Ink.MUTED.color(0.55))
            light.setColorAt(1, Ink.MUTED.color(0.04))
            painter.fillPath(outline, light)
            painter.save()
            painter.setOpacity(painter.opacity() * (0.5 if self.grey else 1))
            margin = self.radius / 2
            inside = rect.adjusted(margin, margin, -margin, -margin)
            paint_picture(painter, inside, self.portrait.file, lit=True)
            painter.restore()
        elif image := picture_cache().portrait(self.portrait, pixels):
            self._fill(painter, outline, _greyed(image) if self.grey else image)
        edge = Sketch(0)
        edge.shape(outline, line=self.ink, thickness=self.radius / 12)
        edge.paint(painter)

    def _fill(self, painter: QPainter, outline: QPainterPath, square: QImage) -> None:
        rect, brush = self.rect, QBrush(square)
        scale, left = rect.height() / square.height(), rect.center().x() - rect.height() / 2
        brush.setTransform(QTransform(scale, 0, 0, scale, left, rect.top()))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillPath(outline, brush)


def _greyed(image: QImage) -> QImage:
    return image.convertToFormat(QImage.Format.Format_Grayscale8)
