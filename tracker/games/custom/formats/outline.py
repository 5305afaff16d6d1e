"""The parts of a ruleset that a form can edit."""

from enum import StrEnum
from typing import Any

from msgspec import Struct
from pydantic import ConfigDict, Field

from tracker.formats.field_spec import field_specs
from tracker.games.custom.model.ruleset.effects import Defeat
from tracker.games.custom.model.ruleset.part import Figure, Owner, Place
from tracker.games.custom.model.ruleset.ruleset import Moment, Order, Ruleset, Trigger
from tracker.games.custom.model.ruleset.sheet import CounterRule, Ends, FieldKind, Look
from tracker.model.value import Label, Value

Table = dict[str, Any]


class Side(StrEnum):
    BOTH = "both"
    CHARACTERS = "characters"
    ADVERSARIES = "adversaries"


class PoolOwner(StrEnum):
    PARTY = "the party"
    GM = "the GM"


class Lasts(StrEnum):
    """The members of `Ends`, in words."""

    GM = "Until you lift it"
    TURN_START = "Until their turn starts"
    TURN_END = "Until their turn ends"
    ROUNDS = "For some rounds"
    NEXT_ROLL = "For their next roll"
    SCENE = "Until the scene ends"
    REST = "Until a rest"


class Harmed(StrEnum):
    NO = "leaves it"
    LOWERS = "lowers it"
    FILLS = "fills it"


class Succeeds(StrEnum):
    AT_LEAST = "at least"
    AT_MOST = "at most"


class Row(Value):
    key: str = ""
    """Empty until it is in the text."""
    label: Label = Field(default="", title="Name")

    def table(self) -> Table:
        """Its keys in the file. None is a key that is left out."""
        return {"label": self.label}


class CounterRow(Row):
    model_config = ConfigDict(title="Counter")
    most: str = Field(default="10", title="Maximum", description="A number or a formula")
    side: Side = Field(default=Side.BOTH, title="For")
    look: Look = Field(default=Look.BAR, title="Drawn as")
    harmed: Harmed = Field(default=Harmed.NO, title="Harm")
    own: bool = Field(default=True, title="Each has their own maximum")
    defeats: bool = Field(default=False, title="Defeats them when spent")

    def table(self) -> Table:
        most = _figure(self.most)
        own = self.own and isinstance(most, int)
        return super().table() | {
            "usual_max": most if own else None,
            "max": None if own else most,
            "for": None if self.side is Side.BOTH else self.side.value,
            "look": self.look.value,
            "harm_fills": self.harmed is Harmed.FILLS or None,
        }


class PoolRow(Row):
    model_config = ConfigDict(title="Pool")
    most: str = Field(default="6", title="Maximum", description="A number or a formula")
    owner: PoolOwner = Field(default=PoolOwner.PARTY, title="Kept by")
    empty: bool = Field(default=False, title="Starts empty")

    def table(self) -> Table:
        starts = "empty" if self.empty else None
        return super().table() | {
            "for": Owner[self.owner.name].value,
            "max": _figure(self.most),
            "starts": starts,
        }


class NumberRow(Row):
    model_config = ConfigDict(title="Figure")
    default: Figure = Field(default=0, title="Usually")
    on_card: bool = Field(default=True, title="On card")

    def table(self) -> Table:
        return super().table() | {"default": self.default, "on_card": self.on_card}


class ConditionRow(Row):
    model_config = ConfigDict(title="Condition")
    lasts: Lasts = Field(default=Lasts.GM, title="Lasts")
    reminder: str = Field(default="", title="Reminder")
    rounds: int = Field(default=1, ge=1, le=9999, title="Rounds, if it lasts for some")

    def table(self) -> Table:
        return super().table() | {
            "ends": Ends[self.lasts.name].value,
            "rounds": self.rounds if self.lasts is Lasts.ROUNDS else None,
            "reminder": self.reminder or None,
        }


class RollRow(Row):
    model_config = ConfigDict(title="Roll")
    dice: str = Field(default="d20", title="Dice", description="Such as 2d6, or d20 + Might")
    succeeds: Succeeds = Field(default=Succeeds.AT_LEAST, title="Succeeds on")
    against: str = Field(default="10", title="Against", description="Such as 10, or target.Defence")
    harm: str = Field(default="", title="Harm to the target", description="Such as d6, or nothing")

    def table(self) -> Table:
        simple = {"dice": self.dice, "succeeds": self.succeeds.value, "against": self.against}
        return super().table() | {"simple": simple | ({"harm": self.harm} if self.harm else {})}


class Outline(Value):
    name: Label = Field(title="Name of the game")
    order: Order = Field(title="Turn order")
    initiative: str = Field(title="Initiative, if it is rolled", description="Such as d20 + Speed")
    counters: tuple[CounterRow, ...] = Field(title="Counters")
    numbers: tuple[NumberRow, ...] = Field(title="Figures")
    conditions: tuple[ConditionRow, ...] = Field(title="Conditions")
    pools: tuple[PoolRow, ...] = Field(title="Shared pools")
    rolls: tuple[RollRow, ...] = Field(title="Simple rolls")


class FormPlace(Struct, frozen=True):
    path: tuple[str | int, ...]
    """A field of the outline; and in a list, a row's index and its field."""
    title: str


_FIELD_OF_KEY = {"max": "most", "usual_max": "most"}


def place_in_form(outline: Outline, place: Place) -> FormPlace | None:
    """Where a place in the text is in the form, if it is. The rows must have their keys."""
    if place[:1] == ("turns",):
        return FormPlace(("initiative",), "Initiative")
    if place == ("name",):
        return FormPlace(place, field_specs(Outline)["name"].title)
    lists: list[tuple[str, str, tuple[Row, ...]]] = [
        ("counters", "counters", outline.counters),
        ("counters", "pools", outline.pools),
        ("fields", "numbers", outline.numbers),
        ("conditions", "conditions", outline.conditions),
        ("rolls", "rolls", outline.rolls),
    ]
    for section, name, rows in lists:
        for index, row in enumerate(rows):
            if place[:2] == (section, row.key):
                specs = field_specs(type(row))
                key = str(place[-1]) if place[2:] else "most" if "most" in specs else "label"
                spec = specs.get(_FIELD_OF_KEY.get(key, key), specs["label"])
                whose = row.label or field_specs(Outline)[name].title
                return FormPlace((name, index, spec.key), f"{whose} · {spec.title}")
    return None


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
            ConditionRow(
                key=key,
                label=c.label,
                lasts=Lasts[c.ends.name],
                reminder=c.reminder,
                rounds=c.rounds,
            )
            for key, c in rules.conditions.items()
        ),
        pools=tuple(
            PoolRow(
                key=p.key,
                label=p.label,
                most=str(p.max or ""),
                owner=PoolOwner[p.owner.name],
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


def _figure(text: str) -> int | str | None:
    return int(text) if (text := text.strip()).isdecimal() and len(text) < 10 else text or None


def is_plain_defeat(trigger: Trigger, key: str) -> bool:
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
        defeats=any(is_plain_defeat(each, counter.key) for each in rules.triggers),
    )
