"""Clocks and planned scenes, as both the Table page and the Story page show them."""

from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.core.commands.clocks import RemoveClock, SaveClock, Tick
from tracker.core.commands.story import BeginScene, DropScene
from tracker.core.story.state import Clock, Scene
from ui import theme
from ui.shell.desk import AnyDesk
from ui.theme import Ink
from ui.widgets import parts, shapes
from ui.widgets.actions import Action, Items
from ui.widgets.entry_card import EntryCard
from ui.widgets.parts import CHIP_HEIGHT, ICON, Chip, Token
from ui.widgets.sketch import Sketch

_STEP = Token("steps left", shapes.circle, Ink.STRESS)
_PITCH = 14


class ClockFace(Struct, frozen=True):
    """A click on the name ticks, one on a step sets it, and one on the eye hides or shows it."""

    clock: Clock
    desk: AnyDesk

    @property
    def width(self) -> float:
        return theme.BODY.width(self.clock.name) + _PITCH * self.clock.steps + 2 * ICON + 16

    def draw_in(self, sketch: Sketch, rect: QRectF) -> None:
        clock, run, middle = self.clock, self.desk.store.run, rect.center().y()
        outline, fill = Ink.LINE if clock.left else Ink.STRESS, None if clock.secret else Ink.CARD
        sketch.box(rect, fill, outline, CHIP_HEIGHT / 2, dashed=clock.secret)
        hint = f"{clock.name}: {clock.left} of {clock.steps} left. Click to tick it."
        sketch.spot(rect, f"Tick {clock.name}", partial(run, Tick(clock.id)), self._menu, hint)
        look = shapes.closed_eye if clock.secret else shapes.eye
        eye = parts.icon(sketch, rect.left() + 4, middle, look)
        switch = partial(run, SaveClock(clock.but(secret=not clock.secret)))
        name = f"{'Reveal' if clock.secret else 'Hide'} {clock.name}"
        sketch.spot(eye, name, switch, tip="Secret" if clock.secret else "The players see it")
        more = parts.icon(sketch, rect.right() - ICON - 1, middle, shapes.dots)
        sketch.spot(more, f"{clock.name} menu", menu=self._menu)
        steps = QRectF(more.left() - _PITCH * clock.steps, middle - 5, _PITCH * clock.steps, 10)
        parts.tokens(sketch, steps, _STEP, clock.left, clock.steps, self._set_left, clock.name)
        words = QRectF(eye.right() + 2, rect.top(), steps.left() - eye.right() - 8, rect.height())
        sketch.text(words, clock.name, ink=Ink.TEXT if clock.left else Ink.STRESS)

    def _set_left(self, left: int) -> None:
        self.desk.store.run(Tick(self.clock.id, self.clock.left - left))

    def _menu(self) -> Items:
        from ui.shell.sheets.story import ClockSheet

        clock, desk = self.clock, self.desk
        return [
            Action("Wind back", partial(desk.store.run, Tick(clock.id, -1))),
            Action("Edit…", lambda: desk.drawer.open(ClockSheet(desk, clock))),
            Action("Remove", partial(desk.store.run, RemoveClock(clock.id))),
        ]


def scene_card(desk: AnyDesk, scene: Scene) -> EntryCard:
    def edit() -> None:
        from ui.shell.sheets.story import SceneSheet

        desk.drawer.open(SceneSheet(desk, scene))

    run = desk.store.run
    menu = [Action("Edit…", edit), Action("Drop", partial(run, DropScene(scene.id)))]
    chips = (
        Chip("Begin", partial(run, BeginScene(scene)), name=f"Begin {scene.title}"),
        Chip("", menu=lambda: menu, name=f"{scene.title} menu"),
    )
    return EntryCard(("scene", scene.id), scene.title, scene.question, edit, chips)
