"""The GM's small copy of the players' screen."""

from PySide6.QtCore import QSize, Qt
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
from ui.theme import Ink


class Preview(QWidget):
    """Paints the display's own screen, so that it cannot show anything else."""

    def __init__(self, display: DisplayWindow) -> None:
        super().__init__()
        self._display = display
        self._picture = QPixmap()
        self.setAccessibleName("What the players see")
        display.changed.connect(self._forget)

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

    def _forget(self) -> None:
        self._picture = QPixmap()
        self.update()

    def _render(self, pixels: QSize) -> None:
        if pixels.isEmpty() or self._picture.size() == pixels:
            return
        stage, self._picture = self._display.stage, QPixmap(pixels)
        with QPainter(self._picture) as painter:
            painter.scale(
                pixels.width() / stage.size.width(), pixels.height() / stage.size.height()
            )
            self._display.paint_screen(painter)
