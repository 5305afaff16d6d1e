"""Comparing names and phrasing lists."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

WORD = re.compile(r"[^\W_]+")
_DIGITS = re.compile(r"([0-9]+)")
# Letters whose stroke is not a combining mark, so that decomposing leaves it on.
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_TYPOGRAPHIC = str.maketrans("‘’“”–—", "''\"\"--")


def fold(text: str) -> str:
    """The text without case or accents."""
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_STROKED)
    return "".join(char for char in decomposed if not unicodedata.combining(char))


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    """Folded words, split at anything but letters and digits."""
    return tuple(WORD.findall(fold(name)))


def name_key(name: str) -> str:
    """Equal for two spellings of one name: case and the shape of quotes do not count."""
    plain = name if name.isascii() else unicodedata.normalize("NFC", name.translate(_TYPOGRAPHIC))
    return plain.casefold()


def natural_key(name: str) -> tuple[str | tuple[int, str], ...]:
    """Sorts names as people do: without case or accents, and Guard 2 before Guard 10."""
    # Text and numbers alternate. A number is compared by its length first, so it may be any size.
    parts = _DIGITS.split(" ".join(words_of(name)))
    return tuple(
        (len(part.lstrip("0")), part.lstrip("0")) if place % 2 else part
        for place, part in enumerate(parts)
    )


def listed(items: Iterable[str], joiner: str = "and", most: int = 8) -> str:
    """`a, b and c`, cut short after `most`."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def shortened(text: str, most: int = 60) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"
