"""The GM's small copy of the players' screen."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QRegion,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from ui.display.window import DisplayWindow
from ui.paint.picture_cache import LatePictures
from ui.paint.repainting import fewer, region_of
from ui.paint.strokes import EVERYWHERE
from ui.theme import Ink


class Preview(QWidget):
    """Paints the display's own screen, so that it cannot show anything else."""

    def __init__(self, display: DisplayWindow) -> None:
        super().__init__()
        self._display = display
        self._picture = QPixmap()
        self._outdated: list[QRectF] = []
        self._lacking = QRegion()
        """Pixels that were painted without a picture which has come since."""
        self._late_pictures = LatePictures(self)
        self._late_pictures.arrived.connect(self._show_pictures)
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
        if patches:
            self._outdated = [*fewer([*self._outdated, *patches])]
            self.update()

    def _show_pictures(self, lacking: QRegion) -> None:
        self._lacking |= lacking
        self.update()

    def _render(self, pixels: QSize) -> None:
        if self._picture.size() != pixels:
            self._picture, self._outdated = QPixmap(pixels), [EVERYWHERE]
        stage = self._display.stage.size
        shrunk = QTransform.fromScale(
            pixels.width() / stage.width(), pixels.height() / stage.height()
        )
        area = (region_of(self._outdated, shrunk) | self._lacking) & self._picture.rect()
        self._outdated, self._lacking = [], QRegion()
        if area.isEmpty():
            return
        with self._late_pictures.watching(area), QPainter(self._picture) as painter:
            painter.setClipRegion(area)
            painter.setTransform(shrunk)
            self._display.paint_screen(painter)
