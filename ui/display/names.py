"""Shortens names to the room that they have, and runs the numbers of copies together."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, groupby, takewhile

from PySide6.QtCore import Qt

from tracker.words import listed
from ui.theme import Type

_LINKS = frozenset(["&", "a", "an", "and", "de", "of", "the", "van", "von"])
_LONGEST = 200


def short_name(
    name: str, style: Type, width: float, others: Iterable[str] = (), adversary: bool = False
) -> str:
    """As many of its first words as fit, unless one of `others` begins with those too.

    An adversary keeps its last words instead, since a Glass Hound is a hound. The number of a
    copy is always kept.
    """
    name, tag = split_label(" ".join(name[:_LONGEST].split()))
    tail = f" {tag}" if tag else ""
    if style.width(name + tail) <= width:
        return name + tail
    rivals = [each for each in others if split_label(each)[0] != name]
    endings = (e for e in _endings(name) if adversary and not any(e in r for r in rivals))
    openings = (e for e in _openings(name) if not any(r.startswith(e) for r in rivals))
    for form in chain(endings, openings):
        if style.width(form + tail) <= width:
            return form + tail
    mode = Qt.TextElideMode
    namesake = any(each.split()[:1] == name.split()[:1] for each in rivals)
    cut = mode.ElideMiddle if namesake else mode.ElideRight
    return style.metrics.elidedText(name, cut, width - style.width(tail)) + tail


def _endings(name: str) -> Iterator[str]:
    """`The Brine Warden of the Deep` is the Brine Warden, and then the Warden."""
    first, *rest = re.split(r"[,(]", name)[0].split() or [name]
    words = [first, *takewhile(lambda word: word.lower() not in _LINKS, rest)]
    return (" ".join(words[start:]) for start in range(len(words)))


def _openings(name: str) -> Iterator[str]:
    words = name.split()
    for count in range(len(words) - 1, 0, -1):
        if words[count - 1].lower() not in _LINKS:
            kept = " ".join(words[:count]).rstrip(",;:")
            yield kept
            yield f"{kept} {words[count][0]}."


def unbroken(words: str) -> str:
    """So that wrapping keeps them on one line."""
    return words.replace(" ", "\N{NO-BREAK SPACE}")


@lru_cache(maxsize=1024)  # each name of a crowd is compared with all the others
def split_label(label: str) -> tuple[str, str]:
    """The name, and the number of the copy if it has one."""
    name, _, tag = label.rpartition(" ")
    return (name, tag) if name and tag.isascii() and tag.isdigit() else (label, "")


def runs(numbers: Iterable[int]) -> str:
    """A list in which three or more in a row are written as a range."""
    spans: list[str] = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        spans += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else map(str, run)
    return listed(spans, most=len(spans))


def run_together(labels: Iterable[str]) -> list[tuple[str, str]]:
    """Each name with its numbers. Only neighbours are joined, so an order of turns is kept."""
    joined = []
    for (name, numbered), alike in groupby(map(split_label, labels), lambda e: (e[0], bool(e[1]))):
        tags = [tag for _, tag in alike]
        joined += [(name, runs(map(int, tags)))] if numbered else [(name, "")] * len(tags)
    return joined
