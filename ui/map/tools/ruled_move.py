"""Moves tokens by a game's rules, and shows the reach, the path and the line of sight."""

from collections.abc import Callable, Sequence
from functools import partial

from tracker.model.area import Area
from tracker.model.grid import Point, Square, around, distance, square_at, square_name
from tracker.model.map import MapToken
from tracker.words import counted
from ui.context.game_context import AnyContext
from ui.context.game_table import Movement, Paths
from ui.map.geometry import covering, framing, outline_of, rect_of, through
from ui.map.items import TokenLook
from ui.map.roster import Roster
from ui.map.scene import UNDER_TOKENS, MapScene
from ui.map.tools.move import MoveTool
from ui.map.tools.tool import Drag
from ui.paint.parts import Chip
from ui.theme import Ink


class RuledMoveTool(MoveTool):
    def __init__(
        self,
        context: AnyContext,
        roster: Roster,
        scene: MapScene,
        changed: Callable[[], object],
        rules: Movement,
    ) -> None:
        super().__init__(context, roster, scene, changed)
        self._rules, self._freely = rules, False
        self._origin: MapToken | None = None
        self._paths: Paths = {}
        self._worked_out: tuple[object, int | None] | None = None
        self._reach = scene.outline(Ink.TEXT, 0, fill=0.1, pixels=1)
        self._selected = scene.outline(Ink.SELECTION, UNDER_TOKENS)
        self._threats = scene.outline(Ink.STRESS, UNDER_TOKENS, dashed=True)
        self._path = scene.outline(Ink.SELECTION, UNDER_TOKENS)
        self._sight = scene.outline(Ink.TEXT, UNDER_TOKENS)
        self._blocked = scene.outline(Ink.STRESS, UNDER_TOKENS, dashed=True)

    def options(self) -> Sequence[Chip]:
        tip = (
            f"{'On' if self._freely else 'Off'}. While it is on, or Shift is down, a move is free."
        )
        freely = Chip("Place freely", self._switch, chosen=self._freely, tip=tip)
        return [freely, *super().options()]

    def put_down(self) -> None:
        super().put_down()
        self._freely = False
        self._show_reach(None)
        self._show_way(None, sighting=False)

    def hover(self, point: Point | None) -> str:
        if self.in_hand:
            return super().hover(point)
        self._show_reach(self._rules.selected)
        square = square_at(point) if point else self._rules.square
        return self._show_way(square, sighting=square in self.scene.on_square)

    def step(self, square: Square, shifted: bool) -> bool:
        if not self._rules.selected:
            return False
        self._rules.lead_to(square, shifted or self._freely)
        return True

    def click_square(self, square: Square, who: TokenLook | None, shifted: bool) -> None:
        self._rules.click(square, who.participant_id if who else None, shifted or self._freely)

    def drag(self, drag: Drag) -> str:
        words = super().drag(drag)
        self._show_reach(self._lifted.participant_id if self._lifted else None)
        return words

    def lift(self, who: TokenLook) -> None:
        """Only the map changes, since redrawing every card would make the drag start late."""
        self._show_reach(who.participant_id)

    def show_landing(self, who: TokenLook, square: Square) -> str:
        return self._show_way(square, sighting=False)

    def drop(self, who: TokenLook, square: Square, shifted: bool) -> None:
        self._rules.drop(who.participant_id, square, shifted or self._freely)

    def _switch(self) -> None:
        self._freely = not self._freely
        self.changed()

    def _show_reach(self, participant_id: int | None) -> None:
        now, known = self.context.store.now, self._worked_out
        if known and known[0] is now and known[1] == participant_id:
            return
        self._worked_out, item = (now, participant_id), self.scene.tokens.get(participant_id)
        who = participant_id if item else None
        self._origin = item.look.footing if item else None
        self._paths = self._rules.paths(who) if who else {}
        self._reach.trace(outline_of(Area.of_squares([*self._paths, *self._stood_on()])))
        own = rect_of(item.look.square, item.look.token.size) if item else None
        self._selected.trace(framing(own) if own else None)
        self._threats.trace(covering(self._rules.threats(who)) if who else None)

    def _stood_on(self) -> list[Square]:
        """The tokens' squares within the reach. An outline around each would only be clutter."""
        if not self._paths:
            return []
        across, down = (range(min(each), max(each) + 1) for each in zip(*self._paths, strict=True))
        return [
            (x, y)
            for x, y in self.scene.on_square
            if x in across and y in down and not self._paths.keys().isdisjoint(around((x, y), 1))
        ]

    def _show_way(self, square: Square | None, sighting: bool) -> str:
        """Draws the path or the line of sight to a square, and returns a description."""
        origin, path, sight, blocked = self._origin, None, None, None
        words = self.scene.describe(square) if square else []
        own = (origin.squares if sighting else [origin.square]) if origin else []
        if words and origin and square and square not in own:
            other = self.scene.on_square.get(square) if sighting else None
            end = other.footing if other else MapToken(id=0, square=square)
            blocked = self.scene.map.obstruction(origin, end)
            if sighting:
                nearest = min(origin.squares, key=partial(distance, square))
                sight = through([nearest, square])
                sight.addPath(covering(filter(None, [blocked]), 4))
                words += ["adjacent"] * (origin.distance_to(end) == 1)
            elif steps := self._paths.get(square):
                path = through([origin.square, *steps])
                path.addPath(covering([square], 4))
                words.append(counted(len(steps), "step"))
            else:
                path = covering([square], 4)
                words.append("out of reach")
            words.append(f"sight stopped at {square_name(blocked)}" if blocked else "in sight")
        self._path.trace(path, Ink.SELECTION if square in self._paths else Ink.STRESS)
        self._sight.trace(None if blocked else sight)
        self._blocked.trace(sight if blocked else None)
        return " · ".join(words)
