"""Tonight's running order, as a row of buttons over the scene or the fight."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tracker.commands.encounters import StartEncounter
from tracker.commands.running_order import GoTo, MarkUnplayed, Onward
from tracker.model.running_order import Item, Progress, running_order, up_next
from tracker.model.story import ItemKind
from ui import theme
from ui.context.game_context import AnyContext
from ui.keymap import ActionId
from ui.pages.table.opening import opening
from ui.paint import parts, shapes
from ui.paint.canvas import Canvas
from ui.paint.parts import CHIP_HEIGHT, Chip
from ui.paint.sketch import Sketch
from ui.theme import Ink
from ui.widgets.actions import Action, Items
from ui.widgets.labels import button, heading, set_role, set_tip
from ui.widgets.layouts import row

_GAP = 5
_WIDEST = 210
_MARK = 16
_PREVIOUSLY = "Previously"


class OrderStrip(QWidget):
    def __init__(
        self, context: AnyContext, new_scene: Callable[[], None], look_back: Callable[[], None]
    ) -> None:
        super().__init__()
        self._store, self._look_back = context.store, look_back
        self._items: list[Item] = []
        self.stops = Canvas("Running order", self._draw)
        self.stops.setFixedHeight(CHIP_HEIGHT)
        adding = button("+", new_scene, "quiet", "New scene")
        adding.setAccessibleName("Add a scene")
        self._next = button("Next", partial(self._store.try_apply, Onward()))
        self._next.setAccessibleName("Next in the running order")
        items = heading("Tonight"), (self.stops, 1), adding, self._next
        self.setLayout(row(*items, gap=6, margins=(4, 0, 17, 0)))

    @property
    def has_more(self) -> bool:
        """Whether the running order holds anything besides what is under way."""
        return any(each.progress is not Progress.CURRENT for each in self._items)

    def refresh(self) -> None:
        campaign = self._store.now
        self._items, coming = running_order(campaign), up_next(campaign)
        self._next.setEnabled(coming is not None)
        set_tip(self._next, ActionId.ONWARD.hint(coming.title) if coming else "Nothing is left")
        set_role(self._next, "primary" if coming and not campaign.encounter else "")
        self.stops.follow(self._items, self._store.file.evening, opening(self._store))

    def _draw(self, sketch: Sketch) -> None:
        """What does not fit is in a menu. The row starts just before what is under way."""
        items, left = self._items, 0.0
        looks_back = self._store.file.evening > 1
        widths = [_width(each.title, _mark(each) is not None) + _GAP for each in items]
        before = (_width(_PREVIOUSLY, marked=True) + _GAP) * looks_back
        everything = Chip("", menu=self._menu, name="The whole running order")
        crowded = before + sum(widths) > sketch.width
        room = sketch.width - (everything.width + _GAP) * crowded
        focus = self._focus()
        first = 0
        while first < focus and before + sum(widths[first : focus + 2]) > room:
            first, before = first + (not before), 0
        if before:
            progress = Progress.CURRENT if opening(self._store) else Progress.PLAYED
            rect = QRectF(0, 0, before - _GAP, CHIP_HEIGHT)
            _draw_stop(sketch, rect, _PREVIOUSLY, progress, shapes.page)
            sketch.region(rect, _PREVIOUSLY, self._look_back, tip="Last evening's recap")
            left = before
        for item, width in zip(items[first:], widths[first:], strict=True):
            if left + min(width, _WIDEST / 2) > room:
                break
            self._draw_item(
                sketch, QRectF(left, 0, min(width, room - left) - _GAP, CHIP_HEIGHT), item
            )
            left = min(left + width, room)
        if crowded:
            parts.chip(sketch, QRectF(left, 0, everything.width, CHIP_HEIGHT), everything)

    def _focus(self) -> int:
        coming = up_next(self._store.now)
        places = (at for at, each in enumerate(self._items) if each.progress is Progress.CURRENT)
        return max(places, default=self._items.index(coming) if coming in self._items else 0)

    def _draw_item(self, sketch: Sketch, rect: QRectF, item: Item) -> None:
        _draw_stop(sketch, rect, item.title, item.progress, _mark(item))
        action = self._going_to(item)
        state = f"{item.key.kind}, {item.progress.value}"
        sketch.region(
            rect,
            f"Go to {item.title}",
            action.run if action.enabled else None,
            partial(self._item_menu, item) if action.enabled else None,
            f"{item.title} ({state})",
            state,
        )

    def _item_menu(self, item: Item) -> Items:
        run, played = self._store.try_apply, item.progress is Progress.PLAYED
        actions = [Action("Mark as unplayed", partial(run, MarkUnplayed(item.key)), enabled=played)]
        if item.key.kind is ItemKind.ENCOUNTER:
            unseen = StartEncounter(prepared_id=item.key.id, hidden=True)
            actions.insert(0, Action("Start hidden", partial(run, unseen)))
        return actions

    def _going_to(self, item: Item) -> Action:
        return Action(
            item.title,
            partial(self._store.try_apply, GoTo(item.key)),
            enabled=item.progress is not Progress.CURRENT,
            checked=item.progress is Progress.PLAYED,
        )

    def _menu(self) -> Items:
        back = [Action(_PREVIOUSLY, self._look_back)] * (self._store.file.evening > 1)
        return [*back, *map(self._going_to, self._items)]


def _mark(item: Item) -> shapes.Shape | None:
    if item.progress is Progress.PLAYED:
        return shapes.tick
    return shapes.swords if item.key.kind is ItemKind.ENCOUNTER else None


def _width(title: str, marked: bool) -> float:
    return min(_WIDEST, round(theme.BODY.width(title)) + 21 + _MARK * marked)


def _draw_stop(
    sketch: Sketch, rect: QRectF, title: str, progress: Progress, mark: shapes.Shape | None
) -> None:
    played = progress is Progress.PLAYED
    if progress is Progress.CURRENT:
        parts.highlight(sketch, rect)
    else:
        sketch.box(rect, None if played else Ink.BUTTON, Ink.LINE if played else None)
    ink = Ink.MUTED if played else Ink.TEXT
    if mark:
        parts.icon(sketch, rect.left() + 4, rect.center().y(), shapes.tick if played else mark, ink)
    sketch.text(rect.adjusted(10 + _MARK * bool(mark), 0, -8, 0), title, ink=ink)
