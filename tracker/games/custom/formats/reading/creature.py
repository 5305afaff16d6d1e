"""Builds a creature from labelled values, whether they were lines or cells."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from tracker.dice.rolling import DiceError
from tracker.errors import explain
from tracker.formats.field_spec import FieldSpec
from tracker.formats.read_problems import Unreadable
from tracker.games.custom.formats.reading.attacks import listed_attacks, printed_attacks
from tracker.games.custom.model.attack import Attack
from tracker.games.custom.model.creature import CustomCreature, Entry, Held, Injury, Meter
from tracker.games.custom.model.ruleset.part import LARGEST
from tracker.games.custom.model.ruleset.ruleset import Ruleset, of_side
from tracker.games.custom.model.ruleset.sheet import CounterRule, FieldKind, FieldRule, SlotRule
from tracker.games.custom.rules.fitting import fitted
from tracker.games.custom.rules.values import Figures
from tracker.model.condition import Condition
from tracker.words import listed, name_key, shortened, words_of

Rule = FieldRule | CounterRule | SlotRule
PLAIN = {
    "notes": "Notes",
    "description": "Description",
    "public_name": "Public name",
    "defeat": "Defeat",
    "tags": "Tags",
    "conditions": "Conditions",
}
"""What any creature can have, whatever the ruleset."""

_NUMBER = r"[-+]?\d{1,3}(?:,\d{3}){1,2}|[-+]?\d{1,9}"
_FIGURES = re.compile(
    rf"\(?(?P<first>{_NUMBER})(?: ?(?:/|of) ?(?P<second>{_NUMBER}))?(?:\.0)?\)?"
    r"(?:\.?|,? *\(.*|,? +[^\W\d]{2}.*)",
    re.DOTALL,
)
_CONDITION = re.compile(r"(?P<name>.+?)(?: (?P<count>\d{1,4}))?(?P<secret> \(secret\))?")
_NOTHING = frozenset(["", "-", "–", "—", "none", "n/a"])


def label_key(label: str) -> str:
    return " ".join(words_of(label))


def labels_of(rules: Ruleset, kind: type[CustomCreature]) -> dict[str, Rule | str]:
    """What each label stands for: a part of the ruleset, or the key of something `PLAIN`."""
    aliased: list[FieldRule | CounterRule] = [
        *of_side(rules.fields, kind.side),
        *of_side(rules.counters, kind.side),
    ]
    parts: list[Rule] = [*aliased, *of_side(rules.slots, kind.side)]
    known: dict[str, Rule | str] = {label_key(k): k for k in PLAIN if k in kind.model_fields}
    known |= {label_key(alias): each for each in aliased for alias in each.aliases}
    known |= {label_key(each.key): each for each in parts}
    return known | {label_key(each.label): each for each in parts}


def is_figure(rule: Rule) -> bool:
    if isinstance(rule, FieldRule):
        return rule.kind is FieldKind.NUMBER
    return isinstance(rule, CounterRule)


def spec_of(part: FieldRule | CounterRule) -> FieldSpec:
    """For a form or a column: a counter's maximum, a number, or else one line of text."""
    kind = int if is_figure(part) else str
    least = 0 if isinstance(part, CounterRule) else -LARGEST
    return FieldSpec(part.key, part.label, "", (kind,), False, False, least, LARGEST, None)


class CreatureBuilder:
    """A value that cannot be read raises `Unreadable`, naming its label."""

    def __init__(self, rules: Ruleset, kind: type[CustomCreature], name: str) -> None:
        self._rules, self._kind = rules, kind
        self._plain: dict[str, Any] = {"name": name}
        self._entries: dict[str, Held] = {}
        self._counts: dict[str, tuple[int | None, int | None]] = {}
        self._attacks: list[Attack] = []
        self._injuries: list[Injury] = []
        self._computed: dict[str, str] = {}
        """What was given for fields that have a formula."""
        self.doubts: dict[str, str] = {}
        """Once it is built: each given value that the rules work out otherwise, by its key."""

    def take(self, rule: Rule | str, text: str) -> None:
        text = "\n".join(line.rstrip() for line in text.strip().splitlines())
        try:
            if isinstance(rule, str):
                self._plain[rule] = _plain_value(rule, text)
            elif text.lower() not in _NOTHING or _may_be_none(rule):
                self._take_part(rule, text)
        except (Unreadable, ValidationError) as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise Unreadable(
                f"{PLAIN[rule] if isinstance(rule, str) else rule.label}: {cause}"
            ) from None

    def keep(self, text: str) -> None:
        """Text that the ruleset has no place for."""
        key = "description" if "description" in self._kind.model_fields else "notes"
        self._plain[key] = f"{self._plain.get(key, '')}\n{text}".strip()

    def built(self) -> CustomCreature:
        try:
            return self._with_doubts_noted(self._built())
        except ValidationError as error:
            raise Unreadable(f"{explain(error)}.") from None
        except DiceError as error:
            raise Unreadable(f"a formula of the ruleset fails on it. {error}") from None

    def _take_part(self, rule: Rule, text: str) -> None:
        if isinstance(rule, SlotRule):
            written = [each.strip() for each in text.split(";") if each.strip()]
            self._injuries += [Injury(slot=rule.key, text=each) for each in written]
        elif isinstance(rule, CounterRule):
            first, second = _figures(text)
            own_maximum = second is None and rule.usual_max is not None
            self._counts[rule.key] = (None, first) if own_maximum else (first, second)
        elif rule.kind is FieldKind.ATTACKS:
            self._attacks += listed_attacks(text)
        elif rule.formula:
            self._computed[rule.key] = text
        else:
            self._entries[rule.key] = _field_value(rule, text)

    def _built(self) -> CustomCreature:
        rules = self._rules
        entries = [Entry(key=key, value=value) for key, value in self._entries.items()]
        maxima = [
            Meter(key=key, label=key, value=0, most=most)
            for key, (_, most) in self._counts.items()
            if most is not None and rules.counters[key].usual_max is not None
        ]
        fields = {"entries": entries, "meters": maxima, "injuries": self._injuries}
        attacks = self._attacks or self._attacks_in_prose()
        creature = fitted(
            rules, self._kind.model_validate(self._plain | fields | {"attacks": attacks})
        )
        for meter in maxima:
            creature = creature.with_counter(meter.key, (creature.meter(meter.key) or meter).start)
        # Twice, since one counter's bounds may rest on another's value.
        for _ in range(2):
            for key, (value, _most) in self._counts.items():
                creature = creature if value is None else creature.with_counter(key, value)
            creature = fitted(rules, creature)
        for meter in creature.meters:
            if (value := self._counts.get(meter.key, (None,))[0]) not in (None, meter.value):
                end = "up" if meter.most is None else f"to {meter.most}"
                raise Unreadable(
                    f"{meter.label} runs from {meter.least} {end}, so it cannot be {value}."
                )
        return creature

    def _with_doubts_noted(self, creature: CustomCreature) -> CustomCreature:
        notes = []
        for key, label, given, computed in self._disagreements(creature):
            self.doubts[key] = (
                f"{label} is worked out by the rules, and comes to {computed}, "
                f"not {shortened(given)}. What was given is kept as a note."
            )
            notes.append(f"{label}, as given: {given}")
        return creature.but(notes="\n".join([creature.notes, *notes]).strip())

    def _disagreements(self, creature: CustomCreature) -> Iterator[tuple[str, str, str, str]]:
        """A key, a label, what was given for it and what its formula gives."""
        figures = Figures(self._rules, creature, None)
        for key, given in self._computed.items():
            field = self._rules.fields[key]
            if not _agree(given, computed := figures.shown(field)):
                yield key, field.label, given, computed
        for meter in creature.meters:
            if (most := self._counts.get(meter.key, (None, None))[1]) not in (None, meter.most):
                computed = "none" if meter.most is None else str(meter.most)
                yield meter.key, f"The maximum of {meter.label}", str(most), computed

    def _attacks_in_prose(self) -> list[Attack]:
        sources = (each.found_in for each in of_side(self._rules.fields, self._kind.side))
        texts = (str(self._entries.get(key, "")) for key in sources if key)
        return [attack for text in texts for attack in printed_attacks(text)]


def _may_be_none(rule: Rule) -> bool:
    return (
        isinstance(rule, FieldRule)
        and rule.kind is FieldKind.CHOICE
        and "none" in map(name_key, rule.choices)
    )


def _figures(text: str) -> tuple[int, int | None]:
    """A number or `3/7`. A remark may follow, as in `15 (leather)`."""
    if not (match := _FIGURES.fullmatch(text.replace("−", "-").replace("–", "-"))):
        raise Unreadable(f'"{shortened(text)}" is not a whole number.')
    first, second = (each and each.replace(",", "") for each in match.group("first", "second"))
    return int(first), int(second) if second else None


def _agree(given: str, computed: str) -> bool:
    with suppress(Unreadable):
        return _figures(given) == _figures(computed)
    return name_key(given) == name_key(computed)


def _field_value(field: FieldRule, text: str) -> Held:
    match field.kind:
        case FieldKind.NUMBER:
            number, second = _figures(text)
            if second is not None:
                raise Unreadable(f'"{shortened(text)}" is not a whole number.')
            return number
        case FieldKind.CHOICE:
            if choice := next((c for c in field.choices if name_key(c) == name_key(text)), None):
                return choice
            raise Unreadable(f'write {listed(field.choices, "or")}, not "{shortened(text)}".')
        case FieldKind.TAGS:
            return tags_in(text)
    return text


def tags_in(text: str) -> tuple[str, ...]:
    """A list that ends in a phrase, as `cold, fire and acid from spells` does, stays whole."""
    tags: list[str] = []
    for run in filter(None, map(str.strip, text.split(";"))):
        parts = [each.strip() for each in run.split(",") if each.strip()]
        tags += [run] if any(len(each.split()) > 2 for each in parts) else parts
    return tuple(each.removeprefix("and ") for each in tags)


def _plain_value(key: str, text: str) -> object:
    if key not in ("tags", "conditions"):
        return text
    items = [] if text.lower() in _NOTHING else [e.strip() for e in text.split(",") if e.strip()]
    if key == "tags":
        return items
    matches = (match for each in items if (match := _CONDITION.fullmatch(each)))
    return [
        Condition(name=m["name"], count=int(m["count"] or 0) or None, secret=bool(m["secret"]))
        for m in matches
    ]
