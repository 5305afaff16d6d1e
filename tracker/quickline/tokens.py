"""Splits a line into words, and matches them against names."""

import re
import unicodedata
from collections.abc import Sequence
from enum import IntEnum
from itertools import islice

from msgspec import Struct

from tracker.words import fold, words_of

# No form of line is nearly this long, save for free text, which is never split.
_MOST_WORDS = 120
_QUOTES = '"“”'
_TOKEN = re.compile(
    rf"""(?P<quote>[{_QUOTES}])
    | (?P<sign>(?<!\S)[-+−–](?=\d))? (?P<word>(?:[^\W_]|[\u0300-\u036f\u064b-\u065f])+)
    | (?<![^\s{_QUOTES}]) (?P<symbols>[^\w\s{_QUOTES}\x00-\x7f]+) (?![^\s{_QUOTES}])""",
    re.VERBOSE,
)


class Word(Struct, frozen=True):
    text: str
    start: int
    end: int
    sign: str = ""
    quote: int | None = None
    """Which pair of quotes it stands in. Quoted words are only ever one whole name."""

    @property
    def is_number(self) -> bool:
        return self.text.isdecimal() and len(self.text) <= 9 and self.quote is None


def tokenize(line: str) -> list[Word]:
    tokens = []
    quotes_seen = 0
    for match in islice(_TOKEN.finditer(line), _MOST_WORDS):
        if match["quote"]:
            quotes_seen += 1
            continue
        if match["symbols"] and unicodedata.category(match["symbols"][0]) != "So":
            continue  # an emoji can be a name; a dash or a dot cannot
        quote = quotes_seen if quotes_seen % 2 else None
        sign = "" if not match["sign"] else "+" if match["sign"] == "+" else "-"
        text = fold(match["word"] or match["symbols"])
        tokens.append(Word(text, match.start(), match.end(), sign, quote))
    return tokens


class Fit(IntEnum):
    NONE = 0
    PARTIAL = 1
    TAGGED = 2
    """Partial, and ending in a hidden combatant's letter, which may also start a name's word."""
    WHOLE = 3


def fit(typed: Sequence[str], name: str) -> Fit:
    """Each typed word must start a different word of the name. Numbers match exactly."""
    words = list(_name_words(name))
    if list(typed) == words:
        return Fit.WHOLE
    # The longest goes first, since it has the fewest words to choose from.
    for start in sorted(typed, key=len, reverse=True):
        exact = start.isdecimal()
        word = next((w for w in words if (w == start if exact else w.startswith(start))), None)
        if word is None:
            return Fit.NONE
        words.remove(word)
    return Fit.PARTIAL


def _name_words(name: str) -> Sequence[str]:
    return words_of(name) if name.isascii() else [token.text for token in tokenize(name)]
