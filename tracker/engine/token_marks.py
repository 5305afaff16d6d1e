"""Short labels that distinguish the tokens on a map."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tracker.words import capitalized


def marks(party: Iterable[str], foes: Iterable[tuple[str, str]] = ()) -> list[str]:
    """A few letters for each: `Ha` for Halla Stoneway, then `B2` for Orc Brave with tag 2.

    A character's mark is the same whichever foes are there, so that its player can rely on it.
    """
    ours = _told_apart(list(map(_for_a_character, party)))
    return ours + _told_apart([_for_a_foe(name, tag) for name, tag in foes], taken=ours)


def _told_apart(choices: Sequence[tuple[str, str]], taken: Iterable[str] = ()) -> list[str]:
    choices = [(capitalized(short), capitalized(other)) for short, other in choices]
    clashes = Counter([*taken, *(short for short, _ in choices)])
    return [short if clashes[short] == 1 else other for short, other in choices]


def _for_a_character(name: str) -> tuple[str, str]:
    """The usual mark, and one for when that is somebody else's too."""
    words = [word for word in name.split() if word.lower() != "the"] or [name]
    return words[0][:2], _initials(words)


def _for_a_foe(name: str, tag: str) -> tuple[str, str]:
    words = name.split()
    if tag:
        return words[-1][0].upper() + tag, _initials(words) + tag
    # A first word as short as `The` or `Orc` tells nobody apart.
    return (words[-1] if len(words[0]) <= 3 else words[0])[:2], _initials(words)


def _initials(words: list[str]) -> str:
    """Of a single word, its first and third letters, which tell Bram from Brom."""
    return words[0][0] + (words[1][0] if words[1:] else words[0][2:3])
