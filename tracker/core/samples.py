"""Makes a game's sample from its resources, read like any file that a GM imports."""

from collections.abc import Callable, Mapping
from importlib.resources import files

from tracker.core.campaign import CampaignT
from tracker.core.commands.encounters import StartEncounter
from tracker.core.commands.importing import Import
from tracker.core.commands.preparing import SavePrepared
from tracker.core.encounter import PreparedEncounter, Setting, Squad
from tracker.core.found import Found
from tracker.core.timeline import Timeline


def read_resource(read: Callable[[str, str], Found], folder: str, name: str) -> Found:
    return read((files("resources") / folder / name).read_text(encoding="utf-8"), name)


def with_a_fight_ready(
    campaign: CampaignT, creatures: list[Found], casts: Mapping[Setting, Mapping[str, int]]
) -> CampaignT:
    """The first cast stands on the table, and the others are prepared."""
    timeline = Timeline(campaign)
    timeline.run(Import(Found.merged(creatures)))
    ids = {entry.name: entry.id for entry in timeline.now.library}
    for setting, cast in casts.items():
        squads = tuple(Squad(entry_id=ids[name], count=count) for name, count in cast.items())
        timeline.run(SavePrepared(PreparedEncounter(id=0, setting=setting, squads=squads)))
    fight, *later = timeline.now.prepared
    timeline.run(StartEncounter(prepared_id=fight.id))
    return timeline.now.but(prepared=later)
