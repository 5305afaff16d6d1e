"""A widget that shows one sketch."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from ui.paint.picture_cache import LatePictures
from ui.paint.pointer import Pointer
from ui.paint.repainting import changes, clip_for, region_of
from ui.paint.sketch import HitRegion, Sketch
from ui.widgets.revealing import bring_into_sight


class Canvas(QWidget):
    _outdated = Signal()

    def __init__(self, name: str, draw: Callable[[Sketch], None], grows: bool = False) -> None:
        """With `grows`, the drawing sets the widget's height rather than filling it."""
        super().__init__()
        self.setAccessibleName(name)
        self._draw = draw
        self._grows = grows
        self._sketch: Sketch | None = None
        self._on_screen: Sketch | None = None
        """None if that is not known."""
        self._state: object = None
        # Queued, so that it is drawn once for an action, when all that it shows has changed.
        self._outdated.connect(self._repaint_changes, Qt.ConnectionType.QueuedConnection)
        self.pointer = Pointer(self, self.regions)
        self.pointer.moved.connect(self._bring_into_view)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._late_pictures = LatePictures(self)
        self._late_pictures.arrived.connect(self._show_pictures)

    @property
    def sketch(self) -> Sketch:
        if self._sketch is None or self._sketch.width != self.width():
            self._sketch = Sketch(self.width(), 0 if self._grows else self.height())
            self._draw(self._sketch)
        return self._sketch

    def regions(self, near: QPointF | None = None) -> Sequence[HitRegion]:
        return self.sketch.regions

    def read_aloud(self) -> list[HitRegion]:
        return self.sketch.read_aloud()

    def redraw(self) -> None:
        self._sketch = None
        if self._grows:
            self.setFixedHeight(round(self.sketch.height))
        self.pointer.revision += 1
        self._outdated.emit()

    def follow(self, *state: object) -> None:
        """Redraws only if what the drawing depends on has changed."""
        if state != self._state:
            self._state = state
            self.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.sketch is not self._on_screen:
            self._on_screen = None
        with self._late_pictures.watching(), QPainter(self) as painter:
            if event.region() != QRegion(self.rect()):
                painter.setClipRegion(clip_for(event.region()))
            self.sketch.paint(painter)
            self.pointer.paint(painter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.pointer.key(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointer.arrive(event)

    def _repaint_changes(self) -> None:
        was, self._on_screen = self._on_screen, self.sketch if self.isVisible() else None
        if was and self._on_screen and not self.hasFocus():  # or the focus ring may have moved
            self.update(region_of(changes(was.strokes, self._on_screen.strokes), QTransform()))
        else:
            self.update()

    def _show_pictures(self) -> None:
        self.update()

    def _bring_into_view(self, region: HitRegion) -> None:
        bring_into_sight(self, region.rect.toAlignedRect())
