"""What follows the name of an attack or of a hook."""

import re
from typing import Any

from tracker.formats.read_problems import Unreadable
from tracker.formats.typography import tidied, unquoted_numbers
from tracker.games.ogre_dust.formats.quoting import unquoted
from tracker.games.ogre_dust.model.attack import Attack, Bonus, Dose
from tracker.games.ogre_dust.model.attributes import Attribute, Harm
from tracker.games.ogre_dust.model.hooks import Hook, Trial, Trigger, Whom
from tracker.model.grid import Terrain
from tracker.words import shortened

_LETTERS = {each.letter: each for each in Attribute}
_ATTRIBUTE = "|".join(Attribute)
_HARM = rf"(?P<amount>[0-9]{{1,9}}) ?(?P<attribute>{_ATTRIBUTE}|[MBSR])"
_WHOM = f"(?P<whom>{'|'.join(Whom)})"
_REACH = re.compile(r"(melee|ranged)\b(?: attack)?", re.IGNORECASE)
_SIGNED = "([+-] ?[0-9]{1,9})"
_STRIKE = "(?:SB|strike(?: bonus)?)"
_JOINT = re.compile(r"(?=\+| -[0-9])| and |\. ")
_TRIGGERS = {each.value: each for each in Trigger}
_STATUS_WORDS = {"bleeding": "Bleed", "bleed": "Bleed"}
# Unless it is quoted, a name runs neither into its limit nor into the next sentence.
_NAME = r'".+"|(?:(?!at most [0-9]|\w{4}\. ).)+?'
_EFFECTS = {
    "damage": f"deal {_HARM} to {_WHOM}",
    "healing": f"heal {_HARM} to {_WHOM}",
    "status": f"give (?P<status>.+) (?P<grade>[0-9]{{1,9}}) to {_WHOM}",
    "kill": f"kill {_WHOM}",
    "summon": rf"summon (?P<creature>{_NAME})(?:,? \(?at most (?P<limit>[0-9]{{1,9}})\)?)?",
    "terrain": f"make (?P<terrain>{'|'.join(Terrain)}) within (?P<radius>[0-9]{{1,9}}) of {_WHOM}"
    "(?: for (?P<rounds>[0-9]{1,9}) rounds?)?",
    "reminder": "remind (?P<text>.+)",
}
_LONGEST_CLAUSE = 1500

_AttackPart = int | Harm | Bonus | Dose | str
"""A number is strike dice, and text is what was not understood."""


def read_harm(text: str) -> Harm | None:
    match = _whole(f"{_HARM}(?: damage| dmg)?", text.strip())
    return _harm(match) if match and int(match["amount"]) < 1000 else None


def is_attack(text: str) -> bool:
    return bool(_REACH.match(text))


def is_hook(text: str) -> bool:
    return _tidied(text.partition(";")[0]).lower() in _TRIGGERS


def read_attack(name: str, text: str) -> tuple[Attack, list[str]]:
    """Returns the attack, and the clauses that were not understood."""
    clauses = re.split("[,;]", _REACH.sub("", text, count=1))
    parts = [part for clause in clauses for part in _attack_parts(clause)]
    attack = Attack(
        name=name,
        ranged=text.lower().startswith("ranged"),
        strike=sum(each for each in parts if isinstance(each, int)),
        damage=tuple(each for each in parts if isinstance(each, Harm)),
        statuses=tuple(each for each in parts if isinstance(each, Dose)),
        bonuses=tuple(each for each in parts if isinstance(each, Bonus)),
    )
    return attack, [each for each in parts if isinstance(each, str) and each]


def _attack_parts(clause: str) -> list[_AttackPart]:
    """A clause that makes no sense whole may be several that were run together."""
    if isinstance(whole := _attack_part(clause), str):
        parts = [_attack_part(each) for each in _JOINT.split(whole)]
        if not all(isinstance(each, str) for each in parts):
            return parts
    return [whole]


def _attack_part(text: str) -> _AttackPart:
    clause = _tidied(text).strip(" .")
    if match := _whole(f"{_SIGNED} ?{_STRIKE}", clause) or _whole(f"{_STRIKE} ?{_SIGNED}", clause):
        return int(match[1].replace(" ", ""))
    if harm := read_harm(clause.removeprefix("+")):
        return harm
    if match := _whole(
        rf"\+ ?{_HARM}(?: damage)? (?:per|for each) (?:stack|grade) of "
        r"(?P<status>[^+]+?)(?: on (?:the )?target)?",
        clause,
    ):
        return Bonus(status=_status(match["status"]), harm=_harm(match))
    # A range looks just like a status with its grade.
    if match := _whole(r'(?!(?:range|reach) [0-9])("[^"]+"|[^0-9+]+) ([0-9]{1,9})', clause):
        return Dose(name=_status(match[1]), grade=int(match[2]))
    return clause


def read_hook(name: str, text: str) -> Hook:
    """A partly read hook would mislead, so one unknown clause rejects all of it."""
    trigger, *clauses = map(_tidied, text.split(";"))
    hook: dict[str, Any] = {"name": name, "trigger": _TRIGGERS[trigger.lower()], "effects": []}
    for clause in filter(None, clauses):
        if _whole("may decline", clause):
            hook["optional"] = True
        elif match := _whole("([0-9]{1,9}) uses? a fight", clause):
            hook["uses"] = match[1]
        elif match := _whole(
            f"if its ({_ATTRIBUTE}) (beats|loses to) their ({_ATTRIBUTE}|level)", clause
        ):
            ours, outcome, theirs = (each.casefold() for each in match.groups())
            against = None if theirs == "level" else theirs
            trial = {"attribute": ours, "against": against, "on_loss": outcome != "beats"}
            hook["trial"] = Trial.model_validate(trial)
        else:
            hook["effects"].append(_effect(clause))
    return Hook.model_validate(hook)


def _effect(clause: str) -> dict[str, object]:
    for kind, pattern in _EFFECTS.items():
        if match := _whole(pattern, clause):
            found = {key: _part(key, text) for key, text in match.groupdict().items() if text}
            return {"kind": kind, **({"rounds": None} if kind == "terrain" else {}), **found}
    raise Unreadable(f'"{shortened(clause)}" is not an effect, such as "deal 5M to the other"')


def _tidied(clause: str) -> str:
    """A reminder is prose, and a quoted name is exact."""
    clause = clause.strip()
    if clause.lower().startswith("remind "):
        return clause
    return clause.removesuffix(".") if '"' in unquoted_numbers(clause) else tidied(clause)


def _part(key: str, text: str) -> object:
    if key == "attribute":
        return _LETTERS[text[0].upper()]
    return text.lower() if key in ("whom", "terrain") else unquoted(text)


def _whole(pattern: str, clause: str) -> re.Match[str] | None:
    short = len(clause) <= _LONGEST_CLAUSE
    return re.fullmatch(pattern, clause, re.IGNORECASE | re.ASCII) if short else None


def _harm(match: re.Match[str]) -> Harm:
    return Harm(amount=int(match["amount"]), attribute=_LETTERS[match["attribute"][0].upper()])


def _status(text: str) -> str:
    return _STATUS_WORDS.get(text.lower()) or unquoted(text)
