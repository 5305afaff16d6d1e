"""Follows a monster's treasure list to every spell that it may have and all that it may drop."""

from collections.abc import Iterator
from fractions import Fraction

from tracker import limits
from tracker.games.crossfire.formats.reading.index import Entry, Index, Listing
from tracker.games.crossfire.formats.reading.items import FLESH, SPELL, is_loot, item_of
from tracker.games.crossfire.formats.reading.values import Values
from tracker.games.crossfire.model.treasure import CERTAIN, DEEPEST, TreasureEntry, TreasureList
from tracker.words import shortened


class Hoard:
    def __init__(self, index: Index, first: str) -> None:
        self._index, self._first = index, first
        self._reached: dict[str, tuple[Listing, Fraction]] = {}
        """Each list that can be reached, with the chance of the likeliest path to it."""
        self._explore()

    @property
    def size(self) -> int:
        return sum(len(listing.entries) for listing, _ in self._reached.values())

    def spells(self) -> list[tuple[Values, Fraction]]:
        """Each once, in the order first met, with the chance of the likeliest path to it."""
        best: dict[str, tuple[Values, Fraction]] = {}
        for entry, chance in self._in_order():
            if not (found := self._index.archetypes.get(entry.arch)):
                self._index.report_missing(entry.values, "arch")
            elif found.whole("type") == SPELL:
                best[entry.arch] = found, max(chance, best.get(entry.arch, (found, chance))[1])
        return list(best.values())

    def treasure(self, owner: str) -> tuple[TreasureList, ...]:
        """The first list comes first. If none holds any loot there is nothing to roll."""
        lists = tuple(
            TreasureList(
                name=name,
                one_of=listing.one_of,
                entries=tuple(self._stored(each, owner) for each in listing.entries),
            )
            for name, (listing, _) in self._reached.items()
        )
        return lists if any(entry.item for each in lists for entry in each.entries) else ()

    def _explore(self) -> None:
        """A level at a time. Trying every path could take for ever, and a loop never helps."""
        level = {self._first: Fraction(1)}
        for _ in range(DEEPEST + 1):
            deeper: dict[str, Fraction] = {}
            for name, chance in level.items():
                listing = self._index.listing(name)
                if not listing or chance <= self._reached.get(name, (listing, 0))[1]:
                    continue
                self._reached[name] = listing, chance
                for _, inner, share in _steps(listing):
                    if inner:
                        deeper[inner] = max(deeper.get(inner, Fraction()), chance * share)
            level = deeper

    def _in_order(self) -> Iterator[tuple[Entry, Fraction]]:
        """The entries that yield an archetype, as rolling would meet them."""
        opened = {self._first}
        path = [(_steps(listing), chance) for listing, chance in [*self._reached.values()][:1]]
        while path:
            steps, chance = path[-1]
            if not (step := next(steps, None)):
                path.pop()
                continue
            entry, inner, share = step
            if not inner:
                yield entry, chance * share
            elif not self._index.listing(inner):
                self._index.report_missing(entry.values, "list")
            elif inner in self._reached and inner not in opened:
                opened.add(inner)
                listing, best = self._reached[inner]
                path.append((_steps(listing), best))

    def _stored(self, entry: Entry, owner: str) -> TreasureEntry:
        stored = TreasureEntry(
            list=entry.list * (entry.list in self._reached),
            chance=entry.chance,
            yes=entry.yes,
            no=entry.no,
        )
        if not (found := self._index.archetypes.get(entry.arch)) or not is_loot(found):
            return stored
        item = item_of(found).but(worn=False, no_drop=False)
        if found.whole("type") == FLESH:
            item = item.but(name=shortened(f"{owner}'s {item.name}", limits.NAME_LENGTH))
        rolled = item.count == 1 and entry.values.whole("nrof") > 1
        up_to = entry.values.bounded("nrof", TreasureEntry, "up_to") if rolled else 1
        return stored.but(item=item, up_to=up_to)


def _steps(listing: Listing) -> Iterator[tuple[Entry, str, Fraction]]:
    """Each way on from a list, with its chance: into the list named, or else to the archetype."""
    whole = sum(each.chance for each in listing.entries) if listing.one_of else CERTAIN
    for entry in listing.entries:
        share = min(Fraction(entry.chance, whole or 1), Fraction(1))
        if share and (entry.arch or entry.list):
            yield entry, entry.list, share
        for branch, chance in (entry.yes, share), (entry.no, 1 - share):
            if branch and chance:
                yield entry, branch, chance
