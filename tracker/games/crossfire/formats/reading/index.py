"""Every archetype, treasure list and picture of one import, so that any file can name any other."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tracker.games.crossfire.formats.reading.treasure_records import OPENERS
from tracker.games.crossfire.formats.reading.values import Values
from tracker.games.crossfire.model.treasure import CERTAIN, TreasureEntry

_NOTHING = ("", "NONE", "none")
_PICTURE_SETS = ("base", "clsc")


class Entry(Struct, frozen=True):
    """An entry of a treasure list, with all that it names by name."""

    values: Values
    arch: str
    list: str
    chance: int
    yes: str = ""
    no: str = ""


class Listing(Struct, frozen=True):
    one_of: bool
    entries: tuple[Entry, ...]


def reference(values: Values, key: str) -> str:
    return "" if (name := values.text(key)) in _NOTHING else name


class Index:
    """Among duplicates, the first that is added is the one found."""

    def __init__(self, pictures: Iterable[Path] = ()) -> None:
        self.archetypes: dict[str, Values] = {}
        self._lists: dict[str, Values] = {}
        self._listings: dict[str, Listing] = {}
        self._pictures: dict[str, Path] = {}
        self._missed: set[tuple[str, str]] = set()
        for path in pictures:
            self._pictures.setdefault(path.name, path)

    def add(self, values: Values) -> None:
        held = self._lists if values.record.opener in OPENERS else self.archetypes
        held.setdefault(values.record.id, values)

    @property
    def has_lists(self) -> bool:
        return bool(self._lists)

    def picture(self, face: str) -> Path | None:
        stem, _, frame = face.rpartition(".")
        paths = (self._pictures.get(f"{stem}.{each}.{frame}.png") for each in _PICTURE_SETS)
        return next(filter(None, paths), None)

    def listing(self, name: str) -> Listing | None:
        """Read when first asked for, so that a list that no monster reaches draws no warning."""
        if name not in self._listings and (values := self._lists.get(name)):
            one_of = values.record.opener == "treasureone"
            self._listings[name] = Listing(one_of, tuple(self._entries(values, one_of)))
        return self._listings.get(name)

    def report_missing(self, values: Values, key: str) -> None:
        """Warns once about each name that no file has."""
        kind = "archetype" if key == "arch" else "treasure list"
        if (missed := (kind, values.text(key))) not in self._missed:
            self._missed.add(missed)
            values.complain(key, f"names no {kind} in these files, so it yields nothing")

    def _entries(self, values: Values, one_of: bool) -> Iterator[Entry]:
        for entry in values.parts("entry"):
            arch = reference(entry, "arch")
            chance = entry.bounded("chance", TreasureEntry, "chance")
            branches = {} if one_of else self._branches(entry)
            yield Entry(
                entry,
                arch,
                "" if arch else reference(entry, "list"),
                chance if "chance" in entry else CERTAIN,
                **branches,
            )

    def _branches(self, entry: Values) -> dict[str, str]:
        """Files each branch as a list of its own."""
        names = {}
        for branch in entry.record.parts:
            names[branch.opener] = name = branch.id
            self._lists[name] = replace(entry, record=branch)
        return names
