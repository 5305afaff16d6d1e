"""Chooses the part of the map that the TV shows. Nothing else moves its view."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from tracker.commands.map_view import MoveView, SetTrueScale
from tracker.engine.map_places import MapKey
from tracker.model.grid import LONGEST_SIDE, Point, Square, square_at, square_name
from tracker.model.map import MapView
from ui.context.game_context import AnyContext
from ui.keymap import ActionId
from ui.map.geometry import SIDE, framing, point_at, rect_of
from ui.map.tools.tool import Drag, Tool
from ui.map.view import GestureView
from ui.paint.parts import Chip
from ui.theme import Ink
from ui.widgets.actions import Action, Items

_WIDEST_SHAPE = 16 / 9
_CLOSE = 20
"""The squares across, where the GM has chosen a middle but no width."""
_CLOSEST = 6


class TVViewTool(Tool):
    title = "TV"
    advice = "Drag over what the TV should show. A click or an arrow key moves its middle."
    key = ActionId.TV_VIEW

    def __init__(
        self, context: AnyContext, of: MapKey, view: GestureView, changed: Callable[[], object]
    ) -> None:
        super().__init__(context, of, view.map_scene, changed)
        self._view = view
        self._box = self.scene.outline(Ink.SELECTION, fill=0.12)

    def options(self) -> Sequence[Chip]:
        view, scale = self.scene.map.view, self.context.store.now.true_scale
        follow = partial(self._move, self._closer().but(following=not view.following))
        tip = "The TV keeps whoever is acting in the middle, or else the party."
        whole = Chip("Whole map", partial(self._move, MapView()), chosen=view == MapView())
        return [
            *[whole] * (not scale.on),
            Chip("Follow", follow, chosen=view.following, tip=tip),
            Chip("True scale", self._switch_true_scale, chosen=scale.on, tip="For a TV laid flat"),
            Chip("More", menu=self._menu, name="More for the TV"),
        ]

    def take_up(self) -> None:
        self._view.move_cursor(self._middle())

    def clear(self) -> None:
        self._box.trace(None)

    def hover(self, point: Point | None) -> str:
        return ""

    def step(self, square: Square, shifted: bool) -> bool:
        if not shifted:
            self._centre_on(square)
        return not shifted

    def click(self, point: Point, shifted: bool) -> None:
        self._centre_on(square_at(point))
        self._view.move_cursor(square_at(point))

    def drag(self, drag: Drag) -> str:
        start, end = self.on_the_map(drag)
        self._box.trace(framing(rect_of(start) | rect_of(end)))
        return f"The TV will show {square_name(start)} to {square_name(end)}."

    def release(self, drag: Drag) -> None:
        start, end = self.on_the_map(drag)
        self.clear()
        self._frame(rect_of(start) | rect_of(end))

    def _menu(self) -> Items:
        free = not self.context.store.now.true_scale.on
        return [
            Action("Show what I see", lambda: self._frame(self._view.in_sight)),
            Action("Closer", partial(self._zoom, 0.8), enabled=free),
            Action("Further", partial(self._zoom, 1.25), enabled=free),
            None,
            Action("Set up true scale…", self._set_up_true_scale),
        ]

    def _middle(self) -> Square:
        columns, rows = self.scene.map.size
        return self.scene.map.view.centre or (columns // 2, rows // 2)

    def _closer(self) -> MapView:
        """A view of the whole map has no middle to move."""
        view = self.scene.map.view
        whole = not (view.across or self.context.store.now.true_scale.on)
        return view.but(across=min(_CLOSE, self.scene.map.size[0])) if whole else view

    def _centre_on(self, square: Square) -> None:
        self._move(self._closer().but(centre=square, following=False))

    def _frame(self, part: QRectF) -> None:
        across = math.ceil(max(part.width(), part.height() * _WIDEST_SHAPE) / SIDE)
        centre = square_at(point_at(part.center()))
        self._move(MapView(centre=centre, across=max(across, _CLOSEST) * (across < self._whole())))
        self._view.move_cursor(centre)

    def _zoom(self, factor: float) -> None:
        view = self.scene.map.view
        across = max(round((view.across or self._whole()) * factor), _CLOSEST)
        self._move(view.but(across=across * (across < self._whole())))

    def _whole(self) -> int:
        """The squares across at which all of the map is in view."""
        columns, rows = self.scene.map.size
        return min(max(columns, math.ceil(rows * _WIDEST_SHAPE)), LONGEST_SIDE)

    def _move(self, view: MapView) -> None:
        self.run(MoveView(view, of=self.of))

    def _switch_true_scale(self) -> None:
        """The first time, the TV's size has yet to be asked for."""
        scale = self.context.store.now.true_scale
        self.run(SetTrueScale(scale.but(on=not scale.on)))
        if scale == type(scale)():
            self._set_up_true_scale()

    def _set_up_true_scale(self) -> None:
        from ui.map.true_scale_sheet import TrueScaleSheet

        self.context.drawer.open(TrueScaleSheet(self.context))
