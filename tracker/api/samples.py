"""Makes a game's sample from its resources, read like any file that a GM imports."""

from collections.abc import Callable, Mapping
from importlib.resources import files

from tracker.commands.encounters import StartEncounter
from tracker.commands.import_result import ImportResult
from tracker.commands.importing import Import
from tracker.commands.preparing import SavePrepared
from tracker.engine.timeline import Timeline
from tracker.model.campaign import CampaignT
from tracker.model.encounter import PreparedEncounter, Setting, Squad


def read_resource(read: Callable[[str, str], ImportResult], folder: str, name: str) -> ImportResult:
    return read((files("resources") / folder / name).read_text(encoding="utf-8"), name)


def with_a_fight_ready(
    campaign: CampaignT, creatures: list[ImportResult], casts: Mapping[Setting, Mapping[str, int]]
) -> CampaignT:
    """Imports the creatures, starts the first encounter in `casts` and prepares the others."""
    timeline = Timeline(campaign)
    timeline.run(Import(ImportResult.merged(creatures)))
    ids = {block.name: block.id for block in timeline.now.library}
    for setting, cast in casts.items():
        squads = tuple(Squad(block_id=ids[name], count=count) for name, count in cast.items())
        timeline.run(SavePrepared(PreparedEncounter(id=0, setting=setting, squads=squads)))
    fight, *later = timeline.now.prepared
    timeline.run(StartEncounter(prepared_id=fight.id))
    return timeline.now.but(prepared=later)
