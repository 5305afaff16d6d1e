"""The tags that harm carries, such as `fire` or `piercing 2`."""

from collections.abc import Iterable

from tracker.words import words_of


def tag_key(tag: str) -> str:
    """As a ruleset and its formulas write it."""
    return "_".join(word for word in words_of(tag) if not word.isdecimal())


def tag_numbers(tags: Iterable[str]) -> dict[str, int]:
    """A tag counts as 1 unless it has a number."""
    return {
        tag_key(tag): next((int(word[:9]) for word in words_of(tag) if word.isdecimal()), 1)
        for tag in tags
    }
