"""The players' window, and the GM's small copy of it."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from tracker.core.public import PublicView
from ui.display.stage import Stage
from ui.theme import Ink

_ENTRANCE_MS = 450
_WINDOWED = QSize(960, 540)


class DisplayWindow(QWidget):
    changed = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setWindowTitle("Dreadsheet: for the players")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(480, 270)
        self.resize(_WINDOWED)
        self.animated = True
        self.backdrop: QImage | None = None
        self.stage = Stage(None, _WINDOWED)
        self.entrance = QVariantAnimation(self)
        self.entrance.setStartValue(0.0)
        self.entrance.setEndValue(1.0)
        self.entrance.setDuration(_ENTRANCE_MS)
        self.entrance.setEasingCurve(QEasingCurve.Type.OutBack)
        self.entrance.valueChanged.connect(self._repaint)

    def show_view(self, view: PublicView | None) -> None:
        """None lowers the curtain."""
        was = self.stage.view
        if view and was and view.spotlight != was.spotlight:
            self.entrance.stop()
            if self.animated and self.isVisible():
                self.entrance.start()
        self._set_stage(replace(self.stage, view=view))

    def set_scale(self, scale: float) -> None:
        self._set_stage(replace(self.stage, scale=scale))

    def set_backdrop(self, picture: QImage | None) -> None:
        self.backdrop = picture
        self.update()
        self.changed.emit()

    def make_ordinary(self) -> None:
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.resize(_WINDOWED)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_stage(replace(self.stage, size=self.size()))

    def paintEvent(self, event: QPaintEvent) -> None:
        running = self.entrance.state() is QVariantAnimation.State.Running
        with QPainter(self) as painter:
            self.stage.paint(painter, self.backdrop, self.entrance.currentValue() if running else 1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """For a window dragged across by hand, where the system will not place it."""
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _set_stage(self, stage: Stage) -> None:
        if stage != self.stage:
            self.stage = stage
            self.update()
            self.changed.emit()

    def _repaint(self) -> None:
        self.update()


class Preview(QWidget):
    """Paints the display's own stage, so that it cannot show anything else."""

    def __init__(self, display: DisplayWindow) -> None:
        super().__init__()
        self._display = display
        self._picture: QPixmap | None = None
        self.setAccessibleName("What the players see")
        display.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self._picture = None
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture = None

    def paintEvent(self, event: QPaintEvent) -> None:
        stage = self._display.stage
        size = stage.size.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        if self._picture is None:
            self._picture = QPixmap(size * self.devicePixelRatioF())
            self._picture.setDevicePixelRatio(self.devicePixelRatioF())
            with QPainter(self._picture) as painter:
                painter.scale(
                    size.width() / stage.size.width(), size.height() / stage.size.height()
                )
                stage.paint(painter, self._display.backdrop)
        outline = QPainterPath()
        outline.addRoundedRect(0.5, 0.5, size.width() - 1, size.height() - 1, 6, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.drawPixmap(0, 0, self._picture)
            painter.setClipping(False)
            painter.strokePath(outline, Ink.LINE.color())
