"""The ground as the players may see it. The display gets a map's picture only from here, fogged."""

import math
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from tracker.engine.public_view import PublicMap
from tracker.model.grid import Square
from tracker.model.map import MapPicture
from ui.map.hazards import paint_hazards
from ui.map.painting import paint_ground
from ui.paint.picture_cache import picture_cache

FOG = QColor("#0b0c10")

# Scaling blends each of a picture's pixels with its neighbours, up to this many away. The fog is
# widened by as much, so that nothing under it tints a pixel beside it.
_BLEND = 2.5
_MOST_PIXELS = 24_000_000


class Cut(Struct, frozen=True):
    """A part of a map, in the screen's own pixels."""

    left: float
    """From the map's left edge."""
    top: float
    width: int
    height: int
    side: float
    """Of a square."""


class _Decoded:
    """Lets a cache tell one image from another without comparing their pixels."""

    def __init__(self, image: QImage, picture: MapPicture) -> None:
        self.image, self.picture = image, picture

    def __hash__(self) -> int:
        return hash(self.image.cacheKey())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Decoded) and (other.image.cacheKey(), other.picture) == (
            self.image.cacheKey(),
            self.picture,
        )


def players_ground(shown: PublicMap, cut: Cut) -> QImage:
    """The picture, terrain and grid, under opaque fog. Until it is decoded, there is no picture."""
    decoded = _decoded(shown.picture, cut.side) if shown.picture else None
    ground = _uncovered(decoded, cut).copy()
    with QPainter(ground) as painter:
        painter.drawImage(
            0, 0, _terrain(shown.rows, shown.hazards, cut, on_a_picture=bool(decoded))
        )
        margin = _blend(decoded, cut.side) if decoded else 0
        for left, top, width, height in shown.fog.rectangles():
            box = QRectF(left * cut.side, top * cut.side, width * cut.side, height * cut.side)
            box = box.translated(-cut.left, -cut.top).adjusted(-margin, -margin, margin, margin)
            painter.fillRect(box.toAlignedRect(), FOG)
    return ground


def _decoded(picture: MapPicture, side: float) -> _Decoded | None:
    width, height = picture.width * side, picture.height * side
    scale = min(1, math.sqrt(_MOST_PIXELS / (width * height)))
    image = picture_cache().image(
        picture.file, (QSizeF(width, height) * scale).toSize(), cover=True
    )
    return _Decoded(image, picture) if image else None


def _blend(decoded: _Decoded, side: float) -> float:
    picture, image = decoded.picture, decoded.image
    return _BLEND * side * max(picture.width / image.width(), picture.height / image.height())


# Each cache holds the TV's and the preview's, so that uncovering a room scales nothing again.
@lru_cache(maxsize=2)
def _uncovered(decoded: _Decoded | None, cut: Cut) -> QImage:
    image = QImage(QSize(cut.width, cut.height), QImage.Format.Format_RGB32)
    image.fill(FOG)
    if decoded:
        lying = decoded.picture
        area = QRectF(
            QPointF(lying.left, lying.top) * cut.side, QSizeF(lying.width, lying.height) * cut.side
        )
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area.translated(-cut.left, -cut.top), decoded.image)
    return image


@lru_cache(maxsize=2)
def _terrain(
    rows: tuple[str, ...], hazards: tuple[Square, ...], cut: Cut, on_a_picture: bool
) -> QImage:
    image = QImage(QSize(cut.width, cut.height), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-cut.left, -cut.top)
        paint_ground(rows, cut.side, painter, on_a_picture)
        paint_hazards(hazards, cut.side, painter)
    return image
