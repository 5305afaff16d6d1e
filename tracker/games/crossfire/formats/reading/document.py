"""Reads archetype text. The files of one import are read together, since they name each other."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from pathlib import Path, PureWindowsPath

from pydantic import ValidationError

from tracker import limits
from tracker.commands.import_result import ImportResult, Problem
from tracker.errors import explain
from tracker.formats.read_problems import NothingHere
from tracker.games.crossfire.commands.arming import StockArmoury
from tracker.games.crossfire.formats.reading.arms import spell_of, weapon_of
from tracker.games.crossfire.formats.reading.creatures import character_of, monster_of
from tracker.games.crossfire.formats.reading.index import Index
from tracker.games.crossfire.formats.reading.items import GOD, SPELL
from tracker.games.crossfire.formats.reading.linking import WHOLE_FOLDER, Linker
from tracker.games.crossfire.formats.reading.records import records_in
from tracker.games.crossfire.formats.reading.treasure_records import OPENERS
from tracker.games.crossfire.formats.reading.values import Values
from tracker.games.crossfire.model.armoury import Armoury, Spell, Weapon
from tracker.games.crossfire.model.campaign import Anyone
from tracker.games.crossfire.model.stat_block import Monster
from tracker.words import name_key, words_of


def read(text: str, source: str) -> ImportResult:
    files = ArcFiles({source: text})
    return ImportResult.merged([files.read(source), files.rest()])


class ArcFiles:
    """`texts` are by source. Where two hold the same name, a reference takes the earlier."""

    def __init__(
        self, texts: Mapping[str, str], pictures: Iterable[Path] = (), from_folder: bool = False
    ) -> None:
        self._from_folder = from_folder
        self._index = Index(pictures)
        self._linker = Linker(self._index, from_folder)
        self._problems: list[Problem] = []
        self._records: dict[str, list[Values]] = {}
        self._malformed: dict[str, list[Problem]] = {}
        for source, text in texts.items():
            warn = partial(self._warn, source)
            self._records[source] = [Values(each, warn) for each in records_in(text, warn)]
            self._malformed[source] = self._new_problems()
            for each in self._records[source]:
                self._index.add(each)
        self._has_creatures = any(map(_claims_life, self._index.archetypes.values()))

    def read(self, source: str) -> ImportResult:
        # A Windows path splits at either kind of slash.
        file = "/".join(PureWindowsPath(source).parts[-2:])[-limits.NAME_LENGTH :]
        problems = list(self._malformed[source])
        found: list[tuple[Anyone, list[Problem]]] = []
        for values in self._records[source]:
            if creature := self._creature(values, file):
                found.append((creature, self._new_problems()))
            else:
                problems += self._new_problems()
        named = _told_apart([creature for creature, _ in found])
        for creature, (_, own) in zip(named, found, strict=True):
            problems += ImportResult.of(creature, own).problems
        if lacking := self._linker.take_shortfall():
            problems.append(Problem(source, None, lacking, named[0] if len(named) == 1 else None))
        if not (named or problems):
            problems += self._why_nothing(source)
        problems.sort(key=lambda each: (each.source != source, each.source, each.line or 0))
        return ImportResult(named, problems=tuple(dict.fromkeys(problems)))

    def rest(self) -> ImportResult:
        """The monsters' pictures, and the spells and weapons that characters can pick."""
        if not (self._from_folder or self._has_creatures):
            return ImportResult()
        arms = [*filter(None, map(self._arm, self._index.archetypes.values()))]
        armoury = Armoury(
            spells=tuple(each for each in arms if isinstance(each, Spell)),
            weapons=tuple(each for each in arms if isinstance(each, Weapon)),
        )
        commands = (StockArmoury(armoury),) if arms else ()
        portraits = tuple(self._linker.portraits.values())
        return ImportResult((), commands, tuple(self._new_problems()), portraits)

    def _creature(self, values: Values, file: str) -> Anyone | None:
        record = values.record
        if record.opener in OPENERS:
            return None
        try:
            if values.whole("character"):
                return character_of(values)
            if values.whole("monster") and values.whole("type") not in (GOD, SPELL):
                return self._linker.monster(values, partial(monster_of, file=file))
        except ValidationError as error:
            values.warn(record.line, f"{record} is skipped ({explain(error)}).")
            return None
        if why := _why_skipped(values):
            values.warn(record.line, f"{record} is skipped: {why}.")
        return None

    def _arm(self, values: Values) -> Spell | Weapon | None:
        try:
            return spell_of(values) or weapon_of(values)
        except ValidationError as error:
            values.warn(values.record.line, f"{values.record} is skipped ({explain(error)}).")
            return None

    def _why_nothing(self, source: str) -> Iterator[Problem]:
        """Beside monsters and their lists, a file without one is there to be referred to."""
        records = self._records[source]
        if records and self._has_creatures and self._index.has_lists:
            return
        if any(each.record.opener in OPENERS for each in records):
            yield NothingHere(
                source, None, f"it holds treasure lists, but no monster. {WHOLE_FOLDER}"
            )
        elif any(each.whole("type") == SPELL for each in records):
            yield NothingHere(source, None, f"it holds spells, but no monster. {WHOLE_FOLDER}")
        else:
            yield NothingHere(source, None, "no Crossfire stat block was found in it.")

    def _warn(self, source: str, line: int, cause: str) -> None:
        self._problems.append(Problem(source, line, cause))

    def _new_problems(self) -> list[Problem]:
        problems, self._problems = self._problems, []
        return problems


def _claims_life(values: Values) -> bool:
    return "monster" in values or "character" in values


def _why_skipped(values: Values) -> str:
    """For an object that a GM would take for a monster."""
    if values.whole("type") == GOD:
        return 'it is a god ("type 50"), whose figures are not those of a fight'
    if values.text("monster") == "0" and values.whole("type") != SPELL:
        return 'it has "monster 0", as a mimic does until it wakes. Make that 1 to bring it in'
    return ""


def _told_apart(creatures: list[Anyone]) -> tuple[Anyone, ...]:
    """Of monsters that share a name, the one whose id is that name keeps it."""
    monsters = [each for each in dict.fromkeys(creatures) if isinstance(each, Monster)]
    monsters.sort(key=lambda each: words_of(each.archetype) != words_of(each.name))
    taken: set[str] = set()
    renamed: dict[Anyone, Anyone] = {}
    for number, monster in enumerate(monsters, start=1):
        options = chain([monster], monster.renamings())
        free = next((each for each in options if name_key(each.name) not in taken), None)
        renamed[monster] = free = free or monster.qualified(f"number {number}")
        taken.add(name_key(free.name))
    return tuple(renamed.get(each, each) for each in creatures)
