"""Paints terrain over an area."""

from collections.abc import Sequence
from functools import partial

from tracker.commands.maps import Paint
from tracker.model.grid import Point, Square, Terrain, square_at
from tracker.words import counted
from ui.keymap import ActionId
from ui.map.tools.marking import MarkingTool
from ui.paint.parts import Chip
from ui.widgets.actions import Action, Items

_TERRAINS: dict[Terrain | str, tuple[str, str]] = {
    Terrain.IMPASSABLE: ("Impassable", "It can be seen through, but not entered."),
    Terrain.OBSCURING: ("Obscuring", "It can be entered, but not seen through."),
    Terrain.BLOCKING: ("Blocking", "It can be neither entered nor seen through."),
    Terrain.OPEN: ("Erase", "It leaves open ground."),
}


class TerrainTool(MarkingTool):
    title = "Terrain"
    key = ActionId.NEXT_BRUSH
    counts_rounds = False
    """Whether the game takes temporary terrain away again."""
    _terrain: Terrain | str = Terrain.IMPASSABLE
    """Any other text is the name of a hazard."""
    _rounds: int | None = None

    @property
    def advice(self) -> str:
        return f"Drag to paint {self._terrain} {_lasting(self._rounds)}."

    def options(self) -> Sequence[Chip]:
        terrains = [
            Chip(
                title,
                partial(self._take, terrain),
                chosen=terrain is self._terrain,
                tip=effect,
                name=f"Paint {terrain} ground",
            )
            for terrain, (title, effect) in _TERRAINS.items()
        ]
        lasts = Chip(_lasting(self._rounds).capitalize(), menu=self._lastings, name="Paint lasts")
        if self.context.store.now.hazard_kinds():
            painting = self._terrain not in _TERRAINS
            title = self._terrain if painting else "Hazard"
            tip = "Ground that gives a status."
            terrains.insert(-1, Chip(title, menu=self._hazards, chosen=painting, tip=tip))
        return [*terrains, self.brush_chip(), *[lasts] * self.counts_rounds]

    def take_up(self) -> None:
        self._terrain = Terrain.IMPASSABLE

    def next_mode(self) -> bool:
        *kinds, erase = _TERRAINS
        kinds += *self.context.store.now.hazard_kinds(), erase
        later = kinds[kinds.index(self._terrain) + 1 :] if self._terrain in kinds else []
        self._terrain = later[0] if later else self._terrain
        return bool(later)

    def hover(self, point: Point | None) -> str:
        words = super().hover(point)
        self.show_brush(square_at(point) if point and words else None)
        return words and f"{words} · {self.advice}"

    def apply_to(self, squares: Sequence[Square], shifted: bool) -> None:
        self.run(Paint(tuple(squares), self._terrain, self._rounds, of=self.of))

    def _take(self, terrain: Terrain | str) -> None:
        self._terrain = terrain
        self.changed()

    def _hazards(self) -> Items:
        return [
            Action(f"{name}. {effect}", partial(self._take, name), checked=name == self._terrain)
            for name, effect in self.context.store.now.hazard_kinds().items()
        ]

    def _lastings(self) -> Items:
        return [
            Action(
                _lasting(n).capitalize(), partial(self._make_it_last, n), checked=n == self._rounds
            )
            for n in (None, 1, 2, 3, 4, 5, 6, 10)
        ]

    def _make_it_last(self, rounds: int | None) -> None:
        self._rounds = rounds
        self.changed()


def _lasting(rounds: int | None) -> str:
    return f"for {counted(rounds, 'round')}" if rounds else "for good"
