"""The starter library and the sample campaign, read like any stat blocks that a GM imports."""

from tracker.api.samples import read_resource, with_a_fight_ready, with_an_evening
from tracker.commands.import_result import ImportResult
from tracker.games.ogre_dust.formats.reading.document import read
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.model.encounter import Setting
from tracker.model.map import BattleMap, MapToken
from tracker.model.participant import participants_of
from tracker.model.person import Person

_FORD = Setting(
    name="The Ford at Gallows Mill",
    location="A ruined mill on the Ashwater",
    features="Deep water, one ford, reeds taller than a rider",
    objective="Cross before the cultist finishes with the miller",
)
_CASTS = {
    _FORD: {"Orc Brave": 3, "Orc Cultist": 1},
    Setting(
        name="Under the Kiln",
        objective="Put out whatever keeps the kiln burning",
        location="The lime kiln's cellar",
        features="Four stone piers, a slaking pit, heaps of ash",
    ): {
        "Cinder Imp": 2,
        "Bloat Toad": 1,
    },
    Setting(
        name="The Ogre's Toll",
        objective="Get through the pass without paying in horses",
        location="Flint Pass",
        features="Loose scree, a barricade of carts, a bone pile",
    ): {"Dust Ogre": 1, "Carrion Hound": 2},
}
_MAP = (
    "......:~~:....",
    ".##...:~~..##.",
    ".#.....~~...#.",
    ".......~~:....",
    "..............",
    "..............",
    "...::..~~.....",
    "..:::.~~~..#..",
    "...:.:~~:..##.",
    ".....:~~::....",
)
_KILN = (
    "############",
    "#....##....#",
    "...........#",
    "....::::...#",
    "....:~~:....",
    "#...::::...#",
    "#.##....##.#",
    "############",
)
_PASS = (
    "######..########",
    "###.......::####",
    "#.....#....:...#",
    "................",
    "....::....##....",
    ".....:..........",
    "~~..........~~..",
    "~~~~~....~~~~~~~",
    "~~~~~~~~~~~~~~~~",
)
_SQUARES = ((4, 4), (3, 5), (2, 4), (9, 4), (10, 5), (10, 3), (12, 4))
_PEOPLE = {
    Person(
        name="Osric the Miller",
        public_line="Grinds for three villages",
        notes="Heard the bargain through the floor, and hid.",
    ): "",
    Person(
        name="Gudrun Flint",
        public_line="Knows every path over the pass",
        notes="Told the orcs when the mill would be unguarded.",
    ): "",
}


def starter_library() -> ImportResult:
    return read_resource(read, "ogre_dust", "library.txt")


def sample_campaign() -> OgreCampaign:
    """Two sides in sight of each other across a ford, with the rest of an evening prepared."""
    creatures = [read_resource(read, "ogre_dust", "party.txt"), starter_library()]
    campaign = with_a_fight_ready(OgreCampaign(name="The Ashwater March"), creatures, _CASTS)
    campaign = with_an_evening(campaign, "ogre_dust", _PEOPLE)
    placed = zip(participants_of(campaign), _SQUARES, strict=True)
    tokens = tuple(MapToken(id=who.id, square=square) for who, square in placed)
    drawn = zip(campaign.prepared, (_KILN, _PASS), strict=True)
    prepared = [each.but(map=BattleMap(rows=rows)) for each, rows in drawn]
    return campaign.but(prepared=prepared).with_fight(map=BattleMap(rows=_MAP, tokens=tokens))
