"""The starter library and the sample campaign, read like any file that a GM imports."""

from tracker.api.samples import read_resource, with_a_fight_ready, with_an_evening
from tracker.commands.import_result import ImportResult
from tracker.games.crossfire.formats.reading.document import read
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.model.encounter import Setting
from tracker.model.person import Person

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
_PEOPLE = {
    Person(
        name="Deacon Maud",
        public_line="Keeps the harbour chapel",
        notes="Still lays a place for the sexton at supper.",
    ): "",
    Person(
        name="Pim Solder",
        public_line="A tinker, just passing",
        notes="Has been just passing for eleven years.",
    ): "Hedge Warlock",
}


def starter_library() -> ImportResult:
    return read_resource(read, "crossfire", "library.arc")


def sample_campaign() -> CrossfireCampaign:
    """A party in the first moment of a fight, with the rest of an evening prepared."""
    creatures = [read_resource(read, "crossfire", "party.arc"), starter_library()]
    campaign = with_a_fight_ready(CrossfireCampaign(name="Under Gullhaven"), creatures, _CASTS)
    return with_an_evening(campaign, "crossfire", _PEOPLE)
