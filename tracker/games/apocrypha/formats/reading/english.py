"""English helpers for reading an ability: number words and singular names."""

import re

from tracker.words import fold

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {word: number for number, word in enumerate(_NUMBER_WORDS, start=1)} | {
    "a pair of": 2,
    "a single": 1,
    "another": 1,
    "an": 1,
    "a": 1,
}
COUNT = rf"(?:(?<![-–.,\w])[1-9][0-9]{{0,2}}|\b(?:{'|'.join(_COUNTS)}))(?= )"

_IRREGULAR = {"children": "child", "mice": "mouse", "lice": "louse", "geese": "goose"}
_ENDINGS = (
    (r"(wol|el|dwar|thie|lea|hal|scar)ves$", r"\1f"),
    (r"(kni|wi)ves$", r"\1fe"),
    (r"(zomb|pix|faer|nix|kelp|selk|brown|gen|rook|valkyr)ies$", r"\1ie"),
    (r"(?<=..)ies$", "y"),
    (r"(ss|sh|ch|x|zz|hero|echo)es$", r"\1"),
    (r"(?<![sui])s$", ""),
    (r"(?<!o)men$|(?<=wo)men$", "man"),
)
_SMALL_WORDS = {"of", "the", "at", "in"}


def count_of(words: str) -> int:
    return int(words) if words.isdigit() else _COUNTS[fold(words)]


def name_of_one(phrase: str, count: int) -> str:
    """`2 hounds of the deep` are each a Hound of the Deep."""
    words = [word.lower() if phrase.isupper() else word for word in phrase.split()]
    noun = words.index("of", 1) - 1 if "of" in words[1:] else -1
    if count > 1:
        words[noun] = _singular(words[noun])
    return " ".join(
        word if index and word in _SMALL_WORDS else _capitalised(word)
        for index, word in enumerate(words)
    )


def _singular(noun: str) -> str:
    for ending, replacement in _ENDINGS:
        singular, changed = re.subn(ending, replacement, noun, flags=re.IGNORECASE)
        if changed:
            return singular or noun
    return _IRREGULAR.get(noun.lower(), noun)


def _capitalised(word: str) -> str:
    return "-".join(part.capitalize() for part in word.split("-")) if word.islower() else word
