"""The values in a stat block. One that cannot be read raises `ValueError`, saying what would do."""

import re
from collections.abc import Mapping
from typing import TypeVar

from tracker.games.sentius.model.being import Abilities
from tracker.games.sentius.model.creature import ConditionName, SentiusCondition
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.training import Difficulty, Rank, Skill
from tracker.games.sentius.model.weapons import Effect, Handling, Make, Weapon
from tracker.games.sentius.rules.armory import standard_weapon
from tracker.words import listed, shortened

T = TypeVar("T")

_NUMBER = re.compile(r"[-+]?\d{1,9}")
_ITEM = re.compile(r"(?:\([^()]*\)|[^,;])+")
_ARMOR = re.compile(r"(?:ar ?)?(\d{1,9}) ?[/, ] ?(\w+)(?: ?\(\w+\))?\.?")
_SEVERAL = re.compile(r"(\w+?)s? ?[x×] ?([1-9]\d{0,8})\.?", re.IGNORECASE)
_USUAL_ARMOR = {
    "none": (0, Size.ZERO),
    "0": (0, Size.ZERO),
    "light": (2, Size.D6),
    "medium": (3, Size.D8),
    "heavy": (5, Size.D10),
}
_SIZES = {str(size): size for size in Size} | {"none": Size.ZERO}
_RANKS = {key: rank for rank in Rank for key in (rank.value, rank.notation)}
_ABILITIES = {key: name for name in Abilities.model_fields for key in (name, name[:3])}
_COUNTS = {
    "wound": "wounds",
    "wounds": "wounds",
    "range": "increment",
    "area": "area",
    "shot": "shots",
    "shots": "shots",
    "left": "left",
}
_WEAPON_WORDS: dict[str, dict[str, object]] = {
    **{each.lower(): {"skill": each} for each in Handling},
    **{each.value: {"make": each} for each in Make},
    "free reload": {"free_reload": True},
}
_EFFECTS = {each.lower(): each for each in Effect}


def items(text: str) -> list[str]:
    """Splits at commas and semicolons, except inside brackets."""
    return [item for part in _ITEM.findall(text) if (item := part.strip())]


def one_of(text: str, options: Mapping[str, T]) -> T:
    if (key := " ".join(text.lower().split()).removesuffix(".")) in options:
        return options[key]
    raise ValueError(f'"{shortened(text, 30)}" is not {listed(options, "or", most=16)}')


def number(text: str) -> int:
    if _NUMBER.fullmatch(text.strip()):
        return int(text)
    raise ValueError(f'"{shortened(text, 30)}" is not a whole number')


def size(text: str) -> Size:
    return one_of(text, _SIZES)


def rank(text: str) -> Rank:
    return one_of(text.replace(" ", ""), _RANKS)


def armor(text: str) -> tuple[int, Size]:
    plain = " ".join(text.lower().split())
    if plain in _USUAL_ARMOR:
        return _USUAL_ARMOR[plain]
    if not (found := _ARMOR.fullmatch(plain)):
        raise ValueError("armor is a rating and a die, such as 3/d8, or light, medium or heavy")
    return number(found[1]), size(found[2])


def abilities(text: str) -> Abilities:
    pairs = (item.replace(":", " ").rpartition(" ") for item in items(text))
    return Abilities(
        **{one_of(name or bonus, _ABILITIES): number(bonus) for name, _, bonus in pairs}
    )


def skill(text: str) -> Skill:
    words = text.split()
    modifier = number(words.pop()) if words and _NUMBER.fullmatch(words[-1]) else 0
    if len(words) < 2:
        raise ValueError("a skill is a name and a rank, such as Firearms Expert")
    level = one_of(words[-1].strip("()"), _RANKS)
    return Skill(name=" ".join(words[:-1]).removesuffix(":"), rank=level, modifier=modifier)


def condition(text: str) -> SentiusCondition:
    """One that the rules do not know is the GM's own, and keeps its wording."""
    text, secret = re.subn(r"(?i)\s\(secret\)$", "", text.removesuffix("."))
    text, timed = re.subn(r"(?i)\s\(timed\)$", "", text)
    if bracketed := re.match(r"\(([^()]+)\)", text):
        name = bracketed[1]
        count, _, aside = (each.strip() for each in text[bracketed.end() :].partition("("))
    else:
        head, _, aside = (each.strip() for each in text.partition("("))
        name, _, count = head.rpartition(" ")
        name, count = (name, count) if name and _NUMBER.fullmatch(count) else (head, "")
    known = {each.lower(): each.value for each in ConditionName}
    difficulties = {each.value: each for each in Difficulty}
    return SentiusCondition(
        name=known.get(name.lower(), name),
        secret=bool(secret),
        timed=bool(timed),
        count=number(count) if count else None,
        difficulty=one_of(aside.rstrip(") "), difficulties) if aside else None,
    )


def weapon(text: str) -> tuple[Weapon, int | None]:
    """The weapon and its shots left. Unless its wounds are given, it must be a standard one."""
    name, details = text, ""
    several = _SEVERAL.fullmatch(text)
    if several and (thrown := standard_weapon(several[1])) and thrown.counted:
        return thrown.but(shots=number(several[2])), None
    if text.endswith(")") and "(" in text:
        name, _, details = text[:-1].rpartition("(")
    given: dict[str, object] = {}
    effects: list[Effect] = []
    left = None
    for detail in items(details):
        words = detail.lower().split()
        counts = [each for each in words if _NUMBER.fullmatch(each)]
        if len(words) == 2 and len(counts) == 1:
            words.remove(counts[0])
            if (key := one_of(words[0], _COUNTS)) == "left":
                left = number(counts[0])
            else:
                given[key] = number(counts[0])
        elif detail.lower() in _EFFECTS:
            effects.append(_EFFECTS[detail.lower()])
        else:
            given |= one_of(detail, _WEAPON_WORDS | {each: {} for each in _EFFECTS})
    standard = standard_weapon(name.strip())
    if "wounds" in given and ("skill" in given or not standard):
        if "increment" in given and "skill" not in given:
            raise ValueError("a ranged weapon needs its skill, such as Firearms")
        return Weapon.model_validate({"name": name, "effects": effects, **given}), left
    if standard is None:
        raise ValueError("it is no standard weapon, so give its figures: Claw (Melee, 2 wounds)")
    return standard.but(**given, effects=[*dict.fromkeys([*standard.effects, *effects])]), left
