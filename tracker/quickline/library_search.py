"""Searches the library's stat blocks as the GM types."""

from collections.abc import Iterable

from tracker.model.encounter import StatBlockT
from tracker.quickline.tokens import Fit, fit
from tracker.words import natural_key, words_of


def search(library: Iterable[StatBlockT], text: str) -> list[StatBlockT]:
    """Each word must start a word of the name, summary or tags. Matches by name come first."""
    typed = words_of(text[:400])
    found = [
        e for e in library if fit(typed, " ".join([e.name, e.summary, *e.tags])) is not Fit.NONE
    ]
    return sorted(found, key=lambda block: (-fit(typed, block.name), natural_key(block.name)))
