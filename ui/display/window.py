"""The players' window."""

import sys

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRegion,
    QResizeEvent,
    QScreen,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from tracker.engine.public_view import PublicView
from ui import text_size
from ui.display.cover import Cover, paint_cover
from ui.display.map_ground import FoggedPicture
from ui.display.stage import Stage
from ui.paint.picture_cache import LatePictures
from ui.paint.repainting import clip_for, region_of
from ui.paint.strokes import EVERYWHERE

_ENTRANCE_MS = 450
_FADE_MS = 350
_WINDOWED = QSize(960, 540)
_SMALLEST = QSize(480, 270)

AVOIDS_FULL_SCREEN = sys.platform == "darwin"
"""There it makes a Space, which stays black once hidden, and can black out the GM's monitor."""
_Flag = Qt.WindowType
_FLAGS = _Flag.Window | _Flag.WindowDoesNotAcceptFocus
_WITHOUT_FULL_SCREEN_BUTTON = (
    _Flag.CustomizeWindowHint | _Flag.WindowTitleHint | _Flag.WindowCloseButtonHint
)


class DisplayWindow(QWidget):
    changed = Signal()
    outdated = Signal(object)
    """With the rectangles of the stage that need painting again."""
    closed = Signal()

    def __init__(self) -> None:
        super().__init__(None, _FLAGS)
        self.setWindowTitle("Dreadsheet: for the players")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(_SMALLEST / text_size.factor())
        self.resize(_WINDOWED / text_size.factor())
        self.animated = True
        self.stage = Stage(None, _WINDOWED)
        self.entrance = QVariantAnimation(self)
        self.entrance.setStartValue(0.0)
        self.entrance.setEndValue(1.0)
        self.entrance.setDuration(_ENTRANCE_MS)
        self.entrance.setEasingCurve(QEasingCurve.Type.OutBack)
        self.entrance.valueChanged.connect(self._repaint_entrance)
        self.entrance.stateChanged.connect(self._repaint_entrance)
        self.cover: Cover | None = None
        """The curtain or a big moment's card, in place of the stage."""
        self._fading = QPixmap()
        self.fade = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_FADE_MS)
        self.fade.valueChanged.connect(self._repaint)
        self.fade.finished.connect(self._end_fade)
        self._late_pictures = LatePictures(self)
        self._late_pictures.arrived.connect(self._show_pictures)

    def show_view(self, view: PublicView | None) -> None:
        """None while the curtain is down, so that the window then holds nothing of the table."""
        was = self.stage.view
        if view and was and view.announcement != was.announcement:
            self.entrance.stop()
            if self.animated and self.isVisible():
                self.entrance.start()
        self._set_stage(replace(self.stage, view=view))

    def show_map_picture(self, picture: FoggedPicture | None) -> None:
        self._set_stage(replace(self.stage, map_picture=picture))

    def show_cover(self, cover: Cover | None, gently: bool = False) -> None:
        if cover == self.cover:
            return
        self._end_fade()
        if gently and self.animated and self.isVisible():
            self._fading = self.grab()
            self.fade.start()
        self.cover = cover
        self._report([EVERYWHERE])

    def paint_screen(self, painter: QPainter, entrance: float = 1.0) -> None:
        """At the stage's size."""
        if self.cover:
            paint_cover(painter, self.cover, self.stage.size)
        else:
            self.stage.paint(painter, entrance)

    def set_scale(self, scale: float) -> None:
        self._set_stage(replace(self.stage, scale=scale))

    @property
    def is_frameless(self) -> bool:
        return _Flag.FramelessWindowHint in self.windowFlags()

    def fill(self, screen: QScreen) -> None:
        if AVOIDS_FULL_SCREEN:
            self.setWindowFlags(_FLAGS | _Flag.FramelessWindowHint | _Flag.NoDropShadowWindowHint)
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())  # the screen alone does not move it
        if not AVOIDS_FULL_SCREEN:  # showFullScreen would also ask for the keyboard
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def make_ordinary(self) -> None:
        if AVOIDS_FULL_SCREEN:
            self.setWindowFlags(_FLAGS | _WITHOUT_FULL_SCREEN_BUTTON)
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.resize(_WINDOWED / text_size.factor())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_stage(replace(self.stage, size=self.size() * text_size.factor()))

    def paintEvent(self, event: QPaintEvent) -> None:
        running = self.entrance.state() is QVariantAnimation.State.Running
        with self._late_pictures.watching(event.region()), QPainter(self) as painter:
            painter.setClipRegion(clip_for(event.region()))
            painter.setTransform(self._from_stage)
            self.paint_screen(painter, self.entrance.currentValue() if running else 1)
            if not self._fading.isNull():
                painter.resetTransform()
                painter.setOpacity(self.fade.currentValue())
                painter.drawPixmap(self.rect(), self._fading)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """For a window dragged across by hand, where the system will not place it."""
        if not AVOIDS_FULL_SCREEN:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        elif self.is_frameless:
            middle = self.geometry().center()
            self.make_ordinary()
            self.move(middle - self.rect().center())
            self.show()
        else:
            self.fill(self.screen())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _set_stage(self, stage: Stage) -> None:
        if stage != self.stage:
            was, self.stage = self.stage, stage
            if self.cover:
                self._report([] if stage.size == was.size else [EVERYWHERE])
            else:
                self._end_fade()  # a card that is fading away may have just become a secret
                self._report(stage.changes_since(was))

    def _report(self, patches: list[QRectF]) -> None:
        self.update(region_of(patches, self._from_stage))
        self.outdated.emit(patches)
        self.changed.emit()

    @property
    def _from_stage(self) -> QTransform:
        """Qt enlarges every window by the GM's text size, which is not meant for the players."""
        size = self.stage.size
        return QTransform.fromScale(self.width() / size.width(), self.height() / size.height())

    def _end_fade(self) -> None:
        self.fade.stop()
        if not self._fading.isNull():
            self._fading = QPixmap()
            self.update()

    def _show_pictures(self, lacking: QRegion) -> None:
        self.update(lacking)

    def _repaint_entrance(self) -> None:
        if not self.cover:
            self.update(region_of([self.stage.entrance_area], self._from_stage))

    def _repaint(self) -> None:
        self.update()
