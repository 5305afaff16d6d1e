"""Fogs a map's picture for the players' window, which is never told the picture's file."""

import math
from functools import lru_cache

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from tracker.model.area import Area
from tracker.model.map import BattleMap, MapPicture
from ui.display.map_ground import FOG, Cut, FoggedPicture, paint_fog
from ui.display.window import DisplayWindow
from ui.display.with_map import framing_on
from ui.paint.picture_cache import picture_cache

# Scaling blends each of a picture's pixels with its neighbours, up to this many away. The fog is
# widened by as much, so that nothing under it tints a pixel beside it.
_BLEND = 2.5
_MOST_PIXELS = 24_000_000


class MapFogging(QObject):
    """Hands the window the part that it has in view, again whenever that changes."""

    def __init__(self, window: DisplayWindow, parent: QObject) -> None:
        super().__init__(parent)
        self._window = window
        self._map: BattleMap | None = None
        window.changed.connect(self._hand_over)
        picture_cache().ready.connect(self._hand_over)

    def follow(self, battle_map: BattleMap | None) -> None:
        self._map = battle_map
        self._hand_over()

    def _hand_over(self) -> None:
        window, stage = self._window, self._window.stage
        fogged = None
        if self._map and self._map.picture and stage.view and stage.view.map:
            framing = framing_on(stage.view.map, stage.size.width(), stage.size.height())
            ratio = window.width() * window.devicePixelRatioF() / stage.size.width()
            cut = Cut.of(framing.scaled(ratio))
            if decoded := _decoded(self._map.picture, cut.side):
                fogged = _fogged(decoded, cut, self._map.fog)
        window.show_map_picture(fogged)


class _Decoded:
    """Lets a cache tell one image from another without comparing their pixels."""

    def __init__(self, image: QImage, picture: MapPicture) -> None:
        self.image, self.picture = image, picture
        self.key = image.cacheKey(), picture

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Decoded) and other.key == self.key


def _decoded(picture: MapPicture, side: float) -> _Decoded | None:
    width, height = picture.width * side, picture.height * side
    scale = min(1, math.sqrt(_MOST_PIXELS / (width * height)))
    image = picture_cache().image(
        picture.file, (QSizeF(width, height) * scale).toSize(), cover=True
    )
    return _Decoded(image, picture) if image else None


@lru_cache(maxsize=1)
def _fogged(decoded: _Decoded, cut: Cut, fog: Area) -> FoggedPicture:
    picture, image = decoded.picture, _in_view(decoded, cut).copy()
    pixel = max(picture.width / decoded.image.width(), picture.height / decoded.image.height())
    with QPainter(image) as painter:
        paint_fog(painter, fog, cut, margin=_BLEND * pixel * cut.side)
    return FoggedPicture(image, cut)


@lru_cache(maxsize=1)  # so that uncovering a room scales nothing again
def _in_view(decoded: _Decoded, cut: Cut) -> QImage:
    image, lying = QImage(cut.size, QImage.Format.Format_RGB32), decoded.picture
    image.fill(FOG)
    area = QRectF(
        QPointF(lying.left, lying.top) * cut.side, QSizeF(lying.width, lying.height) * cut.side
    )
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(area.translated(-cut.left, -cut.top), decoded.image)
    return image
