"""The lines of a stat block that give one thing each, such as `Protection: +3`."""

import re

from tracker.formats.read_problems import Unreadable
from tracker.formats.typography import tidied, unquoted_numbers
from tracker.games.ogre_dust.formats.quoting import unquoted
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.words import shortened

TRAITS = {"never loses Spirit": "fearless", "mindless": "mindless", "recurring": "recurring"}

_FLAGS = re.IGNORECASE | re.ASCII
_NUMBERS = {
    "level": "level",
    "lvl": "level",
    "protection": "protection",
    "strike bonus": "strike",
    "strike": "strike",
    "sb": "strike",
    "movement": "movement",
    "move": "movement",
    "days mended": "days_mended",
}
_WORDS = {
    **{word: word for word in ("name", "description", "side", "now", "statuses", "traits", "tags")},
    "class": "class_name",
    "public name": "public_name",
    "note": "notes",
    "notes": "notes",
}
_FIELD = re.compile(
    rf"({'|'.join(_NUMBERS)}) *+(?::|=|(?=\"?[+-]?[0-9]))(.*)|({'|'.join(_WORDS)}) *+:(.*)", _FLAGS
)
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9}) ?(flat|dice|die|squares?)?\.?", _FLAGS)
_NAMES = "|".join(Attribute)
_FIGURE = re.compile(
    rf"(?:(-?[0-9]{{1,9}}) ?({_NAMES}|[MBSR])|({_NAMES}|[MBSR])(?: ?:)? ?([0-9]{{1,9}}))"
    r"\b[\s,;/|.]*+",
    _FLAGS,
)


def field_of(text: str) -> tuple[str, str] | None:
    """The model's field name for the line's label, and the text after the label."""
    if not (match := _FIELD.fullmatch(text)):
        return None
    if match[1]:
        return _NUMBERS[match[1].lower()], match[2].strip()
    return _WORDS[match[3].lower()], match[4].strip()


def figures_of(text: str) -> dict[str, int]:
    """The values in a line of only attributes, such as `40M, 30B, 40S, 40R`. Otherwise empty."""
    names, figures, done = {each.letter: each.value for each in Attribute}, {}, 0
    text = unquoted_numbers(text)
    while match := _FIGURE.match(text, done):
        figures[names[(match[2] or match[3])[0].upper()]] = int(match[1] or match[4])
        done = match.end()
    return figures if done == len(text) else {}


def values_of(key: str, text: str) -> dict[str, object]:
    if key in _NUMBERS.values():
        return _number(key, text)
    listed = text if key == "tags" else text.removesuffix(".")
    items = [each.strip() for each in listed.split(",") if each.strip()]
    match key:
        case "now":
            return {key: figures_of(text) or _refuse(text, "25M, 30B, 40S, 40R")}
        case "tags":
            return {key: [unquoted(each) for each in items]}
        case "statuses":
            return {"conditions": [_status(each) for each in items]}
        case "traits":
            known = {phrase.lower(): trait for phrase, trait in TRAITS.items()}
            return {known.get(each.lower()) or _refuse(each, "mindless"): True for each in items}
    return {key: unquoted(text)}


def _number(key: str, text: str) -> dict[str, object]:
    if not (match := _NUMBER.fullmatch(tidied(text))):
        return {key: _refuse(text, "3")}
    unit = (match[3] or "").lower()
    values: dict[str, object] = {key: int(match[1] + match[2])}
    if key == "strike":
        values["strike_flat"] = unit == "flat"
    elif key == "protection":
        values["protection_dice"] = unit.startswith("di")
    return values


def _status(text: str) -> dict[str, object]:
    text, secret = re.subn(r"(?i)\s\(secret\)$", "", text)
    text, lasting = re.subn(r"(?i)\s\(until lifted\)$", "", text)
    if lasting:
        return {"name": unquoted(text), "secret": bool(secret)}
    name, _, grade = text.rpartition(" ")
    graded = name and grade.isdecimal()
    name, count = (name, grade) if graded else (text, "1")
    return {"name": unquoted(name), "count": count, "secret": bool(secret)}


def _refuse(text: str, example: str) -> str:
    raise Unreadable(f'"{shortened(text)}" should be something like "{example}"')
