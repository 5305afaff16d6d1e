"""Handles the mouse, the keyboard and tooltips for a sketch's hit regions."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
)
from PySide6.QtWidgets import QToolTip, QWidget

from ui.paint.sketch import HitRegion
from ui.theme import Ink
from ui.widgets.actions import pop_up
from ui.widgets.labels import tip
from ui.widgets.tab_order import BY_TAB

Finder = Callable[[QPointF | None], Sequence[HitRegion]]
"""The hit regions near a point, or all of them, in the surface's coordinates."""

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_CLIMBS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_ENDS: dict[int, int] = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: -1}
_ACTING = Qt.Key.Key_Space, Qt.Key.Key_Menu, Qt.Key.Key_F10


class Pointer(QObject):
    """Arrow keys move among the regions, Space clicks, and the menu key opens a region's menu."""

    moved = Signal(object)
    """Keyboard focus has moved to this region."""

    def __init__(self, surface: QWidget, find: Finder, owner: QWidget | None = None) -> None:
        """`owner` takes the focus, if the surface is only its viewport."""
        super().__init__(surface)
        self.surface = surface
        self.revision = 0
        """Increases whenever the regions may have changed."""
        self._owner = owner or surface
        self._find = find
        self._hovered: QRectF | None = None
        self._place, self._name = 0, ""
        self._pressed = ""
        surface.setMouseTracking(True)
        surface.installEventFilter(self)

    @property
    def focused(self) -> HitRegion | None:
        """The focused region. It is tracked by name, or by index if that name is gone."""
        regions = self._active()
        namesakes = [at for at, region in enumerate(regions) if region.name == self._name]
        place = min(namesakes, key=lambda at: abs(at - self._place), default=self._place)
        return regions[min(place, len(regions) - 1)] if regions else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.MouseMove if isinstance(event, QMouseEvent):
                region = self._at(event.position(), lambda each: each.active)
                self._hover(region.rect if region else None)
            case QEvent.Type.Leave | QEvent.Type.Wheel:
                self._hover(None)
            case QEvent.Type.MouseButtonPress if isinstance(event, QMouseEvent):
                self._press(event)
                return True
            case QEvent.Type.MouseButtonDblClick if isinstance(event, QMouseEvent):
                # Elsewhere, a double click must not spend twice, nor take back the first.
                region = self._at(event.position(), lambda each: each.active)
                if region and region.counts_each_click and region.name == self._pressed:
                    self._press(event)
                return True
            case QEvent.Type.ToolTip if isinstance(event, QHelpEvent):
                region = self._at(QPointF(event.pos()), lambda each: bool(each.tip))
                area = (region.rect if region else QRectF()).toRect()
                QToolTip.showText(
                    event.globalPos(), tip(region.tip if region else ""), self.surface, area
                )
                return True
        return False

    def key(self, event: QKeyEvent) -> bool:
        regions, region, key = self._active(), self.focused, event.key()
        if region is None:
            return False
        if key in _STEPS:
            region = regions[(regions.index(region) + _STEPS[key]) % len(regions)]
        elif key in _CLIMBS:
            region = _in_next_line(regions, region, _CLIMBS[key])
        elif key in _ENDS:
            region = regions[_ENDS[key]]
        elif key not in _ACTING:
            return False
        self._place, self._name = regions.index(region), region.name
        self.surface.update()
        if key in _ACTING:
            QToolTip.hideText()
        if key == Qt.Key.Key_Space:
            self.activate(region)
        elif key in _ACTING:
            self.open_menu(region)
        else:
            self.moved.emit(region)
            self._announce()
        return True

    def arrive(self, event: QFocusEvent) -> None:
        self.surface.update()
        if event.reason() in BY_TAB and (region := self.focused):
            self.moved.emit(region)
            QTimer.singleShot(0, self, self._announce)  # after Qt announces the widget itself

    def _announce(self) -> None:
        """Shows the focused region's tooltip, and announces it to a screen reader."""
        region = self.focused
        # Focus also moves as the window closes, and a tooltip then would keep the program running.
        if region is None or not self.surface.isVisible():
            return
        # Beside it, since below it are the rows that the arrows are heading for.
        beside = self.surface.mapToGlobal(region.rect.topRight().toPoint())
        QToolTip.showText(beside, tip(region.tip), self.surface)
        if QAccessible.isActive() and (
            part := QAccessible.queryAccessibleInterface(self._owner).focusChild()
        ):
            QAccessible.updateAccessibility(QAccessibleEvent(part, QAccessible.Event.Focus))

    def activate(self, region: HitRegion) -> None:
        if region.click:
            region.click()
        else:
            self.open_menu(region)

    def open_menu(self, region: HitRegion, at: QPointF | None = None) -> None:
        if region.menu:
            corner = self.surface.mapToGlobal(at or region.rect.bottomLeft())
            pop_up(self.surface, region.menu(), corner.toPoint())

    def paint(self, painter: QPainter) -> None:
        self.revision += 1
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._hovered:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Ink.TEXT.color(0.08))
            painter.drawRoundedRect(self._hovered, 6, 6)
        if self._owner.hasFocus():
            region = self.focused
            ring = region.rect if region else QRectF(self.surface.rect())
            painter.setPen(QPen(Ink.TEXT.color(), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(ring.adjusted(1, 1, -1, -1), 6, 6)

    def _active(self) -> list[HitRegion]:
        return [region for region in self._find(None) if region.active]

    def _at(self, point: QPointF, wanted: Callable[[HitRegion], bool]) -> HitRegion | None:
        under = (region for region in reversed(self._find(point)) if region.rect.contains(point))
        return next(filter(wanted, under), None)

    def _hover(self, rect: QRectF | None) -> None:
        if rect == self._hovered:
            return
        for area in filter(None, (self._hovered, rect)):
            self.surface.update(area.toAlignedRect())
        self._hovered = rect
        self.surface.setCursor(
            Qt.CursorShape.PointingHandCursor if rect else Qt.CursorShape.ArrowCursor
        )

    def _press(self, event: QMouseEvent) -> None:
        point = event.position()
        if event.button() == Qt.MouseButton.RightButton:
            if region := self._at(point, lambda each: each.menu is not None):
                self.open_menu(region, point)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._hover(None)
            if region := self._at(point, lambda each: each.active):
                self._pressed = region.name
                self.activate(region)


def _in_next_line(regions: Sequence[HitRegion], start: HitRegion, direction: int) -> HitRegion:
    def ahead(region: HitRegion) -> float:
        return (region.rect.center().y() - start.rect.center().y()) * direction

    beyond = (region for region in regions if ahead(region) > 8)
    return min(
        beyond, key=lambda s: ahead(s) + abs(s.rect.left() - start.rect.left()), default=start
    )
