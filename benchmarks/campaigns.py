"""Campaigns of the usual size and of ten times that, each in the middle of an evening."""

from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from tracker.commands.combatants import AddCombatants
from tracker.commands.encounters import EndEncounter
from tracker.dice.rolling import random_source
from tracker.games import load_game
from tracker.storage import catalog, evenings
from tracker.storage.campaign_file import CampaignFile

GAME = load_game("apocrypha")
_ENTRIES_AN_EVENING = 150


class Size(NamedTuple):
    evenings: int
    library: int
    table: int


USUAL = Size(evenings=50, library=200, table=12)
TENFOLD = Size(evenings=500, library=2000, table=120)


def a_roll(number: int) -> str:
    """One that fails, so that the table stays as full as it was."""
    return f"{('odile', 'bram', 'suvi')[number % 3]} dc 30 {number % 12 + 1} {number * 5 % 12 + 1}"


def make_campaign(path: Path, size: Size) -> Path:
    sample = GAME.sample()
    more = zip(range(sample.next_id, 10**6), cycle(sample.library), strict=False)
    combatants = (entry.but(id=new_id, name=f"{entry.name} {new_id}") for new_id, entry in more)
    library = [*sample.library, *islice(combatants, size.library - len(sample.library))]
    catalog.create(GAME, sample.but(library=library, next_id=sample.next_id + size.library), path)
    with CampaignFile.open(path) as file:
        timeline, dice = file.timeline, random_source(0)
        timeline.run(EndEncounter())
        for entry in library[: size.table]:
            timeline.run(AddCombatants(entry.id))
        timeline.begin_evening()
        for number in range(_ENTRIES_AN_EVENING):
            timeline.run(GAME.grammar.parse(timeline.now, a_roll(number)), dice)
        for _ in range(size.evenings - 1):
            file.evening = evenings.archive(path, file.evening, tuple(timeline.log))
        file.save()
    return path
