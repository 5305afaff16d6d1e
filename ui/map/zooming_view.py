"""A view that keeps its whole scene in sight, until it is zoomed."""

from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from ui.keymap import ActionId
from ui.widgets.actions import Action, Items

_ZOOMS = 0.06, 3.0


class ZoomingView(QGraphicsView):
    def __init__(self) -> None:
        super().__init__()
        self._fitted = True
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def sizeHint(self) -> QSize:
        return QSize(200, 140)  # not the scene's size, which would make the page scroll

    def pan(self, by: QPoint) -> None:
        for bar, step in (self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y()):
            bar.setValue(bar.value() - step)

    def zooming(self) -> Items:
        return [
            Action("Zoom in", partial(self.zoom, 1.25), ActionId.ZOOM_IN),
            Action("Zoom out", partial(self.zoom, 0.8), ActionId.ZOOM_OUT),
            Action("Show the whole map", self.fit, ActionId.WHOLE_MAP),
        ]

    def fit(self) -> None:
        self._fitted = True
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)
        self.resetCachedContent()

    def zoom(self, factor: float, at: QPoint | None = None) -> None:
        """What lies under `at` stays there."""
        at, now = at or self.viewport().rect().center(), self.transform().m11()
        anchor, factor = self.mapToScene(at), min(max(now * factor, _ZOOMS[0]), _ZOOMS[1]) / now
        self._fitted = False
        self.scale(factor, factor)
        self.pan(at - self.mapFromScene(anchor))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0015 ** event.angleDelta().y(), event.position().toPoint())
