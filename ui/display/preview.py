"""The GM's small copy of the players' screen."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QImage,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QRegion,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from ui.display.stage import Stage
from ui.display.window import DisplayWindow
from ui.theme import Ink
from ui.widgets.damage import areas_of, region_of


class Preview(QWidget):
    """Paints the display's own stage, so that it cannot show anything else."""

    def __init__(self, display: DisplayWindow) -> None:
        super().__init__()
        self._display = display
        self._picture = QPixmap()
        self._pictured: Stage | None = None
        self._backdrop: QImage | None = None
        self.setAccessibleName("What the players see")
        display.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._display.stage.size.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        self._retouch(size * self.devicePixelRatioF())
        outline = QPainterPath()
        outline.addRoundedRect(0.5, 0.5, size.width() - 1, size.height() - 1, 6, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            picture, ratio = QBrush(self._picture), 1 / self.devicePixelRatioF()
            picture.setTransform(QTransform.fromScale(ratio, ratio))
            painter.fillPath(outline, picture)
            painter.strokePath(outline, Ink.LINE.color())

    def _retouch(self, pixels: QSize) -> None:
        stage, backdrop, earlier = self._display.stage, self._display.backdrop, self._pictured
        if self._picture.size() != pixels or backdrop is not self._backdrop:
            self._picture, earlier = QPixmap(pixels), None
        self._pictured, self._backdrop = stage, backdrop
        if stage is earlier or pixels.isEmpty():
            return
        shrunk = QTransform.fromScale(
            pixels.width() / stage.size.width(), pixels.height() / stage.size.height()
        )
        with QPainter(self._picture) as painter:
            if earlier:
                painter.setClipRegion(_with_a_margin(shrunk.map(stage.changes_since(earlier))))
            painter.setTransform(shrunk)
            stage.paint(painter, backdrop)


def _with_a_margin(region: QRegion) -> QRegion:
    """Shrinking rounds to whole pixels."""
    return region_of(
        (left - 2, top - 2, right + 2, bottom + 2) for left, top, right, bottom in areas_of(region)
    )
