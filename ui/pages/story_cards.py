"""Clocks and planned scenes, as both the Table page and the Story page show them."""

from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.commands.clocks import RemoveClock, SaveClock, Tick
from tracker.commands.story import BeginScene, DropScene
from tracker.model.story import Clock, Scene
from ui import theme
from ui.context.game_context import AnyContext
from ui.paint import parts, shapes
from ui.paint.parts import CHIP_HEIGHT, ICON, Chip, TokenStyle
from ui.paint.row_card import RowCard
from ui.paint.sketch import Sketch
from ui.theme import Ink
from ui.widgets.actions import Action, Items

_STEP = TokenStyle("steps left", shapes.circle, Ink.STRESS)
_PITCH = 14


class ClockFace(Struct, frozen=True):
    """A click on the name ticks, one on a step sets it, and one on the eye hides or shows it."""

    clock: Clock
    context: AnyContext

    @property
    def width(self) -> float:
        return theme.BODY.width(self.clock.name) + _PITCH * self.clock.steps + 2 * ICON + 16

    def draw_in(self, sketch: Sketch, rect: QRectF) -> None:
        clock, run, middle = self.clock, self.context.store.try_apply, rect.center().y()
        outline, fill = Ink.LINE if clock.left else Ink.STRESS, None if clock.secret else Ink.CARD
        sketch.box(rect, fill, outline, CHIP_HEIGHT / 2, dashed=clock.secret)
        hint = f"{clock.name}: {clock.left} of {clock.steps} left. Click to tick it."
        sketch.region(rect, f"Tick {clock.name}", partial(run, Tick(clock.id)), self._menu, hint)
        look = shapes.closed_eye if clock.secret else shapes.eye
        eye = parts.icon(sketch, rect.left() + 4, middle, look)
        switch = partial(run, SaveClock(clock.but(secret=not clock.secret)))
        name = f"{'Reveal' if clock.secret else 'Hide'} {clock.name}"
        sketch.region(eye, name, switch, tip="Secret" if clock.secret else "The players see it")
        more = parts.icon(sketch, rect.right() - ICON - 1, middle, shapes.dots)
        sketch.region(more, f"{clock.name} menu", menu=self._menu)
        steps = QRectF(more.left() - _PITCH * clock.steps, middle - 5, _PITCH * clock.steps, 10)
        parts.tokens(sketch, steps, _STEP, clock.left, clock.steps, self._set_left, clock.name)
        words = QRectF(eye.right() + 2, rect.top(), steps.left() - eye.right() - 8, rect.height())
        sketch.text(words, clock.name, ink=Ink.TEXT if clock.left else Ink.STRESS)

    def _set_left(self, left: int) -> None:
        self.context.store.try_apply(Tick(self.clock.id, self.clock.left - left))

    def _menu(self) -> Items:
        from ui.pages.sheets.scene_and_clock import ClockSheet

        clock, context = self.clock, self.context
        return [
            Action("Wind back", partial(context.store.try_apply, Tick(clock.id, -1))),
            Action("Edit…", lambda: context.drawer.open(ClockSheet(context, clock))),
            Action("Remove", partial(context.store.try_apply, RemoveClock(clock.id))),
        ]


def scene_card(context: AnyContext, scene: Scene) -> RowCard:
    def edit() -> None:
        from ui.pages.sheets.scene_and_clock import SceneSheet

        context.drawer.open(SceneSheet(context, scene))

    run = context.store.try_apply
    menu = [Action("Edit…", edit), Action("Delete", partial(run, DropScene(scene.id)))]
    chips = (
        Chip("Begin", partial(run, BeginScene(scene)), name=f"Begin {scene.title}"),
        Chip("", menu=lambda: menu, name=f"{scene.title} menu"),
    )
    return RowCard(("scene", scene.id), scene.title, scene.question, edit, chips)
