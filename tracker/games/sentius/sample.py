"""The starter library and the sample campaign, read like any text that a GM imports."""

from tracker.api.samples import read_resource, with_a_fight_ready, with_an_evening
from tracker.commands.import_result import ImportResult
from tracker.games.sentius.formats.reading.document import read
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.model.encounter import Setting
from tracker.model.person import Person

_CASTS = {
    Setting(
        name="Ambush at Pump Nine",
        location="A dead pumping station on the salt road",
        features="Rusted tanks, a catwalk, a dry canal",
        objective="Get the water filters home to the Enclave",
    ): {"Scrap Raider": 2, "Glass Hound": 1, "Rocket Jockey": 1, "Dune Runner": 1},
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
_PEOPLE = {
    Person(
        name="Ines Calloway",
        public_line="The last engineer of Pump Nine",
        notes="Talks to machines more easily than to people.",
    ): "Tunnel Scavenger",
    Person(
        name="Dispatcher Oke",
        public_line="The voice of the Enclave's radio",
        notes="The raiders have had his son since spring.",
    ): "",
}


def starter_library() -> ImportResult:
    return read_resource(read, "sentius", "library.md")


def sample_campaign() -> SentiusCampaign:
    """A party in the first moment of a fight, with the rest of an evening prepared."""
    creatures = [read_resource(read, "sentius", "party.md"), starter_library()]
    campaign = with_a_fight_ready(SentiusCampaign(name="The Long Haul"), creatures, _CASTS)
    runner = next(each for each in campaign.library if each.name == "Dune Runner")
    return with_an_evening(campaign.but(owned=(runner.id,)), "sentius", _PEOPLE)
