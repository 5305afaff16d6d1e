"""Checks that the parts of a ruleset fit each other: every name exists, and nothing is circular."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from tracker.dice.formula import Formula
from tracker.games.custom.model.ruleset import effects as kinds
from tracker.games.custom.model.ruleset.part import Labelled, Mistake, Place
from tracker.games.custom.model.ruleset.rolls import RollRule
from tracker.games.custom.model.ruleset.ruleset import Moment, Ruleset, Trigger
from tracker.games.custom.model.ruleset.sheet import FieldKind
from tracker.words import name_key

T = TypeVar("T")

_BUILT_IN = frozenset(["party_size", "round", "defeated"])
RESERVED = _BUILT_IN | {
    *("name", "kind", "notes", "description", "tags", "conditions", "character", "adversary"),
    *("amount", "spill", "target"),
}
_ATTACK_DICE = frozenset(["attack.damage", "attack.dice"])
NOT_A_NAME = re.compile(r"[dw]([0-9]|f?$)|(and|or|not|if|else|in)$")
_LONGEST_CHAIN = 10
# Every formula may be read again after each effect, so these bound how long a command takes.
_MOST_FORMULAS = 2_000
_MOST_CHARACTERS = 20_000


def nearest(name: str, known: Iterable[str]) -> str:
    close = get_close_matches(name, sorted(known), n=1, cutoff=0.5)
    return f'; did you mean "{close[0]}"?' if close else ""


def check(rules: Ruleset) -> None:
    """Raises the first `Mistake`."""
    checker = _Checker(rules)
    checker.sheet()
    checker.harm()
    for roll in rules.rolls.values():
        checker.roll(roll)
    for index, trigger in enumerate(rules.triggers):
        checker.trigger(trigger, ("triggers", index))
    checker.formula(rules.turns.roll, ("turns", "roll"), checker.own, may_roll=True)
    _refuse_circular_fields(rules)
    _refuse_endless_triggers(rules)


def _require(name: str, known: Collection[str], place: Place, noun: str) -> None:
    if name not in known:
        raise Mistake(place, f'there is no {noun} called "{name[:40]}"{nearest(name, known)}')


def _require_free(key: str, taken: Collection[str], place: Place) -> None:
    if key in taken or NOT_A_NAME.match(key):
        raise Mistake(place, f'"{key}" already means something else')


class _Checker:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.own = {
            *_BUILT_IN,
            *(key for key, each in rules.fields.items() if each.in_formulas),
            *rules.counters,
            *(f"{key}_max" for key, each in rules.counters.items() if each.bounded),
            *rules.slots,
            *rules.conditions,
        }
        self._earlier = {f"was.{key}" for key in rules.counters}
        self._of_harm = {
            "amount",
            *(f"tag.{each}" for each in rules.harm.tags),
            *(f"matches.{k}" for k, each in rules.fields.items() if each.kind is FieldKind.TAGS),
        }
        self._questions: set[str] = set()
        self._formulas = self._characters = 0

    def formula(
        self, formula: Formula | None, place: Place, names: Collection[str], may_roll: bool = False
    ) -> None:
        if formula is None:
            return
        self._formulas += 1
        self._characters += len(formula.text)
        if self._formulas > _MOST_FORMULAS or self._characters > _MOST_CHARACTERS:
            most = f"{_MOST_FORMULAS:,} formulas, of {_MOST_CHARACTERS:,} characters in all"
            raise Mistake(place, f"a ruleset has at most {most}")
        for name in sorted(formula.names):
            _require(name, names, place, "name here")
        if not may_roll and (formula.has_dice or _ATTACK_DICE.intersection(formula.names)):
            raise Mistake(place, "dice cannot be rolled here")

    def sheet(self) -> None:
        rules, taken = self.rules, set(RESERVED)
        sections: dict[str, Mapping[str, Labelled]] = {
            "counters": rules.counters,
            "fields": rules.fields,
            "slots": rules.slots,
            "conditions": rules.conditions,
        }
        for kind, parts in sections.items():
            labels = set()
            for key, part in parts.items():
                _require_free(key, taken, (kind, key))
                if not part.label or name_key(part.label) in labels:
                    raise Mistake((kind, key, "label"), "each needs a label of its own")
                if part.owner.is_pool and kind != "counters":
                    raise Mistake((kind, key, "for"), "only a counter can be the party's or GM's")
                taken |= {key, f"{key}_max"} if kind == "counters" else {key}
                labels.add(name_key(part.label))
        texts = [key for key, each in rules.fields.items() if each.kind is FieldKind.TEXT]
        for key, field in rules.fields.items():
            self.formula(field.formula, ("fields", key, "formula"), self.own)
            if field.found_in:
                _require(field.found_in, texts, ("fields", key, "found_in"), "text field")
        for key, counter in rules.counters.items():
            self.formula(counter.max, ("counters", key, "max"), self.own)
            self.formula(counter.min, ("counters", key, "min"), self.own)
            self.formula(counter.first_value, ("counters", key, "starts"), self.own)

    def harm(self) -> None:
        rules, names = self.rules, self.own | self._of_harm
        takers = [key for key, each in rules.counters.items() if not each.owner.is_pool]
        for key in rules.harm.path:
            _require(key, [*takers, *rules.slots], ("harm", "path"), "creature's counter or slot")
        if len(set(rules.harm.path)) < len(rules.harm.path):
            raise Mistake(("harm", "path"), "it names something twice")
        if sum(rules.slots[key].count for key in rules.harm.path if key in rules.slots) > 10:
            raise Mistake(("harm", "path"), "it has room for at most 10 slots")
        for key, test in rules.harm.only.items():
            _require(key, rules.harm.path, ("harm", "only", key), "step of the path")
            self.formula(test, ("harm", "only", key), names - {"amount"})
        for index, each in enumerate(rules.harm.adjust):
            self.formula(each.when, ("harm", "adjust", index, "when"), names)
            self.formula(each.amount, ("harm", "adjust", index, "amount"), names, may_roll=True)

    def roll(self, roll: RollRule) -> None:
        place, names = ("rolls", roll.key), set(self.own)
        if not roll.label:
            raise Mistake((*place, "label"), "it needs a label")
        self.formula(roll.waits_while, (*place, "waits_while"), self.own)
        if roll.target:
            names |= {"target", *(f"target.{name}" for name in self.own)}
        if roll.attack:
            tags = (f"attack.{each}" for each in self.rules.harm.tags)
            names |= {"attack.bonus", *_ATTACK_DICE, *tags}

        def introduce(kind: str, key: str) -> None:
            _require_free(key, names, (*place, kind, key))
            names.add(key)

        for key, question in roll.asks.items():
            self.formula(question.default, (*place, "asks", key, "default"), names)
            for field in question.fields:
                _require(field, self.own, (*place, "asks", key, "fields"), "field")
            introduce("asks", key)
        before_dice = set(names)
        for key, group in roll.dice.items():
            self.formula(group, (*place, "dice", key), before_dice - _ATTACK_DICE, may_roll=True)
            introduce("dice", key)
        for key, step in roll.let.items():
            self.formula(step, (*place, "let", key), names)
            introduce("let", key)
        for index, outcome in enumerate(roll.outcomes):
            here = (*place, "outcomes", index)
            self.formula(outcome.when, (*here, "when"), names)
            self._effects(outcome.effects, here, names, may_roll=True)

    def trigger(self, trigger: Trigger, place: Place) -> None:
        names = set(self.own)
        if trigger.counter:
            _require(trigger.counter, self.rules.counters, (*place, "counter"), "counter")
            names.add(f"was.{trigger.counter}")
        if trigger.on in (Moment.HARM, Moment.SPILL):
            names |= {"spill", *self._of_harm, *self._earlier}
        self.formula(trigger.when, (*place, "when"), names)
        # Scenes and evenings are begun by shared commands, which have no dice.
        may_roll = trigger.on not in (Moment.SCENE, Moment.SCENE_END, Moment.EVENING)
        self._effects(trigger.effects, place, names, may_roll)

    def _effects(
        self, effects: Iterable[kinds.Effect], place: Place, names: set[str], may_roll: bool
    ) -> None:
        for here, effect in kinds.flattened(effects, place):
            for key, value in effect:
                if isinstance(value, Formula):
                    self.formula(value, (*here, key), names, may_roll and key != "when")
            if effect.on == "target" and "target" not in names:
                raise Mistake((*here, "on"), "there is no target; a roll needs target = true")
            self._references(effect, here, names)

    def _references(self, effect: kinds.Effect, place: Place, names: set[str]) -> None:
        rules = self.rules
        match effect:
            case kinds.Change(change=key):
                _require(key, rules.counters, place, "counter")
            case kinds.Give(give=key) | kinds.Lift(lift=key):
                _require(key, rules.conditions, place, "condition")
            case kinds.Fill(fill=key):
                _require(key, rules.slots, place, "slot")
            case kinds.Harm(tags=tags):
                for tag in tags:
                    _require(tag, rules.harm.tags, place, "tag of harm")
            case kinds.Ask(roll=key, given=given):
                _require(key, rules.rolls, place, "roll")
                numbers = [k for k, each in rules.rolls[key].asks.items() if not each.options]
                for question, formula in given.items():
                    _require(question, numbers, place, f"number that {key} asks for")
                    self.formula(formula, (*place, "with", question), names)
            case kinds.Offer(offer=question):
                if effect.on == "target":
                    raise Mistake((*place, "on"), "write this on the effects of its options")
                if question in self._questions:
                    raise Mistake(place, "each offer needs a question of its own")
                self._questions.add(question)
            case kinds.Remind(remind=text):
                for name in kinds.BLANK_TO_FILL.findall(text):
                    _require(name, names - _ATTACK_DICE, place, "name here")


def _in_order(needs: Mapping[T, Iterable[T]]) -> tuple[list[T], list[T]]:
    """Each after all that it needs; or else a circle."""
    try:
        return list(TopologicalSorter(needs).static_order()), []
    except CycleError as error:
        return [], error.args[1]


def _refuse_circular_fields(rules: Ruleset) -> None:
    formulas = {key: each.formula for key, each in rules.fields.items() if each.formula}
    formulas |= {f"{key}_max": each.max for key, each in rules.counters.items() if each.max}
    needs = {key: formulas.keys() & each.names for key, each in formulas.items()}

    def place(key: str) -> Place:
        return ("fields", key) if key in rules.fields else ("counters", key.removesuffix("_max"))

    order, circle = _in_order(needs)
    if circle:
        raise Mistake(place(circle[0]), f"these need each other: {' → '.join(reversed(circle))}")
    depths: dict[str, int] = {}
    for key in order:
        depths[key] = 1 + max((depths[each] for each in needs[key]), default=0)
        if depths[key] > _LONGEST_CHAIN:
            raise Mistake(place(key), f"it rests on a chain of over {_LONGEST_CHAIN} formulas")


def _refuse_endless_triggers(rules: Ruleset) -> None:
    """Finds the circles that have no test. The limit on effects stops any other, in play."""
    certain = {i: each for i, each in enumerate(rules.triggers) if each.counter and not each.when}

    def sets_off(effect: kinds.Effect, other: Trigger) -> bool:
        if not isinstance(effect, kinds.Change) or effect.when or effect.change != other.counter:
            return False
        if other.on is Moment.CHANGE:
            return effect.by is not None
        bound = "0" if other.on is Moment.EMPTY else f"{other.counter}_max"
        return effect.to is not None and effect.to.text.strip() == bound

    follows = {
        index: [i for i, other in certain.items() if any(sets_off(e, other) for e in each.effects)]
        for index, each in certain.items()
    }
    if circle := _in_order(follows)[1]:
        counters = " → ".join(f"{certain[i].counter} {certain[i].on}" for i in reversed(circle))
        raise Mistake(("triggers", circle[0]), f"triggers set each other off for ever: {counters}")
