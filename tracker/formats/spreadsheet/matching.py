"""Which of a game's columns each header means."""

import re
from collections.abc import Iterator, Mapping, Sequence

from tracker.formats.spreadsheet.layout import Column
from tracker.words import words_of

_SYNONYMS = (
    ("name", "monster", "creature", "adversary", "enemy", "foe", "npc", "monster name",
     "creature name", "adversary name", "enemy name", "npc name", "nom", "nombre", "nome"),
    ("hp", "hit points", "max hp", "hp max", "health", "hits", "max hit points"),
    ("ac", "armor class", "armour class"),
    ("armor", "armour"),
    ("defense", "defence"),
    ("level", "lvl", "lv"),
    ("exp", "xp", "experience"),
    ("movement", "move", "speed"),
    ("initiative", "init"),
    ("cr", "challenge", "challenge rating"),
    ("str", "strength"),
    ("dex", "dexterity"),
    ("con", "constitution"),
    ("int", "intelligence"),
    ("wis", "wisdom"),
    ("cha", "charisma"),
    ("notes", "gm notes", "comments", "remarks"),
    ("description", "desc", "appearance"),
    ("public name", "known as"),
)  # fmt: skip
_SHARED = ("name", "notes", "description", "tags", "public_name")


class ColumnMatch:
    """The match of one import, which reading fills in and the GM may then correct."""

    def __init__(self, chosen: Mapping[str, str | None] | None = None) -> None:
        self.chosen = dict(chosen or {})
        """The GM's word on a header: a column's key, or None for the notes."""
        self.found: dict[str, str | None] = {}
        """What each header that was met was taken as."""


class Matcher:
    def __init__(self, columns: Sequence[Column], chosen: Mapping[str, str | None]) -> None:
        self._by_key = {each.key: each for each in columns}
        self._chosen = chosen
        self._meanings: dict[str, tuple[int, Column]] = {}
        names = [(rank, name, each) for each in columns for rank, name in _names(each)]
        for rank, name, column in sorted(names, key=lambda each: each[0]):
            self._meanings.setdefault(name, (rank, column))

    def match(self, headers: Sequence[str]) -> dict[int, Column]:
        """By place. Of two headers that mean one column, the closer has it, and then the first."""
        claims: list[tuple[int, int, Column]] = []
        for place, header in enumerate(map(header_text, headers)):
            if header in self._chosen:
                if column := self._by_key.get(self._chosen[header] or ""):
                    claims.append((-1, place, column))
            elif meaning := self._meanings.get(_key(header)) or self._meanings.get(
                _key(re.sub(r"[(\[].*", "", header))
            ):
                claims.append((meaning[0], place, meaning[1]))
        taken: dict[str, tuple[int, Column]] = {}
        for _, place, column in sorted(claims, key=lambda claim: claim[:2]):
            taken.setdefault(column.key, (place, column))
        return dict(taken.values())

    def score(self, headers: Sequence[str]) -> int:
        return len(self.match(headers))


def header_text(cell: str) -> str:
    return " ".join(cell[:200].split())


def is_of_the_game(column: Column) -> bool:
    """Any list has names and notes. Only this game's has such a column."""
    return column.key not in _SHARED and not column.rare


def _names(column: Column) -> Iterator[tuple[int, str]]:
    own = [_key(each) for each in (column.key.rpartition(".")[2], *column.aliases)]
    yield 0, _key(column.title)
    yield from ((1, each) for each in own)
    for group in _SYNONYMS:
        if {_key(column.title), *own} & set(map(_key, group)):
            yield from ((2, _key(each)) for each in group)


def _key(header: str) -> str:
    return "".join(words_of(header.replace("_", " "))).removesuffix("s")
