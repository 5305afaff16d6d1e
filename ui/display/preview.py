"""The GM's small copy of the players' screen."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from ui.display.window import DisplayWindow
from ui.paint.repainting import joined, region_of
from ui.paint.strokes import EVERYWHERE
from ui.theme import Ink


class Preview(QWidget):
    """Paints the display's own screen, so that it cannot show anything else."""

    def __init__(self, display: DisplayWindow) -> None:
        super().__init__()
        self._display = display
        self._picture = QPixmap()
        self._outdated: list[QRectF] = []
        self.setAccessibleName("What the players see")
        display.outdated.connect(self._note)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._display.stage.size.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        self._render(size * self.devicePixelRatioF())
        outline = QPainterPath()
        outline.addRoundedRect(0.5, 0.5, size.width() - 1, size.height() - 1, 6, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            picture, ratio = QBrush(self._picture), 1 / self.devicePixelRatioF()
            picture.setTransform(QTransform.fromScale(ratio, ratio))
            painter.fillPath(outline, picture)
            painter.strokePath(outline, Ink.LINE.color())

    def _note(self, patches: list[QRectF]) -> None:
        self._outdated = [joined([*self._outdated, *patches])] if self._outdated else patches
        self.update()

    def _render(self, pixels: QSize) -> None:
        if self._picture.size() != pixels:
            self._picture, self._outdated = QPixmap(pixels), [EVERYWHERE]
        if pixels.isEmpty() or not self._outdated:
            return
        patches, self._outdated, stage = self._outdated, [], self._display.stage.size
        shrunk = QTransform.fromScale(
            pixels.width() / stage.width(), pixels.height() / stage.height()
        )
        with QPainter(self._picture) as painter:
            painter.setClipRegion(region_of(patches, shrunk))
            painter.setTransform(shrunk)
            self._display.paint_screen(painter)
