"""Draws portraits and pictures, in a `Sketch` or with a painter.

The pixels are fetched at each painting, so a sketch need not be drawn again when they arrive.
"""

import math
import zlib

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from tracker.model.creature import Creature
from tracker.model.person import Person
from tracker.model.picture import Portrait
from tracker.model.portrait_owner import owner_of
from tracker.words import WORD, name_key
from ui import theme
from ui.paint.picture_cache import picture_cache
from ui.paint.sketch import Sketch
from ui.paint.strokes import Bounded

MONOGRAM_INK = "#f6f3ec"
MONOGRAM_GROUNDS = (
    *("#6f4a7c", "#3d6b70", "#7a5736", "#45608f"),
    *("#4d6b3f", "#8a4a4a", "#5a558f", "#80466a"),
    *("#2f6a55", "#8c5126", "#35657f", "#6b6230"),
)
"""The same in both themes, so that a monogram can be known by its colour."""

_FIGURE_GROUND = "#8b8d96"  # grey, since a green wyvern is lost on green
_PAPER = "#f3ecdc"
_DARKEST_WITHOUT_PAPER = 0.22
_ARTICLES = ("the", "a", "an")


def draw_portrait(
    sketch: Sketch, rect: QRectF, portrait: Portrait | None, name: str, opacity: float = 1.0
) -> None:
    """A round portrait in a square, or else a monogram of `name`. On the TV, the public name."""
    sketch.strokes.append(PortraitStroke(QRectF(rect), portrait, name, opacity))


def draw_own_portrait(
    sketch: Sketch, rect: QRectF, who: Creature | Person, faded: bool = False
) -> None:
    """For a card of the GM's, which then takes a dropped picture as that portrait."""
    draw_portrait(sketch, rect, who.portrait, who.name, 0.45 if faded else 1.0)
    sketch.portrait_of = owner_of(who)


def draw_picture(
    sketch: Sketch,
    rect: QRectF,
    file: str,
    cover: bool = False,
    radius: float = 0,
    part: Portrait | None = None,
) -> None:
    """The whole picture in the middle of `rect`, or with `cover` as much of it as fills that.

    With `part`, that square stands for the whole.
    """
    sketch.strokes.append(PictureStroke(QRectF(rect), file, cover, radius, part))


def paint_portrait(
    painter: QPainter,
    rect: QRectF,
    portrait: Portrait | None,
    name: str,
    opacity: float = 1.0,
    letters: str = "",
) -> None:
    """As `draw_portrait`. The monogram also stands in for a picture that is late or unreadable.

    `letters` replace the monogram's own, where no name is written beside it.
    """
    side = rect.width() * _magnification(painter)
    image = picture_cache().portrait(portrait, side) if portrait else None
    paint_round(painter, rect, image, name, opacity, letters)


def paint_round(
    painter: QPainter,
    rect: QRectF,
    image: QImage | None,
    name: str,
    opacity: float = 1.0,
    letters: str = "",
) -> None:
    outline = QPainterPath()
    outline.addEllipse(rect)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setOpacity(painter.opacity() * opacity)
    if not image or image.hasAlphaChannel():
        ground = zlib.crc32(name_key(name).encode(errors="replace")) % len(MONOGRAM_GROUNDS)
        painter.fillPath(outline, QColor(_FIGURE_GROUND if image else MONOGRAM_GROUNDS[ground]))
    if image:
        _fill(painter, outline, image, rect)
    else:
        painter.setFont(theme.Type(max(1, round(rect.height() * 0.46)), bold=True, serif=True).font)
        painter.setPen(QColor(MONOGRAM_INK))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, letters or monogram(name))
    painter.restore()


def paint_picture(
    painter: QPainter,
    rect: QRectF,
    file: str,
    cover: bool = False,
    radius: float = 0,
    part: Portrait | None = None,
    lit: bool = False,
) -> QRectF | None:
    """As `draw_picture`. Returns what it has covered, or None if it is late or unreadable.

    `lit` says that there is a light behind it already, so a dark figure needs no paper.
    """
    pixels = (rect.size() * _magnification(painter)).toSize()
    cache, side = picture_cache(), min(pixels.width(), pixels.height())
    if not (image := cache.portrait(part, side) if part else cache.image(file, pixels, cover)):
        return None
    modes = Qt.AspectRatioMode
    mode = modes.KeepAspectRatioByExpanding if cover else modes.KeepAspectRatio
    area = QRectF(QPointF(), QSizeF(image.size()).scaled(rect.size(), mode))
    area.moveCenter(rect.center())
    outline = QPainterPath()
    outline.addRoundedRect(area & rect, radius, radius)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, radius > 0)
    if not lit and _is_dark_ink(image):
        painter.fillPath(outline, QColor(_PAPER))
    _fill(painter, outline, image, area)
    painter.restore()
    return area & rect


def monogram(name: str) -> str:
    """The first letter that tells: B for The Brine Warden."""
    words: list[str] = WORD.findall(name)
    if len(words) > 1 and words[0].lower() in _ARTICLES:
        del words[0]
    return words[0][0].upper()[0] if words else "?"


class PortraitStroke(Bounded, frozen=True):
    rect: QRectF
    portrait: Portrait | None
    name: str
    opacity: float

    @property
    def bounds(self) -> QRectF:
        return self.rect

    def paint(self, painter: QPainter) -> None:
        paint_portrait(painter, self.rect, self.portrait, self.name, self.opacity)


class PictureStroke(Bounded, frozen=True):
    rect: QRectF
    file: str
    cover: bool
    radius: float
    part: Portrait | None

    @property
    def bounds(self) -> QRectF:
        return self.rect

    def paint(self, painter: QPainter) -> None:
        paint_picture(painter, self.rect, self.file, self.cover, self.radius, self.part)


def _is_dark_ink(image: QImage) -> bool:
    """On a clear ground, such as a signature, which a dark screen would swallow."""
    if not image.hasAlphaChannel():
        return False
    sample = image.scaled(64, 64).convertToFormat(QImage.Format.Format_RGBA64_Premultiplied)
    mean = sample.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0)
    return mean.lightnessF() < _DARKEST_WITHOUT_PAPER


def _magnification(painter: QPainter) -> float:
    """Device pixels to one of the painter's units."""
    return math.sqrt(abs(painter.deviceTransform().determinant()))


def _fill(painter: QPainter, outline: QPainterPath, image: QImage, area: QRectF) -> None:
    """A brush gives a smooth edge, where clipping would give a jagged one."""
    across, down = area.width() / image.width(), area.height() / image.height()
    brush = QBrush(image)
    brush.setTransform(QTransform(across, 0, 0, down, area.left(), area.top()))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillPath(outline, brush)
