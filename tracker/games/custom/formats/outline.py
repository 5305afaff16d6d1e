"""The parts of a ruleset that a form can edit, and how edits go back into its text.

Only what was changed is written, so comments and everything else stay as they were.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, TypeVar

import tomlkit
from pydantic import ConfigDict, Field

from tracker.games.custom.model.ruleset.effects import Defeat
from tracker.games.custom.model.ruleset.part import Figure, Owner
from tracker.games.custom.model.ruleset.reading import read_ruleset
from tracker.games.custom.model.ruleset.ruleset import Moment, Order, Ruleset, Trigger
from tracker.games.custom.model.ruleset.sheet import CounterRule, Ends, FieldKind, Look
from tracker.model.value import Label, Value
from tracker.words import words_of

_Table = dict[str, Any]


class Side(StrEnum):
    BOTH = "both"
    CHARACTERS = "characters"
    ADVERSARIES = "adversaries"


class Keeper(StrEnum):
    PARTY = "party"
    GM = "gm"


class Harmed(StrEnum):
    NO = "leaves it"
    LOWERS = "lowers it"
    FILLS = "fills it"


class Succeeds(StrEnum):
    AT_LEAST = "at least"
    AT_MOST = "at most"


class _Row(Value):
    key: str = ""
    """Empty until it is in the text."""
    label: Label = Field(default="", title="Name")

    def table(self) -> _Table:
        """Its keys in the file. None is a key that is left out."""
        return {"label": self.label}


class CounterRow(_Row):
    model_config = ConfigDict(title="Counter")
    most: str = Field(default="10", title="Maximum", description="A number or a formula")
    side: Side = Field(default=Side.BOTH, title="For")
    look: Look = Field(default=Look.BAR, title="Drawn as")
    harmed: Harmed = Field(default=Harmed.NO, title="Harm")
    own: bool = Field(default=True, title="Each has their own maximum")
    defeats: bool = Field(default=False, title="Defeats them when spent")

    def table(self) -> _Table:
        most = _figure(self.most)
        own = self.own and isinstance(most, int)
        return super().table() | {
            "usual_max": most if own else None,
            "max": None if own else most,
            "for": None if self.side is Side.BOTH else self.side.value,
            "look": self.look.value,
            "harm_fills": self.harmed is Harmed.FILLS or None,
        }


class PoolRow(_Row):
    model_config = ConfigDict(title="Pool")
    most: str = Field(default="6", title="Maximum", description="A number or a formula")
    keeper: Keeper = Field(default=Keeper.PARTY, title="Kept by")
    empty: bool = Field(default=False, title="Starts empty")

    def table(self) -> _Table:
        starts = "empty" if self.empty else None
        return super().table() | {
            "for": self.keeper.value,
            "max": _figure(self.most),
            "starts": starts,
        }


class NumberRow(_Row):
    model_config = ConfigDict(title="Figure")
    default: Figure = Field(default=0, title="Usually")
    on_card: bool = Field(default=True, title="On card")

    def table(self) -> _Table:
        return super().table() | {"default": self.default, "on_card": self.on_card}


class ConditionRow(_Row):
    model_config = ConfigDict(title="Condition")
    ends: Ends = Field(default=Ends.GM, title="Ended by")
    reminder: str = Field(default="", title="Reminder")

    def table(self) -> _Table:
        return super().table() | {"ends": self.ends.value, "reminder": self.reminder or None}


class RollRow(_Row):
    model_config = ConfigDict(title="Roll")
    dice: str = Field(default="d20", title="Dice", description="Such as 2d6, or d20 + might")
    succeeds: Succeeds = Field(default=Succeeds.AT_LEAST, title="Succeeds on")
    against: str = Field(default="10", title="Against", description="Such as 10, or target.guard")
    harm: str = Field(default="", title="Harm to the target", description="Such as d6, or nothing")

    def table(self) -> _Table:
        simple = {"dice": self.dice, "succeeds": self.succeeds.value, "against": self.against}
        return super().table() | {"simple": simple | ({"harm": self.harm} if self.harm else {})}


class Outline(Value):
    name: Label = Field(title="Name of the game")
    order: Order = Field(title="Turn order")
    initiative: str = Field(title="Initiative, if it is rolled", description="Such as d20 + speed")
    counters: tuple[CounterRow, ...] = Field(title="Counters")
    numbers: tuple[NumberRow, ...] = Field(title="Figures")
    conditions: tuple[ConditionRow, ...] = Field(title="Conditions")
    pools: tuple[PoolRow, ...] = Field(title="Shared pools")
    rolls: tuple[RollRow, ...] = Field(title="Simple rolls")


RowT = TypeVar("RowT", bound=_Row)


def outline_of(rules: Ruleset) -> Outline:
    return Outline(
        name=rules.name,
        order=rules.turns.order,
        initiative=str(rules.turns.roll or ""),
        counters=tuple(_row_of(rules, c) for c in rules.counters.values() if not c.owner.is_pool),
        numbers=tuple(
            NumberRow(key=key, label=f.label, default=int(f.default or 0), on_card=f.on_card)
            for key, f in rules.fields.items()
            if f.kind is FieldKind.NUMBER and not f.formula
        ),
        conditions=tuple(
            ConditionRow(key=key, label=c.label, ends=c.ends, reminder=c.reminder)
            for key, c in rules.conditions.items()
        ),
        pools=tuple(
            PoolRow(
                key=p.key,
                label=p.label,
                most=str(p.max or ""),
                keeper=Keeper(p.owner),
                empty=str(p.starts) == "empty",
            )
            for p in rules.pools
        ),
        rolls=tuple(
            RollRow.model_validate({"key": key, "label": roll.label, **dict(roll.simple)})
            for key, roll in rules.rolls.items()
            if roll.simple
        ),
    )


def with_outline(text: str, outline: Outline) -> str:
    """`text` is the ruleset that the outline was first made from."""
    rules, document = read_ruleset(text), tomlkit.parse(text)
    before = outline_of(rules)
    taken = {*rules.counters, *rules.fields, *rules.slots, *rules.conditions}
    _write(lambda: document, {"name": before.name}, {"name": outline.name})
    _write(lambda: document.setdefault("turns", tomlkit.table()), _turns(before), _turns(outline))
    counters = _write_rows(document, "counters", before.counters, outline.counters, taken)
    _write_rows(document, "counters", before.pools, outline.pools, taken)
    _write_rows(document, "fields", before.numbers, outline.numbers, taken)
    _write_rows(document, "conditions", before.conditions, outline.conditions, taken)
    _write_rows(document, "rolls", before.rolls, outline.rolls, set(rules.rolls))
    _write_harm(document, rules, {each.key: each for each in before.counters}, counters)
    return document.as_string()


def _figure(text: str) -> int | str | None:
    return int(text) if (text := text.strip()).isdecimal() and len(text) < 10 else text or None


def _turns(outline: Outline) -> _Table:
    usual = "d20" if outline.order.is_rolled else None
    return {"order": outline.order.value, "roll": outline.initiative.strip() or usual}


def _defeats(trigger: Trigger, key: str) -> bool:
    """Whether it is the plain trigger that the form writes."""
    plain = trigger.owner is Owner.BOTH and not trigger.when and trigger.on is not Moment.CHANGE
    return plain and trigger.counter == key and [*map(type, trigger.effects)] == [Defeat]


def _row_of(rules: Ruleset, counter: CounterRule) -> CounterRow:
    harmed = Harmed.FILLS if counter.harm_fills else Harmed.LOWERS
    return CounterRow(
        key=counter.key,
        label=counter.label,
        most=str(counter.max or "") if counter.usual_max is None else str(counter.usual_max),
        side=Side(counter.owner),
        look=counter.look,
        harmed=harmed if counter.key in rules.harm.path else Harmed.NO,
        own=counter.usual_max is not None,
        defeats=any(_defeats(each, counter.key) for each in rules.triggers),
    )


def _write(table: Callable[[], Any], was: _Table, now: _Table) -> None:
    """The table is asked for, and so perhaps made, only if there is something to write."""
    for key, value in now.items():
        if value == was.get(key):
            continue
        if value is None:
            table().pop(key, None)
        else:
            table()[key] = _inline(value) if isinstance(value, dict) else value


def _inline(values: _Table) -> Any:
    table = tomlkit.inline_table()
    table.update(values)
    return table


def _write_rows(
    document: Any, section: str, before: Iterable[RowT], after: Iterable[RowT], taken: set[str]
) -> dict[str, RowT]:
    """Returns the rows by their keys. A new one that has no name yet is left out."""
    earlier, rows = {each.key: each for each in before}, {}
    for row in after:
        if row.key or row.label:
            rows[row.key or _new_key(row.label, taken)] = row
    for key, row in rows.items():

        def table(key: str = key) -> Any:
            tables = document.setdefault(section, tomlkit.table(is_super_table=True))
            if key not in tables:
                tables[key] = tomlkit.table()
            return document[section][key]

        _write(table, earlier[key].table() if key in earlier else {}, row.table())
    for key in earlier.keys() - rows.keys():
        del document[section][key]
    return rows


def _new_key(label: str, taken: set[str]) -> str:
    stem = "_".join(word for word in words_of(label) if word.isascii())[:30].lstrip("0123456789_")
    stem = stem or "part"
    key = next(k for k in (stem, *(f"{stem}_{n}" for n in range(2, 999))) if k not in taken)
    taken.add(key)
    return key


def _write_harm(
    document: Any, rules: Ruleset, before: dict[str, CounterRow], after: dict[str, CounterRow]
) -> None:
    harmed = [key for key, each in after.items() if each.harmed is not Harmed.NO]
    path = [key for key in rules.harm.path if key in harmed or key in rules.slots]
    path += [key for key in harmed if key not in path]
    was = {"path": list(rules.harm.path)}
    _write(lambda: document.setdefault("harm", tomlkit.table()), was, {"path": path})

    def spent(row: CounterRow | None) -> str | None:
        return ("full" if row.harmed is Harmed.FILLS else "empty") if row and row.defeats else None

    changed = [key for key in before | after if spent(before.get(key)) != spent(after.get(key))]
    for index, trigger in reversed(list(enumerate(rules.triggers))):
        if any(_defeats(trigger, key) for key in changed):
            del document["triggers"][index]
    for key in changed:
        if moment := spent(after.get(key)):
            effects = tomlkit.array()
            effects.append(_inline({"defeat": "down"}))
            added = {"on": moment, "counter": key, "effects": effects}
            document.setdefault("triggers", tomlkit.aot()).append(added)
