"""Gives the spots of a sketch their mouse, keyboard and tooltips."""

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

from ui.theme import Ink
from ui.widgets.actions import pop_up
from ui.widgets.plain import tip
from ui.widgets.sketch import Spot

Finder = Callable[[QPointF | None], Sequence[Spot]]
"""The spots near a point, or all of them, in the surface's coordinates."""

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_CLIMBS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_ENDS: dict[int, int] = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: -1}
_ACTING = Qt.Key.Key_Space, Qt.Key.Key_Menu, Qt.Key.Key_F10
_BY_KEY = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason


class Pointer(QObject):
    """Arrow keys move among the spots, Space clicks, and the menu key opens a spot's menu."""

    moved = Signal(object)
    """The keyboard has gone to this spot."""

    def __init__(self, surface: QWidget, find: Finder, owner: QWidget | None = None) -> None:
        """`owner` takes the focus, if the surface is only its viewport."""
        super().__init__(surface)
        self.surface = surface
        self.revision = 0
        """Rises whenever the spots may have changed."""
        self._owner = owner or surface
        self._find = find
        self._hovered: QRectF | None = None
        self._place, self._name = 0, ""
        surface.setMouseTracking(True)
        surface.installEventFilter(self)

    @property
    def focused(self) -> Spot | None:
        """It stays with the same spot as others come and go, or else in the same place."""
        spots = self._active()
        namesakes = [at for at, spot in enumerate(spots) if spot.name == self._name]
        place = min(namesakes, key=lambda at: abs(at - self._place), default=self._place)
        return spots[min(place, len(spots) - 1)] if spots else None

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
                    event.globalPos(), tip(spot.tip if spot else ""), self.surface, area
                )
                return True
        return False

    def key(self, event: QKeyEvent) -> bool:
        spots, spot, key = self._active(), self.focused, event.key()
        if spot is None:
            return False
        if key in _STEPS:
            spot = spots[(spots.index(spot) + _STEPS[key]) % len(spots)]
        elif key in _CLIMBS:
            spot = _in_next_line(spots, spot, _CLIMBS[key])
        elif key in _ENDS:
            spot = spots[_ENDS[key]]
        elif key not in _ACTING:
            return False
        self._place, self._name = spots.index(spot), spot.name
        self.surface.update()
        if key in _ACTING:
            QToolTip.hideText()
        if key == Qt.Key.Key_Space:
            self.activate(spot)
        elif key in _ACTING:
            self.open_menu(spot)
        else:
            self.moved.emit(spot)
            self._announce()
        return True

    def arrive(self, event: QFocusEvent) -> None:
        self.surface.update()
        if event.reason() in _BY_KEY and (spot := self.focused):
            self.moved.emit(spot)
            QTimer.singleShot(0, self, self._announce)  # after Qt has told of the widget itself

    def _announce(self) -> None:
        """Tells of the spot in focus: by its tooltip, and to a screen reader."""
        spot = self.focused
        if spot is None:
            return
        # Beside it, since below it are the rows that the arrows are heading for.
        beside = self.surface.mapToGlobal(spot.rect.topRight().toPoint())
        QToolTip.showText(beside, tip(spot.tip), self.surface)
        if QAccessible.isActive() and (
            part := QAccessible.queryAccessibleInterface(self._owner).focusChild()
        ):
            QAccessible.updateAccessibility(QAccessibleEvent(part, QAccessible.Event.Focus))

    def activate(self, spot: Spot) -> None:
        if spot.click:
            spot.click()
        else:
            self.open_menu(spot)

    def open_menu(self, spot: Spot, at: QPointF | None = None) -> None:
        if spot.menu:
            corner = self.surface.mapToGlobal(at or spot.rect.bottomLeft())
            pop_up(self.surface, spot.menu(), corner.toPoint())

    def paint(self, painter: QPainter) -> None:
        self.revision += 1
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._hovered:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Ink.TEXT.color(0.08))
            painter.drawRoundedRect(self._hovered, 6, 6)
        if self._owner.hasFocus():
            spot = self.focused
            ring = spot.rect if spot else QRectF(self.surface.rect())
            painter.setPen(QPen(Ink.TEXT.color(), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(ring.adjusted(1, 1, -1, -1), 6, 6)

    def _active(self) -> list[Spot]:
        return [spot for spot in self._find(None) if spot.active]

    def _at(self, point: QPointF, wanted: Callable[[Spot], bool]) -> Spot | None:
        under = (spot for spot in reversed(self._find(point)) if spot.rect.contains(point))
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
            if spot := self._at(point, lambda each: each.menu is not None):
                self.open_menu(spot, point)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._hover(None)
            if spot := self._at(point, lambda each: each.active):
                self.activate(spot)


def _in_next_line(spots: Sequence[Spot], start: Spot, direction: int) -> Spot:
    def ahead(spot: Spot) -> float:
        return (spot.rect.center().y() - start.rect.center().y()) * direction

    beyond = (spot for spot in spots if ahead(spot) > 8)
    return min(
        beyond, key=lambda s: ahead(s) + abs(s.rect.left() - start.rect.left()), default=start
    )
