"""The map as the GM sees it: the picture and its terrain through the fog, and every token."""

import math
from collections.abc import Hashable, Sequence
from contextlib import nullcontext
from functools import reduce

from PySide6.QtCore import QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QImage, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from tracker.model.grid import Square, Terrain, square_name
from tracker.model.map import BattleMap, MapPicture
from tracker.words import counted
from ui import theme
from ui.map.geometry import SIDE, boxes_of, rect_of, rings
from ui.map.hazards import paint_hazards
from ui.map.items import Callout, Outline, TokenItem, TokenLook
from ui.map.painting import grid_lines, paint_ground
from ui.paint.picture_cache import LatePictures, picture_cache
from ui.theme import Ink

UNDER_TOKENS, OVER_TOKENS, LIFTED = 2, 4, 5

_FINEST_PICTURE = 8192


class MapScene(QGraphicsScene):
    resized = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.map = BattleMap()
        self.looks: Sequence[TokenLook] = ()
        """Of everyone, with those who have yet to be placed."""
        self.tokens: dict[Hashable, TokenItem] = {}
        self.on_square: dict[Square, TokenLook] = {}
        self.picture: QImage | None = None
        self._outlines: list[Outline] = []
        self._scale = 1.0
        self._lining_up = False
        self._pointer = self.outline(Ink.HOPE, pixels=3)
        self.callout = Callout()
        self.callout.setZValue(LIFTED + 1)
        self.callout.hide()
        self.addItem(self.callout)
        self.setSceneRect(self.whole)
        self.late_pictures = LatePictures(self)
        self.late_pictures.arrived.connect(self.paint_anew)

    @property
    def whole(self) -> QRectF:
        return QRectF(0, 0, self.map.size[0] * SIDE, self.map.size[1] * SIDE)

    def outline(
        self,
        ink: Ink,
        height: int = OVER_TOKENS,
        fill: float = 0,
        pixels: float = 2,
        dashed: bool = False,
    ) -> Outline:
        """A new, empty one."""
        item = Outline(ink, fill, pixels, dashed)
        item.setZValue(height)
        item.follow_zoom(self._scale)
        self.addItem(item)
        self._outlines.append(item)
        return item

    def follow_zoom(self, scale: float) -> None:
        self._scale = scale
        for each in self._outlines:
            each.follow_zoom(scale)

    def show_map(self, battle_map: BattleMap) -> None:
        was, self.map = self.map, battle_map
        self._pointer.trace(rings(battle_map.pointer, 0.55, 0.9) if battle_map.pointer else None)
        if _scenery(was) != _scenery(battle_map):
            self._repaint_the_ground()
        elif was.fog != battle_map.fog:
            changed = boxes_of((was.fog - battle_map.fog) | (battle_map.fog - was.fog))
            around = reduce(QRect.united, changed, QRect()).adjusted(-SIDE, -SIDE, SIDE, SIDE)
            self.invalidate(around, QGraphicsScene.SceneLayer.BackgroundLayer)
        if (was.size, was.id) != (battle_map.size, battle_map.id):
            self.setSceneRect(self.whole)
            self.resized.emit()

    def show_tokens(self, looks: Sequence[TokenLook]) -> None:
        self.looks, placed = looks, [each for each in looks if each.placed]
        for gone in self.tokens.keys() - {each.key for each in placed}:
            self.removeItem(self.tokens.pop(gone))
        for look in placed:
            if look.key in self.tokens:
                self.tokens[look.key].show_as(look)
            else:
                self.tokens[look.key] = TokenItem(look)
                self.addItem(self.tokens[look.key])
        lowest_first = sorted(self.tokens.values(), key=TokenItem.zValue)
        self.on_square = {s: e.look for e in lowest_first for s in e.look.footing.squares}

    def paint_anew(self) -> None:
        """For when a picture has been decoded, or the theme has changed."""
        self._repaint_the_ground()
        for token in self.tokens.values():
            token.update()

    def show_for_lining_up(self, lining_up: bool) -> None:
        """Leaves the fog and the terrain off, so that the picture's own squares can be seen."""
        self._lining_up = lining_up
        self._repaint_the_ground()

    def describe(self, square: Square) -> list[str]:
        """The square's name and terrain, then whoever is on it."""
        if square not in self.map.ground:
            return []
        terrain = self.map.ground[square]
        plain = terrain is Terrain.OPEN and self.map.picture
        ground = square_name(square) if plain else f"{square_name(square)} {terrain}"
        if patch := next((each for each in self.map.patches if each.square == square), None):
            ground += f" for {counted(patch.rounds, 'round')}"
        words = [ground, *self.map.hazards_on([square]), "under fog" * (square in self.map.fog)]
        if who := self.on_square.get(square):
            words += who.label, *who.words
        return list(filter(None, words))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, Ink.INK.color())
        pictured = bool(self.map.picture and self._paint_picture(painter, self.map.picture))
        if self._lining_up:
            self._paint_bright_grid(painter)
            return
        self._paint_terrain(painter, QRectF(rect), pictured)
        paint_hazards(self.map.hazard_squares, SIDE, painter)
        painter.setFont(theme.BODY.font)
        for patch in self.map.patches:
            corner = rect_of(patch.square).adjusted(SIDE - 17, 1, -1, 17 - SIDE)
            painter.fillRect(corner, Ink.PANEL.color())
            painter.setPen(Ink.TEXT.color())
            painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, str(patch.rounds))
        with theme.dark() if pictured else nullcontext():
            self._paint_fog(painter)

    def _repaint_the_ground(self) -> None:
        for view in self.views():
            view.resetCachedContent()
            view.viewport().update()

    def _paint_picture(self, painter: QPainter, picture: MapPicture) -> bool:
        area = QRectF(
            *(SIDE * e for e in (picture.left, picture.top, picture.width, picture.height))
        )
        pixels = (
            max(area.width(), area.height()) * self._scale * painter.device().devicePixelRatioF()
        )
        # Only powers of two, or zooming would fill the cache with copies of one huge picture.
        side = min(_FINEST_PICTURE, 2 ** math.ceil(math.log2(max(pixels, 1))))
        self.picture = picture_cache().image(picture.file, QSize(side, side))
        if self.picture:
            painter.save()
            painter.setClipRect(self.whole, Qt.ClipOperation.IntersectClip)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area, self.picture)
            painter.restore()
        return bool(self.picture)

    def _paint_terrain(self, painter: QPainter, exposed: QRectF, pictured: bool) -> None:
        """Only around what is exposed, which after an uncovering is one room."""
        near = (exposed.adjusted(-SIDE, -SIDE, SIDE, SIDE) & self.whole).toAlignedRect()
        left, top, right, bottom = (
            each // SIDE for each in (near.left(), near.top(), near.right(), near.bottom())
        )
        if rows := [row[left : right + 1] for row in self.map.ground.rows[top : bottom + 1]]:
            painter.save()
            painter.translate(left * SIDE, top * SIDE)
            paint_ground(rows, SIDE, painter, pictured)
            painter.restore()

    def _paint_bright_grid(self, painter: QPainter) -> None:
        with theme.dark():
            painter.setPen(QPen(Ink.SELECTION.color(0.8), 1 / self._scale))
        painter.drawLines(grid_lines(*self.map.size, SIDE))

    def _paint_fog(self, painter: QPainter) -> None:
        """Hatched as well as dimmed, so that it shows on the darkest picture."""
        boxes = boxes_of(self.map.fog)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)  # or boxes show seams
        painter.setPen(Qt.PenStyle.NoPen)
        hatching = QBrush(Ink.TEXT.color(0.13), Qt.BrushStyle.BDiagPattern)
        for brush in QBrush(Ink.INK.color(0.62)), hatching:
            painter.setBrush(brush)
            painter.drawRects(boxes)
        painter.restore()


def _scenery(battle_map: BattleMap) -> object:
    return battle_map.rows, battle_map.patches, battle_map.hazards, battle_map.picture
