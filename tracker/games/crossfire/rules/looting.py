"""Rolls a dead monster's treasure lists."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from tracker.games.crossfire.model.item import MOST_ITEMS, Item
from tracker.games.crossfire.model.treasure import CERTAIN, DEEPEST, TreasureEntry, TreasureList
from tracker.games.crossfire.rules.resolution import CrossfireResolution

MOST_ENTRIES = 2_000
"""Lists that each name the next twice would otherwise take for ever."""


class Looting:
    def __init__(
        self, resolution: CrossfireResolution, victim_id: int, treasure: Sequence[TreasureList]
    ) -> None:
        self._resolution, self._victim_id = resolution, victim_id
        self._lists = {each.name: each for each in treasure}
        self._first = treasure[0].name if treasure else ""
        self._tried = 0

    def items(self) -> list[Item]:
        found = list(self._roll(self._first, ()))
        if self._tried > MOST_ENTRIES:
            self._resolution.tell(
                self._victim_id, f"has more treasure than the {MOST_ENTRIES:,} entries rolled"
            )
        return found

    def _roll(self, name: str, path: tuple[str, ...]) -> Iterator[Item]:
        held = self._lists.get(name)
        if not held or name in path or len(path) > DEEPEST:
            return
        path = (*path, name)
        for entry in self._one_of(held) if held.one_of else held.entries:
            self._tried += 1
            if self._tried > MOST_ENTRIES:
                return
            if held.one_of:
                yield from self._yield_of(entry, path)
            elif self._succeeds(entry):
                yield from self._yield_of(entry, path)
                yield from self._roll(entry.yes, path)
            else:
                yield from self._roll(entry.no, path)

    def _one_of(self, held: TreasureList) -> Sequence[TreasureEntry]:
        totals = list(accumulate(each.chance for each in held.entries))
        if not any(totals):
            return ()
        return (held.entries[bisect_left(totals, self._throw(totals[-1], "which loot"))],)

    def _succeeds(self, entry: TreasureEntry) -> bool:
        if entry.chance >= CERTAIN or not entry.matters:
            return True
        what = entry.item.name if entry.item else "loot"
        return self._throw(CERTAIN, f"{what}, {entry.chance}%") <= entry.chance

    def _yield_of(self, entry: TreasureEntry, path: tuple[str, ...]) -> Iterator[Item]:
        if item := entry.item:
            count = item.count * self._throw(entry.up_to, f"count of {item.name}")
            yield item.but(count=min(count, MOST_ITEMS))
        else:
            yield from self._roll(entry.list, path)

    def _throw(self, sides: int, purpose: str) -> int:
        return self._resolution.throw(sides, purpose, self._victim_id)
