"""Shows a whole picture, with a circle that is moved over the part to be shown."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from tracker.model.picture import MOST_ZOOM, Portrait
from ui import theme
from ui.paint.picture_cache import picture_cache
from ui.paint.picture_decoding import cut
from ui.paint.pictures import paint_picture, paint_round
from ui.theme import Ink

ZOOM_STEP = 1.15

_HEIGHT = 250
_PREVIEW = 96
_PAD = 6
_STEP = 0.06
"""Of the circle's width, for one press of an arrow key."""
_ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_ZOOMS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
_SMOOTHLY = Qt.TransformationMode.SmoothTransformation
_VEIL = QColor(0, 0, 0, 150)


class Cropper(QWidget):
    changed = Signal()

    def __init__(self, portrait: Portrait | None) -> None:
        super().__init__()
        self.portrait = portrait
        self._grip = QPointF()
        self.setFixedHeight(_HEIGHT)
        self.setAccessibleName("The part shown")
        self.setAccessibleDescription("The arrow keys move it. Plus and minus zoom.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        picture_cache().ready.connect(self._show_picture)

    def fit_into(self, height: int) -> None:
        self.setFixedHeight(min(_HEIGHT, height))

    def show_portrait(self, portrait: Portrait | None) -> None:
        self.portrait = portrait
        self.update()
        self.changed.emit()

    def zoom_by(self, factor: float) -> None:
        """The middle of the circle stays where it is, as far as the edges allow."""
        if self.portrait and (circle := self.circle):
            least = min(1, self.portrait.zoom)  # an imported sprite comes with room around it
            zoom = min(MOST_ZOOM, max(least, round(self.portrait.zoom * factor, 3)))
            self.portrait = self.portrait.but(zoom=zoom)
            self._move_to(circle.center())

    @property
    def picture_area(self) -> QRectF | None:
        """None until the picture has been decoded, since only then is its shape known."""
        room = self._room
        size = (room.size() * self.devicePixelRatioF()).toSize()
        if not (self.portrait and (image := picture_cache().image(self.portrait.file, size))):
            return None
        fitted = QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        area = QRectF(QPointF(), fitted)
        area.moveCenter(room.center())
        return area

    @property
    def circle(self) -> QRectF | None:
        if not (self.portrait and (area := self.picture_area)):
            return None
        left, top, side = self.portrait.square(area.width(), area.height())
        return QRectF(left, top, side, side).translated(area.topLeft())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen((Ink.TEXT if self.hasFocus() else Ink.LINE).color())
            painter.setBrush(Ink.INK.color())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            if self.portrait and (area := self.picture_area) and (circle := self.circle):
                paint_picture(painter, self._room, self.portrait.file)
                outside = QPainterPath()
                outside.addRect(area)
                outside.addEllipse(circle)
                painter.fillPath(outside, _VEIL)
                painter.setPen(QPen(QColor("white"), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(circle)
            else:
                painter.setFont(theme.BODY.font)
                painter.setPen(Ink.MUTED.color())
                painter.drawText(self._room, Qt.AlignmentFlag.AlignCenter, self._excuse)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press outside the circle brings it there."""
        if circle := self.circle:
            inside = circle.contains(event.position())
            self._grip = circle.center() - event.position() if inside else QPointF()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_to(event.position() + self._grip)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120))

    def event(self, event: QEvent) -> bool:
        """Keeps plus and minus from zooming the map behind the sheet."""
        asking = event.type() == QEvent.Type.ShortcutOverride
        if asking and isinstance(event, QKeyEvent) and event.key() in _ZOOMS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ZOOMS:
            self.zoom_by(ZOOM_STEP ** _ZOOMS[event.key()])
        elif event.key() in _ARROWS and (circle := self.circle):
            self._move_to(circle.center() + _ARROWS[event.key()] * circle.width() * _STEP)
        else:
            event.ignore()

    @property
    def _room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_PAD, _PAD, -_PAD, -_PAD)

    @property
    def _excuse(self) -> str:
        if not self.portrait:
            return "Choose a picture below, or drop or paste one."
        fault = picture_cache().fault(self.portrait.file)
        return f"It cannot be shown: {fault}." if fault else ""

    def _move_to(self, middle: QPointF) -> None:
        if not (self.portrait and (area := self.picture_area) and (circle := self.circle)):
            return
        side = circle.width()
        corner = middle - area.topLeft() - QPointF(side, side) / 2
        across = _share(corner.x(), area.width() - side, self.portrait.across)
        down = _share(corner.y(), area.height() - side, self.portrait.down)
        self.show_portrait(self.portrait.but(across=across, down=down))

    def _show_picture(self) -> None:
        self.update()


class CropPreview(QWidget):
    """The portrait as it will look. It is cut from the whole, so dragging decodes nothing."""

    def __init__(self, cropper: Cropper, name: str) -> None:
        super().__init__()
        self._cropper, self._name = cropper, name
        self.setFixedSize(_PREVIEW, _PREVIEW)
        cropper.changed.connect(self._follow)
        picture_cache().ready.connect(self._follow)

    def paintEvent(self, event: QPaintEvent) -> None:
        portrait, whole = self._cropper.portrait, QRectF(self.rect())
        pixels = round(_PREVIEW * self.devicePixelRatioF())
        side = pixels * MOST_ZOOM
        image = picture_cache().image(portrait.file, QSize(side, side), True) if portrait else None
        if portrait and image:
            image = cut(image, portrait).scaledToWidth(pixels, _SMOOTHLY)
        with QPainter(self) as painter:
            paint_round(painter, whole, image, self._name)

    def _follow(self) -> None:
        self.update()


def _share(offset: float, slack: float, otherwise: float) -> float:
    return round(min(1, max(0, offset / slack)), 4) if slack > 0.5 else otherwise
