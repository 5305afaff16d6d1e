"""A game's rules reference, in sections that can be searched."""

import re
from collections.abc import Iterable
from importlib.resources import files

from msgspec import Struct

from tracker.words import fold, words_of


class Section(Struct, frozen=True):
    title: str
    markdown: str
    """All of it, with its heading."""


def reference_of(game_key: str) -> list[Section]:
    file = files("resources") / game_key.replace("-", "_") / "reference.md"
    return sections_in(file.read_text(encoding="utf-8"))


def sections_in(markdown: str) -> list[Section]:
    """The first section is the preamble, under the title of the whole."""
    parts = re.split(r"^(?=## )", markdown, flags=re.MULTILINE)
    return [Section(part.partition("\n")[0].lstrip("# "), part) for part in parts if part.strip()]


def look_up(sections: Iterable[Section], text: str) -> list[Section]:
    """Those that hold every word. Any with one in its title come first."""
    typed = words_of(text[:400])
    found = [each for each in sections if all(word in fold(each.markdown) for word in typed)]
    return sorted(found, key=lambda each: -sum(word in fold(each.title) for word in typed))
