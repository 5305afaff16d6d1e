"""The starter library and the sample campaign, read like any text that a GM imports."""

from importlib.resources import files

from tracker.core.commands.encounters import StartEncounter
from tracker.core.commands.importing import Import
from tracker.core.encounter import PreparedEncounter, Setting, Squad
from tracker.core.found import Found
from tracker.core.timeline import Timeline
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.reading import read

_CASTS = {
    Setting(
        name="Ambush at Pump Nine",
        location="A dead pumping station on the salt road",
        features="Rusted tanks, a catwalk, a dry canal",
        objective="Get the water filters home to the Enclave",
    ): {"Scrap Raider": 2, "Glass Hound": 1, "Dune Runner": 1},
    Setting(
        name="The Toll of Cinder Pass",
        location="A switchback road above the ash fields",
        features="A chain across the road, a long drop, a sniper's perch",
        objective="Break through before the hauler turns around",
    ): {"Raider Warlord": 1, "Dust Marksman": 1, "Scrap Raider": 2, "Iron Hauler": 1},
    Setting(
        name="The Drowned Archive",
        location="The flooded stacks under the old university",
        features="Black water, air pockets, a door that still has power",
        objective="Bring up the seed vault's key",
    ): {"Canal Lurker": 2, "Vault Sentinel": 1},
}


def starter_library() -> Found:
    return _resource("library.md")


def sample_campaign() -> SentiusCampaign:
    """A party in the first moment of a fight, with two more encounters prepared."""
    timeline = Timeline(SentiusCampaign(name="The Long Haul"))
    timeline.run(Import(Found.merged([_resource("party.md"), starter_library()])))
    campaign, prepared = timeline.now, []
    ids = {entry.name: entry.id for entry in campaign.library}
    for setting, cast in _CASTS.items():
        campaign, new_id = campaign.taking_id()
        squads = tuple(Squad(entry_id=ids[name], count=count) for name, count in cast.items())
        prepared.append(PreparedEncounter(id=new_id, setting=setting, squads=squads))
    timeline = Timeline(campaign.but(prepared=prepared))
    timeline.run(StartEncounter(prepared_id=prepared[0].id))
    return timeline.now.but(prepared=prepared[1:])


def _resource(name: str) -> Found:
    return read((files("resources") / "sentius" / name).read_text(encoding="utf-8"), name)
