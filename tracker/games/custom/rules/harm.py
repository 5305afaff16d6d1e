"""The path of harm: adjustments, then the counters and slots that take it."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from msgspec import Struct

from tracker.dice.operations import Value
from tracker.errors import RuleError
from tracker.games.custom.model.creature import Injury, Meter
from tracker.games.custom.model.prompt import Prompt, PromptKind, Remembered
from tracker.games.custom.model.ruleset.ruleset import Moment, of_side
from tracker.games.custom.model.ruleset.sheet import FieldKind, FieldRule, SlotRule
from tracker.games.custom.rules.resolution import Cast, CustomResolution, Scope
from tracker.games.custom.rules.tags import tag_key
from tracker.words import listed, words_of

UNWRITTEN = "Hurt"
"""An injury until it is given words."""


class Placing(Struct, frozen=True):
    """One way in which a player can take all of some harm."""

    slots: tuple[SlotRule, ...]
    rest: int
    counter: str
    """The label of the first counter that takes the rest."""

    def __str__(self) -> str:
        rest = [f"{self.rest} {self.counter}"] if self.rest else []
        return " + ".join([*(each.label for each in self.slots), *rest])


class Hit:
    """Some harm on its way along one creature's path."""

    def __init__(self, resolution: CustomResolution, who_id: int, tags: Mapping[str, int]) -> None:
        self._resolution, self._who_id, self._tags = resolution, who_id, tags
        self._rules, self._before = resolution.rules, resolution.creature(who_id)
        self._scope = Scope(resolution, Cast(who_id), self._of_tags())
        rule = self._rules.harm
        self._path = [key for key in rule.path if self._scope.holds(rule.only.get(key))]
        self._meters = [meter for key in self._path if (meter := self._before.meter(key))]
        slots = of_side(self._rules.slots, self._before.side)
        self._slots = {each.key: each for each in slots if each.key in self._path}

    @classmethod
    def waiting(cls, resolution: CustomResolution, prompt: Prompt) -> "Hit":
        tags = {n.removeprefix("tag."): v for n, v in prompt.given.items() if n != "amount"}
        return cls(resolution, prompt.who_id or 0, tags)

    def deal(self, amount: int, text: str = "") -> None:
        """`text` is the injury, should it fill a slot."""
        if not (self._meters or self._slots):
            label = self._resolution.label(self._who_id)
            raise RuleError(f"These rules have no path of harm for {label}. Set a counter instead.")
        if not (amount := self._adjusted(amount)):
            return
        if not self._rules.harm.chosen:
            self._take_in_order(amount, text)
        elif len(ways := self.placings(amount)) > 1:
            self._ask(amount, ways)
        else:
            self.place(amount, ways[0] if ways else None, text)

    def placings(self, amount: int) -> list[Placing]:
        """Each mix that takes it all and wastes no slot, the lightest first."""
        room, held = sum(each.room for each in self._meters), self._before.injuries_in
        free = [s for s in self._slots.values() for _ in range(s.count - len(held(s.key)))]
        counter = self._meters[0].label if self._meters else ""
        ways: dict[tuple[str, ...], Placing] = {}
        for slots in (each for count in range(len(free) + 1) for each in combinations(free, count)):
            sizes = [each.size for each in slots]
            if sum(sizes) + room >= amount > sum(sizes) - min(sizes, default=0):
                rest = max(0, amount - sum(sizes))
                ways[tuple(each.key for each in slots)] = Placing(slots, rest, counter)
        return sorted(ways.values(), key=lambda way: sum(each.size for each in way.slots))

    def place(self, amount: int, way: Placing | None, text: str = "") -> None:
        """With no way, it all spills."""
        left = way.rest if way else amount
        for slot in way.slots if way else ():
            injure(self._resolution, self._who_id, slot, text)
        for meter in self._meters if way else ():
            left = self._absorb(meter, left)
        self._finish(amount, left)

    def _adjusted(self, amount: int) -> int:
        scope, amount, notes = self._scope, max(0, amount), []
        for each in self._rules.harm.adjust:
            scope.named["amount"] = amount
            if each.owner.covers(self._before.side) and scope.holds(each.when):
                before, amount = amount, max(0, scope.number(each.amount))
                notes += [each.note] * bool(each.note and amount != before)
        kinds = "".join(f" {tag.replace('_', ' ')}" for tag in self._tags)
        why = f" ({', '.join(notes)})" if notes else ""
        self._resolution.tell(self._who_id, f"takes {amount}{kinds}{why}")
        # A tag such as "fire from dragons" matches nothing, since only the GM can tell.
        for field, held in self._tag_fields():
            for tag in held:
                if tag_key(tag) not in self._tags and self._tags.keys() & words_of(tag):
                    self._resolution.remarks.append(
                        f"Not counted, so judge it. {field.label}: {tag}."
                    )
        return amount

    def _ask(self, amount: int, ways: list[Placing]) -> None:
        numbers = {"amount": amount, **{f"tag.{tag}": n for tag, n in self._tags.items()}}
        kept = tuple(Remembered(name=name, number=number) for name, number in numbers.items())
        self._resolution.prompt(Prompt(kind=PromptKind.HARM, who_id=self._who_id, numbers=kept))
        self._resolution.tell(self._who_id, f"chooses: {listed(map(str, ways), 'or')}")

    def _take_in_order(self, amount: int, text: str) -> None:
        """A counter takes what it has room for. A slot takes all that is left, or none of it."""
        left = amount
        for key in self._path:
            if meter := self._before.meter(key):
                left = self._absorb(meter, left)
            elif (slot := self._slots.get(key)) and 0 < left <= slot.size:
                left = 0 if injure(self._resolution, self._who_id, slot, text) else left
        self._finish(amount, left)

    def _absorb(self, meter: Meter, amount: int) -> int:
        taken = min(amount, meter.room)
        value = meter.value + (taken if meter.harm_fills else -taken)
        self._resolution.move_counter(self._who_id, meter.key, value)
        return amount - taken

    def _finish(self, amount: int, spill: int) -> None:
        """Triggers wait until the harm has gone the whole way, so that they see where it ended."""
        resolution, after = self._resolution, self._resolution.creature(self._who_id)
        named = self._of_tags() | {"amount": amount, "spill": spill}
        for key in self._rules.counters:
            was = self._before.meter(key) or resolution.campaign.pool(key)
            named[f"was.{key}"] = was.value if was else 0
        for meter in self._meters:
            if after.meter(meter.key) != meter:
                resolution.counter_moved(self._who_id, meter)
        if spill:
            resolution.fire(Moment.SPILL, self._who_id, named)
        resolution.fire(Moment.HARM, self._who_id, named)

    def _of_tags(self) -> dict[str, Value]:
        named: dict[str, Value] = {f"tag.{t}": self._tags.get(t, 0) for t in self._rules.harm.tags}
        for field, held in self._tag_fields():
            named[f"matches.{field.key}"] = len(self._tags.keys() & map(tag_key, held))
        return named

    def _tag_fields(self) -> Iterator[tuple[FieldRule, tuple[str, ...]]]:
        for field in self._rules.fields.values():
            if field.kind is FieldKind.TAGS:
                held = self._before.entry(field.key)
                yield field, held if isinstance(held, tuple) else ()


def heal(resolution: CustomResolution, who_id: int, amount: int) -> None:
    """Undoes harm to the counters, the last of the path first."""
    for key in reversed(resolution.rules.harm.path):
        meter = resolution.creature(who_id).meter(key)
        if meter and (regained := min(max(0, amount), meter.lost)):
            amount -= regained
            bring_back(resolution, who_id)
            value = meter.value + (-regained if meter.harm_fills else regained)
            resolution.set_counter(who_id, meter.key, value)


def bring_back(resolution: CustomResolution, who_id: int) -> None:
    if (creature := resolution.creature(who_id)).defeat:
        resolution.put(who_id, creature.but(defeat=""))


def injure(resolution: CustomResolution, who_id: int, slot: SlotRule, text: str) -> bool:
    """Returns whether the slot had room."""
    creature = resolution.creature(who_id)
    if not slot.owner.covers(creature.side) or len(creature.injuries_in(slot.key)) >= slot.count:
        return False
    injury = Injury(slot=slot.key, text=text.strip() or UNWRITTEN)
    resolution.put(who_id, creature.but(injuries=(*creature.injuries, injury)))
    resolution.tell(who_id, f"fills a slot: {slot.label}")
    return True
