"""Finds a creature's name among the lines that come before its numbers."""

import re
from collections.abc import Sequence

from tracker.formats.markdown_lines import NUMBERING, MarkdownLine
from tracker.games.ogre_dust.formats.quoting import quoted
from tracker.games.ogre_dust.formats.reading.fields import field_of, figures_of
from tracker.games.ogre_dust.formats.reading.variants import usual_form

_MOST_WORDS = 7
_LONGEST_GLUED = 60
_NUMBERED = re.compile(rf"(?:{NUMBERING}) ")
_PREFIX = re.compile(r"\b(?:Mc|Mac|De|Di|La|Le)$")


def opens_like_a_list(name: str) -> bool:
    return not name[0].isalpha() or bool(_NUMBERED.match(name))


def is_plain_name(name: str) -> bool:
    """Whether it reads back as a name when it stands alone on a line."""
    marked = opens_like_a_list(name) or quoted(name) != name or usual_form(name) != [name]
    return _looks_like_name(name) and not (marked or field_of(name) or figures_of(name))


def unglued(text: str) -> tuple[str, str] | None:
    """`Bog HulkIt is slow.` is a name and a sentence that lost the break between them."""
    for place in range(2, min(len(text), _LONGEST_GLUED)):
        name = text[:place]
        if name[-1].islower() and text[place].isupper() and not _PREFIX.search(name):
            return (name, text[place:]) if _looks_like_name(name) else None
    return None


def name_place(prose: Sequence[MarkdownLine]) -> int | None:
    """The nearest heading; else the nearest name that opens a paragraph; else the nearest name."""
    named = [
        place
        for place, line in enumerate(prose)
        if line.heading or _looks_like_name(line.text) or unglued(line.text)
    ]
    short = set(named)
    glued = [place for place in named if not prose[place].heading and split_name(prose[place])[1]]
    opening = [place for place in named if prose[place].heading or prose[place].after_gap]
    if opening or glued:
        return max(opening + glued)
    # With no gaps to go by, a name is the first of a run of short lines.
    return next((place for place in reversed(named) if place - 1 not in short), None)


def split_name(line: MarkdownLine) -> tuple[str, str]:
    """The name, and any prose that was glued to it."""
    whole = line.heading or _looks_like_name(line.text)
    return (None if whole else unglued(line.text)) or (line.text, "")


def _looks_like_name(text: str) -> bool:
    return (
        len(text.split()) <= _MOST_WORDS
        and bool(text.strip("-–— "))
        and ":" not in text
        and not text.endswith((".", "!", "?"))
    )
