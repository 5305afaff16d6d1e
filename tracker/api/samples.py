"""Makes a game's sample from its resources, read like any file that a GM imports."""

from collections.abc import Callable, Mapping
from importlib.resources import files

from tracker.commands.encounters import StartEncounter
from tracker.commands.import_result import ImportResult
from tracker.commands.importing import Import
from tracker.commands.people import SavePerson
from tracker.commands.preparing import SavePrepared
from tracker.commands.scene_import import ImportScenes
from tracker.engine.timeline import Timeline
from tracker.formats.scene_notes import read_scenes
from tracker.model.campaign import CampaignT
from tracker.model.encounter import PreparedEncounter, Setting, Squad
from tracker.model.person import Person
from tracker.model.story import ItemKey


def read_resource(read: Callable[[str, str], ImportResult], folder: str, name: str) -> ImportResult:
    return read(_text_of(folder, name), name)


def _text_of(folder: str, name: str) -> str:
    return (files("resources") / folder / name).read_text(encoding="utf-8")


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


def with_an_evening(campaign: CampaignT, folder: str, people: Mapping[Person, str]) -> CampaignT:
    """Puts one of the sample's scenes before each prepared encounter.

    Each person appears in the scenes whose notes link to them, and fights as the block named.
    """
    timeline = Timeline(campaign)
    timeline.run(ImportScenes(read_scenes(_text_of(folder, "evening.md"), "Sample").scenes))
    scenes = timeline.now.story.scenes
    ids = {block.name: block.id for block in campaign.library}
    for person, block in people.items():
        linked = [each.id for each in scenes if f"[[{person.name}]]" in each.notes]
        timeline.run(SavePerson(person.but(scene_ids=linked, block_id=ids[block] if block else 0)))
    pairs = zip(scenes, campaign.prepared, strict=True)
    order = [k for s, e in pairs for k in (ItemKey.scene(s.id), ItemKey.encounter(e.id))]
    return timeline.now.but(story=timeline.now.story.but(order=order))
