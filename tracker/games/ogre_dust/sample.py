"""The starter library and the sample campaign, read like any stat blocks that a GM imports."""

from importlib.resources import files

from tracker.core.commands.encounters import StartEncounter
from tracker.core.commands.importing import Import
from tracker.core.encounter import PreparedEncounter, Setting, Squad
from tracker.core.fighters import fighters
from tracker.core.found import Found
from tracker.core.timeline import Timeline
from tracker.games.ogre_dust.board import Board, Token
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.reading.document import read

_FORD = Setting(
    name="The Ford at Gallows Mill",
    location="A ruined mill on the Ashwater",
    features="Deep water, one ford, reeds taller than a rider",
    objective="Cross before the cultist finishes with the miller",
)
_CASTS = {
    _FORD: {"Orc Brave": 3, "Orc Cultist": 1},
    Setting(name="Under the Kiln", location="The lime kiln's cellar"): {
        "Cinder Imp": 2,
        "Bloat Toad": 1,
    },
    Setting(name="The Ogre's Toll", location="Flint Pass"): {"Dust Ogre": 1, "Carrion Hound": 2},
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
_SQUARES = ((4, 4), (3, 5), (2, 4), (9, 4), (10, 5), (10, 3), (12, 4))


def starter_library() -> Found:
    return _resource("library.txt")


def sample_campaign() -> OgreCampaign:
    """Two sides in sight of each other across a ford, with two more encounters prepared."""
    timeline = Timeline(OgreCampaign(name="The Ashwater March"))
    timeline.run(Import(Found.merged([_resource("party.txt"), starter_library()])))
    campaign = timeline.now
    ids = {entry.name: entry.id for entry in campaign.library}
    for setting, cast in _CASTS.items():
        squads = tuple(Squad(entry_id=ids[name], count=count) for name, count in cast.items())
        campaign, new_id = campaign.taking_id()
        prepared = PreparedEncounter(id=new_id, setting=setting, squads=squads)
        campaign = campaign.but(prepared=(*campaign.prepared, prepared))
    ford, *later = campaign.prepared
    timeline = Timeline(campaign)
    timeline.run(StartEncounter(prepared_id=ford.id))
    placed = zip(fighters(timeline.now), _SQUARES, strict=True)
    board = Board(
        rows=_MAP, tokens=tuple(Token(id=who.id, square=square) for who, square in placed)
    )
    return timeline.now.with_fight(board=board).but(prepared=later)


def _resource(name: str) -> Found:
    return read((files("resources") / "ogre_dust" / name).read_text(encoding="utf-8"), name)
