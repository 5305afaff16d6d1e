"""Moves tokens freely, and sets down those that are not on the map yet."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF

from tracker.commands.tokens import PlaceEveryone
from tracker.engine.map_places import IN_PLAY
from tracker.model.grid import Point, Square, distance, square_at, square_name
from tracker.words import counted
from ui.context.game_context import AnyContext
from ui.keymap import ActionId
from ui.map.geometry import SIDE, framing, position_of, rect_of
from ui.map.items import TokenKey, TokenLook
from ui.map.roster import Roster
from ui.map.scene import LIFTED, UNDER_TOKENS, MapScene
from ui.map.tools.tool import Drag, Tool
from ui.paint.parts import Chip
from ui.theme import Ink
from ui.widgets.actions import Action, Items


class MoveTool(Tool):
    title = "Move"

    def __init__(
        self, context: AnyContext, roster: Roster, scene: MapScene, changed: Callable[[], object]
    ) -> None:
        super().__init__(context, roster.of, scene, changed)
        self.roster = roster
        self._in_hand: TokenKey | None = None
        self._lifted: TokenLook | None = None
        self._landing = scene.outline(Ink.SELECTION, UNDER_TOKENS, fill=0.2)

    @property
    def advice(self) -> str:
        if who := self.in_hand:
            return f"Click the square for {who.label}. Esc stops."
        if self.of == IN_PLAY:
            if waiting := self._waiting():
                who_is = f"{len(waiting)} are" if waiting[1:] else f"{waiting[0].label} is"
                return f"{who_is} not on the map yet. Click Place, then a square."
            if self.scene.map.fog == self.scene.map.whole:
                return f"It is all under fog. {ActionId.FOG.hint('Uncover')} shows a part of it."
        return "Drag a token. The wheel zooms, and dragging the ground pans."

    @property
    def in_hand(self) -> TokenLook | None:
        """Whoever the next click sets down."""
        return next((each for each in self.scene.looks if each.key == self._in_hand), None)

    def hold(self, who: TokenLook | None) -> None:
        self._in_hand = who.key if who else None
        self.changed()

    def options(self) -> Sequence[Chip]:
        if self.of != IN_PLAY or not (waiting := self._waiting()):
            return []
        first = self.in_hand or waiting[0]
        one_by_one = partial(self.hold, None if self.in_hand else first)
        tip = "Each click on the map sets down the next of those who are not on it."
        return [
            Chip(
                f"Place {len(waiting)}",
                one_by_one,
                chosen=bool(self.in_hand),
                tip=tip,
                name="Place tokens",
            ),
            Chip("Who", menu=self._who, name="Who to place"),
        ]

    def put_down(self) -> None:
        super().put_down()
        self._in_hand = None

    def clear(self) -> None:
        self._landing.trace(None)
        self.scene.callout.say("")
        if self._lifted and (item := self.scene.tokens.get(self._lifted.key)):
            item.show_as(item.look)
        self._lifted = None

    def hover(self, point: Point | None) -> str:
        words, who = super().hover(point), self.in_hand
        square = square_at(point) if point and words else None
        self._landing.trace(framing(rect_of(square, who.token.size)) if who and square else None)
        return f"{words} · {self.advice}" if who and words else words

    def click(self, point: Point, shifted: bool) -> None:
        square = square_at(point)
        if who := self.in_hand:
            self._set_down(who, square)
        else:
            self.click_square(square, self.scene.on_square.get(square), shifted)

    def click_square(self, square: Square, who: TokenLook | None, shifted: bool) -> None:
        if who:
            self.roster.click(who)
        elif square in self.scene.map.ground:
            self.roster.click_ground(square)

    def takes(self, point: Point) -> bool:
        return square_at(point) in self.scene.on_square

    def drag(self, drag: Drag) -> str:
        if not self._lifted and (lifted := self.scene.on_square.get(square_at(drag.start))):
            self._lifted = lifted
            self.lift(lifted)
        if not (who := self._lifted) or not (item := self.scene.tokens.get(who.key)):
            return ""
        item.setZValue(LIFTED)
        travel = position_of(drag.end) - position_of(drag.start)
        item.setPos(rect_of(who.square).topLeft() + travel)
        return self.show_landing(who, _landing(who, drag))

    def release(self, drag: Drag) -> None:
        who = self._lifted
        self.clear()
        # An undo in the middle of the drag may have taken them away.
        if who and who.key in self.scene.tokens and (square := _landing(who, drag)) != who.square:
            self.drop(who, square, drag.shifted)

    def lift(self, who: TokenLook) -> None:
        """A drag of their token has begun."""

    def show_landing(self, who: TokenLook, square: Square) -> str:
        if square not in self.scene.map.ground:
            self._landing.trace(None)
            self.scene.callout.say("")
            return "That is off the map."
        landing = rect_of(square, who.token.size)
        length = counted(distance(who.square, square), "square")
        self._landing.trace(framing(landing))
        self.scene.callout.say(length, QPointF(landing.center().x(), landing.top() - SIDE / 3))
        return f"{who.label} to {square_name(square)} · {length}"

    def drop(self, who: TokenLook, square: Square, shifted: bool) -> None:
        self.roster.place(who, square)

    def _waiting(self) -> list[TokenLook]:
        return [each for each in self.scene.looks if not (each.placed or each.token.out)]

    def _set_down(self, who: TokenLook, square: Square) -> None:
        """Then takes the next who is waiting, so that each needs one click."""
        keys = [each.key for each in self.scene.looks]
        there = self.scene.on_square.get(square)
        if there and there.key != who.key and not there.token.out:  # as after a double click
            self.context.footer.refuse(f"{there.label} is on {square_name(square)} already.")
        elif self.roster.place(who, square):
            later = keys[keys.index(who.key) :]
            following = (each for each in self._waiting() if each.key in later)
            self.hold(None if who.placed else next(following, None))

    def _who(self) -> Items:
        everyone = Action("Everyone, along the two sides", partial(self.run, PlaceEveryone()))
        return [everyone, None, *(Action(e.label, partial(self.hold, e)) for e in self._waiting())]


def _landing(who: TokenLook, drag: Drag) -> Square:
    """A large token keeps the same square under the mouse."""
    (x, y), (start, end) = who.square, drag.squares
    return x + end[0] - start[0], y + end[1] - start[1]
