"""The numbers and states that are tracked on a creature or a campaign."""

from collections.abc import Iterable

from msgspec import Struct


class Counter(Struct, frozen=True):
    """A number that the GM can set. Receipts, cards, the TV and `show --json` all read it."""

    key: str
    """In lower case. It names the counter in commands, log entries and JSON."""
    label: str
    value: int
    most: int | None = None
    least: int = 0
    text: str = ""
    """Shown instead of the bare number, such as `d8`."""
    noun: str = ""
    """Used instead of the label in the title of the receipt for setting it."""
    in_use: bool = True
    """False if it can be set but has no meaning yet. Lists then leave it out."""
    in_receipt: bool = True
    """False if another counter's text already shows it."""
    harm_fills: bool = False
    """Harm raises it, as with stress, instead of lowering it."""
    ladder: tuple[int, ...] = ()
    """The values that it steps along, such as the sizes of a die, if not every number."""
    owner_id: int | None = None
    """Filled in by `counters_of`. None is the campaign."""

    @property
    def shown(self) -> str:
        return self.text or str(self.value)

    def moved_like(self, before: int, after: int) -> int:
        """Its value after as many steps as lie between those two. It may be out of range."""
        if not self.ladder:
            return self.value + after - before
        here, start, end = map(self.ladder.index, (self.value, before, after))
        rung = here + end - start
        nearest = max(0, min(rung, len(self.ladder) - 1))
        return self.ladder[nearest] + rung - nearest

    def is_worse_than(self, earlier: "Counter") -> bool:
        return self.value > earlier.value if self.harm_fills else self.value < earlier.value

    def allows(self, value: int) -> bool:
        return self.least <= value and (self.most is None or value <= self.most)


class Fact(Struct, frozen=True):
    """A state or a derived figure. Receipts report its changes, but it cannot be set."""

    label: str
    shown: str


Tracked = Counter | Fact


def counters_in(tracked: Iterable[Tracked]) -> dict[str, Counter]:
    return {each.key: each for each in tracked if isinstance(each, Counter)}


def readings_of(tracked: Iterable[Tracked]) -> dict[str, str]:
    """Maps each label to its value as a receipt shows it."""
    return {e.label: e.shown for e in tracked if isinstance(e, Fact) or e.in_receipt}
