"""The starter library and the sample campaign, read like any file that a GM imports."""

from importlib.resources import files

from tracker.core.commands.encounters import StartEncounter
from tracker.core.commands.importing import Import
from tracker.core.encounter import PreparedEncounter, Setting, Squad
from tracker.core.found import Found
from tracker.core.timeline import Timeline
from tracker.games.crossfire.arc.reading import read
from tracker.games.crossfire.campaign import CrossfireCampaign

_CASTS = {
    Setting(
        name="The Flooded Ossuary",
        location="Under the harbour chapel, at low tide",
        features="Knee-deep water, toppled shelves of bones, one dry stair",
        objective="Take the bell key from the sexton before the tide turns",
    ): {"Drowned Sexton": 1, "Brine Adder": 1, "Cellar Gnawer": 2},
    Setting(
        name="The Smelter's Yard",
        location="A foundry that nobody has fed for a year",
        features="Slag heaps, a dripping acid vat, a chain hoist",
        objective="Reach the furnace door with your armour still on",
    ): {"Rust Bloom": 1, "Cinder Imp": 2},
    Setting(
        name="The Tithe Is Due",
        location="The counting room of a ruined abbey",
        features="No light, drifts of ledgers, an altar of Gaea",
        objective="Burn the page that bears the village's name",
    ): {"Tithe Wraith": 1, "Last Gasp": 2},
}


def starter_library() -> Found:
    return _resource("library.arc")


def sample_campaign() -> CrossfireCampaign:
    """A party in the first moment of a fight, with two more encounters prepared."""
    timeline = Timeline(CrossfireCampaign(name="Under Gullhaven"))
    timeline.run(Import(Found.merged([_resource("party.arc"), starter_library()])))
    campaign = timeline.now
    ids = {entry.name: entry.id for entry in campaign.library}
    for setting, cast in _CASTS.items():
        squads = tuple(Squad(entry_id=ids[name], count=count) for name, count in cast.items())
        campaign, new_id = campaign.taking_id()
        prepared = PreparedEncounter(id=new_id, setting=setting, squads=squads)
        campaign = campaign.but(prepared=(*campaign.prepared, prepared))
    fight, *later = campaign.prepared
    timeline = Timeline(campaign)
    timeline.run(StartEncounter(prepared_id=fight.id))
    return timeline.now.but(prepared=later)


def _resource(name: str) -> Found:
    return read((files("resources") / "crossfire" / name).read_text(encoding="utf-8"), name)
