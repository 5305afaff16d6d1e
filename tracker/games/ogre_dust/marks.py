"""The few characters that tell one token from another."""

from collections import Counter
from collections.abc import Iterable


def marks(names: Iterable[tuple[str, str]]) -> list[str]:
    """A few characters for each name and tag: `B2` for Orc Brave 2, and `Ha` for Halla Stoneway."""
    pairs = [(name.split(), tag) for name, tag in names]
    short = [w[-1][0].upper() + tag if tag else _telling(w)[:2] for w, tag in pairs]
    clashes = Counter(short)
    return [
        mark if clashes[mark] == 1 else "".join(word[0] for word in words[:2]) + tag
        for mark, (words, tag) in zip(short, pairs, strict=True)
    ]


def _telling(words: list[str]) -> str:
    return words[-1] if len(words[0]) <= 3 else words[0]
