"""Finds library entries as the GM types."""

from collections.abc import Iterable

from tracker.core.encounter import OpponentT
from tracker.core.quickline.tokens import Fit, fit
from tracker.core.words import words_of


def search(library: Iterable[OpponentT], text: str) -> list[OpponentT]:
    """Each word must start a word of the name, summary or tags. Matches by name come first."""
    typed = words_of(text[:400])
    found = [
        e for e in library if fit(typed, " ".join([e.name, e.summary, *e.tags])) is not Fit.NONE
    ]
    return sorted(found, key=lambda entry: (-fit(typed, entry.name), words_of(entry.name)))
