"""Gives the spots of a sketch their mouse, keyboard and tooltips."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from ui.theme import Ink
from ui.widgets.actions import pop_up
from ui.widgets.plain import tip
from ui.widgets.sketch import Spot

Finder = Callable[[QPointF | None], Sequence[Spot]]
"""The spots near a point, or all of them, in the surface's coordinates."""

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_CLIMBS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Pointer(QObject):
    """Arrow keys move among the spots, Space clicks, and the menu key opens a spot's menu."""

    def __init__(self, surface: QWidget, find: Finder) -> None:
        super().__init__(surface)
        self._surface = surface
        self._find = find
        self._hovered: QRectF | None = None
        self._cursor = 0
        surface.setMouseTracking(True)
        surface.installEventFilter(self)

    @property
    def focused(self) -> Spot | None:
        spots = self._active()
        return spots[min(self._cursor, len(spots) - 1)] if spots else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.MouseMove if isinstance(event, QMouseEvent):
                spot = self._at(event.position(), lambda each: each.active)
                self._hover(spot.rect if spot else None)
            case QEvent.Type.Leave | QEvent.Type.Wheel:
                self._hover(None)
            case QEvent.Type.MouseButtonPress if isinstance(event, QMouseEvent):
                self._press(event)
                return True
            case QEvent.Type.MouseButtonDblClick:
                return True  # a double click must not spend twice, nor take back the first
            case QEvent.Type.ToolTip if isinstance(event, QHelpEvent):
                spot = self._at(QPointF(event.pos()), lambda each: bool(each.tip))
                area = (spot.rect if spot else QRectF()).toRect()
                QToolTip.showText(
                    event.globalPos(), tip(spot.tip if spot else ""), self._surface, area
                )
                return True
        return False

    def key(self, event: QKeyEvent) -> bool:
        spots, spot, key = self._active(), self.focused, event.key()
        if spot is None:
            return False
        if key in _STEPS:
            self._cursor = (spots.index(spot) + _STEPS[key]) % len(spots)
        elif key in _CLIMBS:
            self._cursor = spots.index(_in_next_line(spots, spot, _CLIMBS[key]))
        elif key == Qt.Key.Key_Space:
            self._activate(spot)
        elif key in (Qt.Key.Key_Menu, Qt.Key.Key_F10):
            self._open_menu(spot, spot.rect.bottomLeft().toPoint())
        else:
            return False
        self._surface.update()
        return True

    def paint(self, painter: QPainter, has_focus: bool) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._hovered:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Ink.TEXT.color(0.08))
            painter.drawRoundedRect(self._hovered, 6, 6)
        if has_focus and (spot := self.focused):
            painter.setPen(QPen(Ink.TEXT.color(), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(spot.rect.adjusted(1, 1, -1, -1), 6, 6)

    def _active(self) -> list[Spot]:
        return [spot for spot in self._find(None) if spot.active]

    def _at(self, point: QPointF, wanted: Callable[[Spot], bool]) -> Spot | None:
        under = (spot for spot in reversed(self._find(point)) if spot.rect.contains(point))
        return next(filter(wanted, under), None)

    def _hover(self, rect: QRectF | None) -> None:
        if rect == self._hovered:
            return
        for area in filter(None, (self._hovered, rect)):
            self._surface.update(area.toAlignedRect())
        self._hovered = rect
        self._surface.setCursor(
            Qt.CursorShape.PointingHandCursor if rect else Qt.CursorShape.ArrowCursor
        )

    def _press(self, event: QMouseEvent) -> None:
        point = event.position()
        if event.button() == Qt.MouseButton.RightButton:
            if spot := self._at(point, lambda each: each.menu is not None):
                self._open_menu(spot, point.toPoint())
        elif event.button() == Qt.MouseButton.LeftButton:
            self._hover(None)
            if spot := self._at(point, lambda each: each.active):
                self._activate(spot)

    def _activate(self, spot: Spot) -> None:
        if spot.click:
            spot.click()
        else:
            self._open_menu(spot, spot.rect.bottomLeft().toPoint())

    def _open_menu(self, spot: Spot, at: QPoint) -> None:
        if spot.menu:
            pop_up(self._surface, spot.menu(), self._surface.mapToGlobal(at))


def _in_next_line(spots: Sequence[Spot], start: Spot, direction: int) -> Spot:
    def ahead(spot: Spot) -> float:
        return (spot.rect.center().y() - start.rect.center().y()) * direction

    beyond = (spot for spot in spots if ahead(spot) > 8)
    return min(
        beyond, key=lambda s: ahead(s) + abs(s.rect.left() - start.rect.left()), default=start
    )
