"""A view that keeps the whole map in sight until it is zoomed, and its coordinates always."""

import math

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from tracker.model.grid import column_name
from ui import theme
from ui.keymap import ActionId
from ui.map.geometry import SIDE
from ui.map.scene import MapScene
from ui.theme import Ink
from ui.widgets.actions import Action, Items

_LARGEST_ZOOM = 5.0
_LEFT, _TOP, _EDGE = 26, 18, 4
"""The room for the rows' numbers and the columns' letters, and at the other two sides."""
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class ZoomingView(QGraphicsView):
    def __init__(self) -> None:
        super().__init__()
        self._fitted = True
        self.map_scene = MapScene(self)
        self.setScene(self.map_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.map_scene.resized.connect(self.fit)

    def sizeHint(self) -> QSize:
        return QSize(200, 140)  # not the scene's size, which would make the page scroll

    @property
    def in_sight(self) -> QRectF:
        """The part of the map that shows, in the scene's units."""
        inside = self.viewport().rect().adjusted(_LEFT, _TOP, 0, 0)
        return self.mapToScene(inside).boundingRect() & self.map_scene.whole

    def bring_into_view(self, rect: QRectF) -> None:
        self.ensureVisible(rect, _LEFT, _TOP)

    def pan(self, by: QPoint) -> None:
        for bar, step in (self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y()):
            bar.setValue(bar.value() - step)

    def zooming(self) -> Items:
        return [
            Action("Zoom in", self.zoom_in, ActionId.ZOOM_IN),
            Action("Zoom out", self.zoom_out, ActionId.ZOOM_OUT),
            Action("Show the whole map", self.fit, ActionId.WHOLE_MAP),
        ]

    def fit(self) -> None:
        self._fitted = True
        self._set_scale(self._fitting_scale())

    def zoom_in(self) -> None:
        self.zoom(1.25)

    def zoom_out(self) -> None:
        self.zoom(0.8)

    def zoom(self, factor: float, at: QPoint | None = None) -> None:
        """What lies under `at` stays there."""
        at, least = at or self.viewport().rect().center(), self._fitting_scale()
        anchor, wanted = self.mapToScene(at), min(self.transform().m11() * factor, _LARGEST_ZOOM)
        self._fitted = wanted <= least
        self._set_scale(max(wanted, least))
        self.pan(at - self.mapFromScene(anchor))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.map_scene.late_pictures.watching():
            super().paintEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0015 ** event.angleDelta().y(), event.position().toPoint())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self.map_scene.paint_anew()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # the coordinates must not move with the rest

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Letters above the map and numbers to its left, or along the view's edges when zoomed."""
        to_view = self.viewportTransform()
        exposed, whole = to_view.mapRect(QRectF(rect)), to_view.mapRect(self.map_scene.whole)
        left, top = max(whole.left() - _LEFT, 0), max(whole.top() - _TOP, 0)
        across = QRectF(left, top, whole.right() - left, _TOP - 1)
        down = QRectF(left, top, _LEFT - 1, whole.bottom() - top)
        side, (columns, rows) = SIDE * to_view.m11(), self.map_scene.map.size
        painter.save()
        painter.resetTransform()
        painter.setFont(theme.SMALL.font)
        painter.setPen(Ink.MUTED.color())
        if across.intersects(exposed):
            painter.fillRect(across, Ink.INK.color())
            for x in range(0, columns, math.ceil((19 if columns > 26 else 13) / side)):
                cell = QRectF(whole.left() + x * side, top, side, _TOP)
                if cell.center().x() > down.right() and cell.adjusted(-9, 0, 9, 0).intersects(
                    exposed
                ):
                    painter.drawText(cell, _CENTRED, column_name(x))
        if down.intersects(exposed):
            painter.fillRect(down.adjusted(0, _TOP - 1, 0, 0), Ink.INK.color())
            for y in range(0, rows, math.ceil(13 / side)):
                cell = QRectF(left, whole.top() + y * side, _LEFT, side)
                if cell.center().y() > across.bottom() and cell.adjusted(0, -9, 0, 9).intersects(
                    exposed
                ):
                    painter.drawText(cell, _CENTRED, str(y + 1))
        painter.restore()

    def _fitting_scale(self) -> float:
        room, whole = self.viewport().size(), self.map_scene.whole
        across, down = room.width() - _LEFT - _EDGE - 2, room.height() - _TOP - _EDGE - 2
        return min(max(across, 1) / whole.width(), max(down, 1) / whole.height(), _LARGEST_ZOOM)

    def _set_scale(self, scale: float) -> None:
        margins = (each / scale for each in (-_LEFT, -_TOP, _EDGE, _EDGE))
        self.setSceneRect(self.map_scene.whole.adjusted(*margins))
        self.setTransform(QTransform.fromScale(scale, scale))
        self.map_scene.follow_zoom(scale)
        self.resetCachedContent()
