"""Gives a monster what its file only names: its spells, its loot and its picture."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import ceil
from pathlib import Path

from msgspec.structs import replace

from tracker.errors import InputError
from tracker.formats.picture_file import read_picture
from tracker.games.crossfire.formats.reading.arms import spell_of
from tracker.games.crossfire.formats.reading.hoard import Hoard
from tracker.games.crossfire.formats.reading.index import Index, reference
from tracker.games.crossfire.formats.reading.items import SPELL
from tracker.games.crossfire.formats.reading.record import ArcRecord
from tracker.games.crossfire.formats.reading.values import Values
from tracker.games.crossfire.model.stat_block import Monster, Reminder
from tracker.model.picture import NewPicture, Portrait
from tracker.words import listed, shortened

WHOLE_FOLDER = "Import the game's whole folder instead."
MOST_ENTRIES = 250_000
"""Of treasure lists, in one import. Each monster stores its own copy of those that it reaches."""
_LIST = "randomitems"


class Linker:
    def __init__(self, index: Index, from_folder: bool) -> None:
        self._index, self._from_folder = index, from_folder
        self._entries = 0
        self.portraits: dict[Path, NewPicture] = {}
        self._lacking: dict[str, list[str]] = {}

    def monster(self, values: Values, make: Callable[[Values], Monster]) -> Monster:
        """`make` reads the monster's own lines."""
        parts = [self._carried(values, each) for each in values.record.parts]
        spells = [(each, Fraction(1)) for each in parts if _is_carried_spell(each)]
        others = [each.record for each in parts if not _is_carried_spell(each)]
        monster = make(replace(values, record=replace(values.record, parts=others)))
        lacking = []
        if reference(values, _LIST) and not self._index.has_lists:
            lacking += ["spells", "loot"] if values.whole("can_cast_spell") else ["loot"]
        elif hoard := self._hoard(values):
            spells += hoard.spells()
            monster = monster.but(treasure=hoard.treasure(monster.name) or monster.treasure)
        if path := self._index.picture(values.text("face")):
            monster = monster.but(portrait=self._portrait(values, path))
        elif values.text("face") and (lacking or not self._from_folder):
            lacking.append("picture")
        for each in lacking:
            self._lacking.setdefault(each, []).append(monster.name)
        return _with_spells(monster, spells, casts=bool(values.whole("can_cast_spell")))

    def take_shortfall(self) -> str:
        """What the monsters since the last call lack for want of the game's other files."""
        lacking, self._lacking = self._lacking, {}
        names = dict.fromkeys(name for each in lacking.values() for name in each)
        if not names:
            return ""
        who = listed((f'"{shortened(each)}"' for each in names), most=4)
        kinds = (each for each in ("spells", "loot", "picture") if each in lacking)
        if len(names) == 1:
            return f"{who} comes without its {listed(kinds)}, kept in other files. {WHOLE_FOLDER}"
        what = listed(kinds).replace("picture", "pictures")
        return f"{who} come without their {what}, kept in other files. {WHOLE_FOLDER}"

    def _portrait(self, values: Values, path: Path) -> Portrait | None:
        try:
            if path not in self.portraits:
                self.portraits[path] = read_picture(path)
        except InputError as error:
            values.complain("face", f"is left out. {str(error).removesuffix('.')}")
            return None
        return self.portraits[path].picture.as_sprite

    def _hoard(self, values: Values) -> Hoard | None:
        if not (name := reference(values, _LIST)):
            return None
        if not self._index.listing(name):
            self._index.report_missing(values, _LIST)
            return None
        if self._entries <= MOST_ENTRIES:
            hoard = Hoard(self._index, name)
            self._entries += hoard.size
            if self._entries <= MOST_ENTRIES:
                return hoard
        values.complain(_LIST, f"is left out: one import takes {MOST_ENTRIES:,} treasure entries")
        return None

    def _carried(self, owner: Values, part: ArcRecord) -> Values:
        """An item's own lines lie over those of its archetype. Those that we wrote have a kind."""
        archetype = self._index.archetypes.get(part.id)
        if part.opener != "arch" or "kind" in part.values or not archetype:
            return replace(owner, record=part)
        inherited = {key: (part.line, text) for key, (_, text) in archetype.record.values.items()}
        return replace(owner, record=replace(part, values=inherited | part.values))


def _is_carried_spell(values: Values) -> bool:
    return values.record.opener == "arch" and values.whole("type") == SPELL


def _with_spells(
    monster: Monster, spells: Iterable[tuple[Values, Fraction]], casts: bool
) -> Monster:
    attacks, reminders, had = list(monster.attacks), list(monster.reminders), set()
    for values, share in spells:
        if values.record.id in had:
            continue
        had.add(values.record.id)
        chance = ceil(100 * share)
        if casts and (spell := spell_of(values)):
            attacks.append(spell.at_level(monster.level).but(chance=chance))
        else:
            reminders.append(Reminder(name=values.name, chance=chance))
    return monster.but(attacks=attacks, reminders=reminders) if had else monster
