"""Tells screen readers what is painted. It does no work until one of them asks."""

from PySide6.QtCore import QObject, QRect
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from ui.paint.canvas import Canvas
from ui.paint.card_view import CardView
from ui.paint.sketch import HitRegion

_PRESS, _SHOW_MENU = "Press", "ShowMenu"


def interface_for(kind: str, thing: QObject) -> QAccessibleInterface | None:
    """The factory for `QAccessible.installFactory`."""
    if isinstance(thing, Canvas | CardView):
        return _Surface(thing)
    return _Part(thing) if isinstance(thing, _StandIn) else None


class _StandIn(QWidget):
    """A hidden widget for one hit region, since Qt ties each accessible interface to an object."""

    def __init__(self, surface: Canvas | CardView, region: HitRegion) -> None:
        super().__init__(surface)
        self.hide()
        self.surface, self.region = surface, region


class _Surface(QAccessibleWidget):
    def __init__(self, surface: Canvas | CardView) -> None:
        super().__init__(surface, QAccessible.Role.Grouping)
        self._surface = surface
        self._stand_ins: list[_StandIn] = []
        self._regions: list[HitRegion] = []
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
        return _interface_of(next((e for e in self._parts() if _same(e.region, focused)), None))

    def _parts(self) -> list[_StandIn]:
        if not self._surface.isVisible():
            return []
        pointer = self._surface.pointer
        if self._revision != pointer.revision:
            self._revision, self._regions = pointer.revision, self._surface.read_aloud()
            for stand_in, region in zip(self._stand_ins, self._regions, strict=False):
                stand_in.region = region
            more = self._regions[len(self._stand_ins) :]
            self._stand_ins += [_StandIn(self._surface, region) for region in more]
        return self._stand_ins[: len(self._regions)]


class _Part(QAccessibleWidget):
    def __init__(self, stand_in: _StandIn) -> None:
        super().__init__(stand_in)
        self._stand_in = stand_in

    def role(self) -> QAccessible.Role:
        region, roles = self._stand_in.region, QAccessible.Role
        return (
            roles.Button if region.click else roles.ButtonMenu if region.menu else roles.StaticText
        )

    def text(self, which: QAccessible.Text) -> str:
        region = self._stand_in.region
        told = region.value in region.tip
        return {
            QAccessible.Text.Name: region.name,
            QAccessible.Text.Value: region.value,
            # Linux has no place for a button's value, so the description repeats it.
            QAccessible.Text.Description: region.tip
            if told
            else f"{region.value}. {region.tip}".strip(),
        }.get(which, "")

    def rect(self) -> QRect:
        area, surface = self._stand_in.region.rect.toRect(), self._stand_in.surface.pointer.surface
        return QRect(surface.mapToGlobal(area.topLeft()), area.size())

    def state(self) -> QAccessible.State:
        state, region, surface = QAccessible.State(), self._stand_in.region, self._stand_in.surface
        state.focusable = region.active
        state.focused = surface.hasFocus() and _same(region, surface.pointer.focused)
        state.hasPopup = region.menu is not None
        return state

    def actionNames(self) -> list[str]:
        region = self._stand_in.region
        return [_PRESS] * region.active + [_SHOW_MENU] * bool(region.menu)

    def doAction(self, name: str) -> None:
        pointer = self._stand_in.surface.pointer
        (pointer.activate if name == _PRESS else pointer.open_menu)(self._stand_in.region)


def _same(region: HitRegion, other: HitRegion | None) -> bool:
    return other is not None and (other.name, other.rect) == (region.name, region.rect)


def _interface_of(stand_in: _StandIn | None) -> QAccessibleInterface:
    return stand_in and QAccessible.queryAccessibleInterface(stand_in)  # type: ignore[return-value]
