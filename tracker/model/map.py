"""The map of an encounter: its terrain, and who stands where."""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from typing import Self

from pydantic import Field

from tracker.model.grid import SIGNS, TERRAINS, Ground, Square, Terrain, ring
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Id, Value, find, require_distinct, without

LONGEST_SIDE = 100
_OPEN = SIGNS[Terrain.OPEN]


class Patch(Value):
    """Temporary terrain that covers a square for some rounds."""

    square: Public[Square]
    terrain: Public[Terrain]
    rounds: Secret[int] = Field(ge=1, le=99)


class MapToken(Value):
    id: Public[Id]
    square: Public[Square]


class BattleMap(Value):
    rows: Public[tuple[str, ...]] = (_OPEN * 16,) * 12
    patches: Public[tuple[Patch, ...]] = ()
    tokens: Public[tuple[MapToken, ...]] = ()

    def check(self) -> None:
        if not (self.rows and 0 < min(self.size) <= max(self.size) <= LONGEST_SIDE):
            raise ValueError(f"a map is from 1x1 to {LONGEST_SIDE}x{LONGEST_SIDE} squares")
        if len(set(map(len, self.rows))) > 1 or set("".join(self.rows)) - TERRAINS.keys():
            raise ValueError(f"a map's rows are equally long, and made of {' '.join(TERRAINS)}")
        whole = Ground(self.rows)
        squares = [each.square for each in self.patches] + [each.square for each in self.tokens]
        if any(square not in whole for square in squares):
            raise ValueError("something lies beyond the edge of the map")
        require_distinct((each.id for each in self.tokens), "token")

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @property
    def ground(self) -> Ground:
        return _ground(self.rows, self.patches)

    def square_of(self, participant_id: int | None) -> Square | None:
        token = find(self.tokens, participant_id)
        return token.square if token else None

    def placing(self, participant_id: int, square: Square) -> Self:
        if square == self.square_of(participant_id):
            return self
        others = without(self.tokens, participant_id)
        return self.but(tokens=(*others, MapToken(id=participant_id, square=square)))

    def painted(self, squares: Iterable[Square], terrain: Terrain, rounds: int | None) -> Self:
        covered = set(filter(Ground(self.rows).__contains__, squares))
        patches = [each for each in self.patches if each.square not in covered]
        if rounds is None:
            rows = _overlaid(self.rows, dict.fromkeys(covered, terrain))
            return self.but(rows=rows, patches=patches)
        laid = (Patch(square=each, terrain=terrain, rounds=rounds) for each in sorted(covered))
        return self.but(patches=(*patches, *laid))

    def a_round_later(self) -> Self:
        lasting = [each.but(rounds=each.rounds - 1) for each in self.patches if each.rounds > 1]
        return self.but(patches=lasting) if self.patches else self

    def resized(self, width: int, height: int) -> Self:
        """Drops tokens and patches outside the new size. The tokens must be placed again."""
        rows = tuple(row[:width].ljust(width, _OPEN) for row in (*self.rows, *[""] * height))
        whole = Ground(rows[:height])
        return self.but(
            rows=whole.rows,
            patches=[each for each in self.patches if each.square in whole],
            tokens=[each for each in self.tokens if each.square in whole],
        )

    def free_square(self, near: Square, taken: Container[Square]) -> Square:
        """The nearest free square, or `near` itself if the map is full."""
        ground = self.ground
        for radius in range(max(self.size)):
            if free := [s for s in ring(near, radius) if s not in taken and ground.enterable(s)]:
                return min(free, key=lambda square: abs(square[0] - near[0]))
        return near


@lru_cache(maxsize=8)
def _ground(rows: tuple[str, ...], patches: tuple[Patch, ...]) -> Ground:
    return Ground(_overlaid(rows, {each.square: each.terrain for each in patches}))


def _overlaid(rows: tuple[str, ...], terrains: Mapping[Square, Terrain]) -> tuple[str, ...]:
    changed = list(rows)
    for (x, y), terrain in terrains.items():
        changed[y] = changed[y][:x] + SIGNS[terrain] + changed[y][x + 1 :]
    return tuple(changed)
