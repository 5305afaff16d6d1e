"""What lies under the tokens on the players' screen: the picture, terrain, the grid and fog."""

from functools import lru_cache
from typing import Self

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from tracker.model.area import Area
from tracker.model.grid import Square
from ui.display.map_framing import Framing
from ui.map.hazards import paint_hazards
from ui.map.painting import paint_ground

FOG = QColor("#0b0c10")


class Cut(Struct, frozen=True):
    """The part of a map that is in view, in the screen's own pixels."""

    left: float
    """From the map's left edge."""
    top: float
    width: int
    height: int
    side: float
    """Of a square."""

    @classmethod
    def of(cls, framing: Framing) -> Self:
        visible = framing.visible.toRect()
        inset = QPointF(visible.topLeft()) - framing.corner
        size = visible.size().expandedTo(QSize(1, 1))
        return cls(inset.x(), inset.y(), size.width(), size.height(), framing.side)

    @property
    def size(self) -> QSize:
        return QSize(self.width, self.height)


class FoggedPicture(Struct, frozen=True, eq=False):
    """All that the display gets of a map's picture. What is under fog has been painted out."""

    image: QImage
    cut: Cut


# Each cache holds the TV's and the preview's.
@lru_cache(maxsize=2)
def ground_image(
    rows: tuple[str, ...],
    hazards: tuple[Square, ...],
    fog: Area,
    picture: FoggedPicture | None,
    cut: Cut,
) -> QImage:
    image = QImage(cut.size, QImage.Format.Format_RGB32)
    image.fill(FOG)
    with QPainter(image) as painter:
        if picture:
            _paint_picture(painter, picture, cut)
        painter.drawImage(0, 0, _terrain(rows, hazards, cut, on_a_picture=bool(picture)))
        paint_fog(painter, fog, cut)
    return image


def paint_fog(painter: QPainter, fog: Area, cut: Cut, margin: float = 0) -> None:
    """It is opaque, and takes the whole of each pixel that it touches."""
    for left, top, width, height in fog.rectangles():
        box = QRectF(left * cut.side, top * cut.side, width * cut.side, height * cut.side)
        box = box.translated(-cut.left, -cut.top).adjusted(-margin, -margin, margin, margin)
        painter.fillRect(box.toAlignedRect(), FOG)


def _paint_picture(painter: QPainter, picture: FoggedPicture, cut: Cut) -> None:
    """It was made for the TV, so for the preview it is shrunk."""
    scale = cut.side / picture.cut.side
    corner = QPointF(picture.cut.left * scale - cut.left, picture.cut.top * scale - cut.top)
    size = picture.cut.size * scale
    image = picture.image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    painter.drawImage(corner.toPoint(), image)


@lru_cache(maxsize=2)
def _terrain(
    rows: tuple[str, ...], hazards: tuple[Square, ...], cut: Cut, on_a_picture: bool
) -> QImage:
    image = QImage(cut.size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-cut.left, -cut.top)
        paint_ground(rows, cut.side, painter, on_a_picture)
        paint_hazards(hazards, cut.side, painter)
    return image
