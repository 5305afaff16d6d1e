"""Short labels that distinguish the tokens on a map."""

from collections import Counter
from collections.abc import Iterable


def marks(names: Iterable[tuple[str, str]]) -> list[str]:
    """A few characters for each name and tag: `B2` for Orc Brave 2, and `Ha` for Halla Stoneway."""
    pairs = [(name.split(), tag) for name, tag in names]
    short = [_short(words, tag) for words, tag in pairs]
    clashes = Counter(short)
    return [
        mark if clashes[mark] == 1 else _initials(words) + tag
        for mark, (words, tag) in zip(short, pairs, strict=True)
    ]


def _short(words: list[str], tag: str) -> str:
    if tag:
        return words[-1][0].upper() + tag
    # A first word as short as `The` or `Orc` tells nobody apart.
    return (words[-1] if len(words[0]) <= 3 else words[0])[:2]


def _initials(words: list[str]) -> str:
    return "".join(word[0] for word in words[:2])
