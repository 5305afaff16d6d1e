"""The starter library and the sample campaign, read like any Markdown that a GM imports."""

from tracker.api.samples import read_resource, with_a_fight_ready, with_an_evening
from tracker.commands.import_result import ImportResult
from tracker.games.apocrypha.formats.reading.document import read
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.model.encounter import Setting
from tracker.model.person import Person
from tracker.model.story import Act, Clock, Scene, Story

_FIGHT = Setting(
    name="The Midnight Dipping",
    location="The vat room of the old chandlery",
    features="Boiling vats, a swaying gantry, a sluice of cold water",
    objective="Cut Wat down before the chain lowers him into the wax",
)
_BRIDGE = Setting(
    name="Trouble at Penny Bridge",
    location="The only dry road out of Wickmarsh",
    features="A chained gate, a queue of carts, rotten planks",
    objective="Get the woken thralls across without giving their names",
)
_ISLAND = Setting(
    name="The Island That Moved",
    location="Open fen, an hour before dawn",
    features="Thick mist, one leaking punt, a lone willow",
    objective="Fetch the drowned girl's locket from the willow",
)
_CASTS = {
    _FIGHT: {"The Tallow Queen": 1, "Wickhound": 1, "Candle Thrall": 4},
    _BRIDGE: {"Toll Sergeant": 1, "Toll Bravo": 3},
    _ISLAND: {"Old Gullet": 1, "Bog Light": 2},
}
_STORY = Story(
    next_id=4,
    act=Act(title="The Long Wick", question="Who is turning the town's sleepers into candles?"),
    question="Can the woken be brought out of Wickmarsh by dawn?",
    scene=Scene(id=1, title="Under the Chandlery", question="What does Wat know of the Queen?"),
    planned=(Scene(id=2, title="The Ferrywoman's Price", question="What will they give up?"),),
    clocks=(Clock(id=3, name="The chain lowers", steps=6, left=5),),
)
_PEOPLE = {
    Person(
        name="Wat",
        public_line="Odile's younger brother",
        notes="Has stirred the vats for nine days, to put off his own turn.",
        met=True,
    ): "",
    Person(
        name="Mother Sedge",
        public_line="Keeps the only ferry on the fen",
        notes="Never asks a question. Saw the girl go under, and did not turn back.",
    ): "Widow Heron",
}


def starter_library() -> ImportResult:
    return read_resource(read, "apocrypha", "library.md")


def sample_campaign() -> ApocryphaCampaign:
    """A party in the first moment of a fight, with the rest of an evening prepared."""
    creatures = [read_resource(read, "apocrypha", "party.md"), starter_library()]
    campaign = with_a_fight_ready(
        ApocryphaCampaign(name="Wickmarsh", fear=4, story=_STORY), creatures, _CASTS
    )
    return with_an_evening(campaign, "apocrypha", _PEOPLE)
