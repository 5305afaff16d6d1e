"""The `Pool:` and `Power:` lines of a stat block."""

import re
from typing import Any

from tracker.games.sentius.formats.reading.values import items, number, one_of, rank, size
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.powers import (
    Afflict,
    Affliction,
    Heal,
    Mend,
    Narrate,
    PoolName,
    Power,
    PowerEffect,
    PowerPool,
    Wound,
)
from tracker.games.sentius.model.training import Difficulty
from tracker.games.sentius.model.weapons import Effect
from tracker.words import shortened

_POOLS = {each.lower(): each for each in PoolName}
_DIFFICULTIES = {each.value: each for each in Difficulty} | {"none": None}
_EFFECT = re.compile(r"[;,] ?(wounds?|heals?|mend|condition|narrative)\b:?", re.IGNORECASE)
_FIGURE = rf"cost:? \d+|range:? (\d+( units?)?|self)|resist:? ({'|'.join(_DIFFICULTIES)})"
_LATE_FIGURES = re.compile(rf"([;,] ?({_FIGURE})){{1,3}}\.?$", re.IGNORECASE)
_ANOTHER_POWER = re.compile(r"; ?cost:? \d+ ?;", re.IGNORECASE)
_FORM = "a power is a name, pool, rank, cost and effect: Knit; Faith; Expert; cost 8; heal 2"


def pool(text: str) -> tuple[PowerPool, Size | None]:
    """The pool, and what is left of it if that is given. With no die, it follows the abilities."""
    name, _, dice = " ".join(text.replace(":", " ").split()).partition(" ")
    now, slash, most = dice.rpartition("/")
    return (
        PowerPool(name=one_of(name, _POOLS), most=size(most) if dice else None),
        size(now) if slash else None,
    )


def power(text: str) -> Power:
    text = " ".join(text.split())
    # Only figures may follow the effect, so a narrative may hold semicolons.
    name, separator, _ = text.partition(";" if ";" in text else ",")
    if not (separator and (found := _EFFECT.search(text, len(name)))):
        raise ValueError(_FORM)
    parts, effect = items(text[len(name) : found.start()]), text[found.end() :]
    if late := _LATE_FIGURES.search(effect):
        parts, effect = parts + items(late[0].removesuffix(".")), effect[: late.start()]
    if _ANOTHER_POWER.search(effect):
        raise ValueError("it has a second cost, so give each power a line of its own")
    if len(parts) < 3:
        raise ValueError(_FORM)
    figures: dict[str, Any] = {}
    for key, value in map(_figure, parts[2:]):
        if key in figures:
            raise ValueError(f"its {key} is given twice")
        figures[key] = value
    if "cost" not in figures:
        raise ValueError("a power needs its cost, such as cost 8")
    return Power(
        name=name,
        pool=one_of(parts[0], _POOLS),
        rank=min(map(rank, parts[1].split("/")), key=lambda each: each.bonus),
        effect=_effect(found[1].lower().removesuffix("s"), effect.strip()),
        **figures,
    )


def _figure(text: str) -> tuple[str, object]:
    key, _, value = " ".join(text.lower().replace(":", " ").split()).partition(" ")
    match key:
        case "cost":
            return key, number(value)
        case "range":
            return key, 0 if value == "self" else number(re.sub(r" units?$", "", value))
        case "self" if not value:
            return "range", 0
        case "resist":
            return key, one_of(value, _DIFFICULTIES)
    raise ValueError(f'"{shortened(text, 30)}" is not cost 8, range 12 or resist Moderate')


def _effect(kind: str, text: str) -> PowerEffect:
    if kind == "narrative":
        return Narrate(text=text)
    match kind, text.removesuffix(".").replace(",", " ").split():
        case "wound", [wounds, *effects]:
            known = {each.lower(): each for each in Effect}
            added = dict.fromkeys(one_of(each, known) for each in effects)
            return Wound(wounds=number(wounds), effects=tuple(added))
        case "heal", [steps]:
            return Heal(steps=number(steps))
        case "mend", []:
            return Mend()
        case "condition", [name, turns]:
            given = one_of(name, {each.lower(): each for each in Affliction})
            return Afflict(condition=given, turns=number(turns))
    raise ValueError(
        "its one effect comes last: wound 3 Burning, heal 2, mend, condition Blind 2 or narrative"
    )
