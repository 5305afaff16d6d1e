"""Tells screen readers what is painted. It does no work until one of them asks."""

from PySide6.QtCore import QObject, QRect
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from ui.widgets.canvas import Canvas
from ui.widgets.card_view import CardView
from ui.widgets.sketch import Spot

_PRESS, _SHOW_MENU = "Press", "ShowMenu"


def interface_for(kind: str, thing: QObject) -> QAccessibleInterface | None:
    """The factory for `QAccessible.installFactory`."""
    if isinstance(thing, Canvas | CardView):
        return _Surface(thing)
    return _Part(thing) if isinstance(thing, _StandIn) else None


class _StandIn(QWidget):
    """Never shown. Qt keeps an interface for just as long as the object that it speaks for."""

    def __init__(self, surface: Canvas | CardView, spot: Spot) -> None:
        super().__init__(surface)
        self.hide()
        self.surface, self.spot = surface, spot


class _Surface(QAccessibleWidget):
    def __init__(self, surface: Canvas | CardView) -> None:
        super().__init__(surface, QAccessible.Role.Grouping)
        self._surface = surface
        self._stand_ins: list[_StandIn] = []
        self._spots: list[Spot] = []
        self._revision: int | None = None

    def childCount(self) -> int:
        return len(self._parts())

    def child(self, index: int) -> QAccessibleInterface:
        parts = self._parts()
        return _interface_of(parts[index] if 0 <= index < len(parts) else None)

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((at for at, each in enumerate(self._parts()) if each is child.object()), -1)

    def focusChild(self) -> QAccessibleInterface:
        focused = self._surface.pointer.focused if self._surface.hasFocus() else None
        return _interface_of(next((e for e in self._parts() if _same(e.spot, focused)), None))

    def _parts(self) -> list[_StandIn]:
        if not self._surface.isVisible():
            return []
        pointer = self._surface.pointer
        if self._revision != pointer.revision:
            self._revision, self._spots = pointer.revision, self._surface.read_aloud()
            for stand_in, spot in zip(self._stand_ins, self._spots, strict=False):
                stand_in.spot = spot
            more = self._spots[len(self._stand_ins) :]
            self._stand_ins += [_StandIn(self._surface, spot) for spot in more]
        return self._stand_ins[: len(self._spots)]


class _Part(QAccessibleWidget):
    def __init__(self, stand_in: _StandIn) -> None:
        super().__init__(stand_in)
        self._stand_in = stand_in

    def role(self) -> QAccessible.Role:
        spot, roles = self._stand_in.spot, QAccessible.Role
        return roles.Button if spot.click else roles.ButtonMenu if spot.menu else roles.StaticText

    def text(self, which: QAccessible.Text) -> str:
        spot = self._stand_in.spot
        told = spot.value in spot.tip
        return {
            QAccessible.Text.Name: spot.name,
            QAccessible.Text.Value: spot.value,
            # Linux has no place for a button's value, so the description repeats it.
            QAccessible.Text.Description: spot.tip if told else f"{spot.value}. {spot.tip}".strip(),
        }.get(which, "")

    def rect(self) -> QRect:
        area, surface = self._stand_in.spot.rect.toRect(), self._stand_in.surface.pointer.surface
        return QRect(surface.mapToGlobal(area.topLeft()), area.size())

    def state(self) -> QAccessible.State:
        state, spot, surface = QAccessible.State(), self._stand_in.spot, self._stand_in.surface
        state.focusable = spot.active
        state.focused = surface.hasFocus() and _same(spot, surface.pointer.focused)
        state.hasPopup = spot.menu is not None
        return state

    def actionNames(self) -> list[str]:
        spot = self._stand_in.spot
        return [_PRESS] * spot.active + [_SHOW_MENU] * bool(spot.menu)

    def doAction(self, name: str) -> None:
        pointer = self._stand_in.surface.pointer
        (pointer.activate if name == _PRESS else pointer.open_menu)(self._stand_in.spot)


def _same(spot: Spot, other: Spot | None) -> bool:
    return other is not None and (other.name, other.rect) == (spot.name, spot.rect)


def _interface_of(stand_in: _StandIn | None) -> QAccessibleInterface:
    return stand_in and QAccessible.queryAccessibleInterface(stand_in)  # type: ignore[return-value]
