"""Reads the faces of real dice, as they are called out."""

import re
from contextlib import suppress

from tracker.dice.expression import Expression
from tracker.dice.notation import parse_dice
from tracker.dice.rolling import Dice, DiceError, NeedsDice
from tracker.words import counted

_NUMBER, _SIGNS = re.compile(r"[+-]?\d{1,8}"), re.compile(r"[+0-]+")
_FATE_FACES = re.compile(r"df.*(\s[+0-]){3}$", re.IGNORECASE)
_LONGEST_TAIL = 6
"""How many words that look like faces may still belong to the dice, as in `d20 + 3 - 1`."""


def parse_faces(text: str, expression: Expression) -> tuple[int, ...]:
    """Some or all of a roll's faces. Those of Fate dice may be signs alone, as in `+ - 0 +`."""
    faces: list[int] = []
    for word in _words(text):
        if _NUMBER.fullmatch(word):
            faces.append(int(word))
        elif _SIGNS.fullmatch(word):
            faces += ["-0+".index(sign) - 1 for sign in word]
        else:
            raise DiceError("Faces are whole numbers with spaces between them.")
    with suppress(NeedsDice):
        expression.roll(dice := Dice(faces))
        if len(faces) > (used := len(dice.drawn)):
            raise DiceError(f"That is {len(faces)} faces for {counted(used, 'die', 'dice')}.")
    return tuple(faces)


def parse_dice_and_faces(text: str) -> tuple[Expression, tuple[int, ...]]:
    """Dice, and then all their faces or none: `2d6+3 4 5`. What reads as dice alone is that."""
    words = text.split()
    first = len(words)
    while first > 1 and all(_is_face(each) for each in _words(words[first - 1])):
        first -= 1
    refusals: list[DiceError] = []
    if not _FATE_FACES.search(text):  # these would pass for a sum
        try:
            return parse_dice(text), ()
        except DiceError as error:
            refusals.append(error)
    for end in reversed(range(first, min(first + _LONGEST_TAIL + 1, len(words)))):
        try:
            expression = parse_dice(" ".join(words[:end]))
        except DiceError as error:
            refusals.append(error)
            continue
        try:
            return expression, _all_faces(" ".join(words[end:]), expression)
        except DiceError as error:
            refusals.insert(0, error)
    raise refusals[0]


def _all_faces(text: str, expression: Expression) -> tuple[int, ...]:
    """With too few, `2d6 3` would be rolled when only its + was forgotten."""
    faces = parse_faces(text, expression)
    try:
        expression.roll(Dice(faces))
    except NeedsDice:
        raise DiceError(
            f"{expression} needs more than {counted(len(faces), 'face')}. Give all, or none."
        ) from None
    return faces


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text.replace("−", "-").replace("–", "-"))


def _is_face(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word) or _SIGNS.fullmatch(word))
