import pytest

from tests.support.evening import Evening, fight
from tracker.commands.encounters import DescribeEncounter, EndEncounter, SetPosition
from tracker.commands.library import HealSurvivor
from tracker.model.encounter import Ending, Fate, PreparedEncounter, Setting, Squad


@pytest.fixture
def prepared():
    evening = Evening()
    campaign, new_id = evening.now.taking_id()
    squads = [
        Squad(block_id=evening.stat_block("Barge Rat").id, count=2),
        Squad(block_id=evening.stat_block("Mire Hound").id, hidden=True),
    ]
    setting = Setting(name="The Sunken Ford", objective="Cross")
    plan = PreparedEncounter(id=new_id, setting=setting, squads=squads)
    evening.now = campaign.but(prepared=[plan])
    return evening


@pytest.mark.parametrize("name", ["The Sunken Ford", "sunk", '"ford"'])
def test_starting_a_prepared_encounter(prepared, name):
    prepared.say(f"start {name}")
    assert prepared.now.running.setting.objective == "Cross"
    assert prepared.labels == ["Barge Rat 1", "Barge Rat 2", "Mire Hound"]
    assert prepared.foe("Mire Hound").hidden


@pytest.mark.parametrize(
    ("typed", "name"), [("Ford's End", "Ford's End"), ('"Dry Land"', "Dry Land"), ("", "")]
)
def test_any_other_name_starts_a_new_one(prepared, typed, name):
    prepared.say(f"start {typed}")
    assert (prepared.now.running.setting.name, prepared.labels) == (name, [])


def test_one_encounter_runs_at_a_time():
    evening = Evening()
    assert "No encounter is running" in evening.refusal("end")
    evening.say("start Ford")
    assert evening.refusal("start Mill") == "Ford is still running. End it first, or put it aside."


def test_describing_the_scene():
    evening = fight()
    receipt = evening.run(DescribeEncounter("location", " The weir "))
    assert evening.now.running.setting.location == "The weir"
    assert receipt.change_lines == ['"" → "The weir"']


def test_saying_who_is_where():
    evening = fight()
    evening.run(SetPosition(evening.tamsin.id, "on the barge"))
    evening.run(SetPosition(evening.foe("Mire Hound").id, "in the reeds"))
    assert evening.now.running.position_of(evening.tamsin.id) == "on the barge"
    assert evening.foe("Mire Hound").position == "in the reeds"
    evening.run(SetPosition(evening.tamsin.id, ""))
    assert evening.now.running.positions == ()


@pytest.mark.parametrize(
    ("word", "ending"),
    [("", None), ("surrender", Ending.RETREAT), *((each.value, each) for each in Ending)],
)
def test_the_endings(word, ending):
    campaign = fight(f"end {word}").now
    assert (campaign.encounter, campaign.aftermath.ending) == (None, ending)


def test_the_last_defeat_offers_the_end_and_does_not_force_it():
    evening = Evening()
    receipt = evening.say("add rat", "stress rat 1", "tamsin vs rat 9 8")
    assert "The encounter can end" in str(receipt)
    assert evening.now.running.won
    evening.say("end")
    assert evening.now.aftermath.ending is Ending.VICTORY


def test_fates_and_consequences_are_written_down():
    evening = fight("fate hound retreated", "stress rat 1 3")
    fates = ((evening.foe("The Rust Knight").id, Fate.SURRENDERED),)
    assert evening.run(EndEncounter(Ending.OBJECTIVE, fates, "The mill burns.")).lines == [
        "The objective was reached.",
        "The mill burns.",
        "The Rust Knight: surrendered",
        "Mire Hound: retreated",
        "Barge Rat 1: defeated",
        "Barge Rat 2: standing",
    ]


def test_marks_hope_and_fear_carry_over():
    evening = fight("deep tamsin spear", "hope tamsin 5", "end", "start Next", fear=7)
    assert (evening.tamsin.keywords[0].deep, evening.tamsin.hope, evening.now.fear) == (True, 5, 5)


def test_the_most_stressed_living_copy_returns_once_and_the_library_stays_fresh():
    evening = Evening()
    evening.say("add 3 hound", "stress hound 1 1", "stress hound 2 nose 2", "stress hound 3 4")
    evening.say("fate hound 3 dead", "end")
    assert "Mire Hound 1 returns with 2 of 5 stress." in evening.say("add 2 hound").remarks
    evening.say("add hound")
    assert [evening.stress(each) for each in evening.labels] == [[0, 2, 0], [0, 0, 0], [0, 0, 0]]
    assert evening.stat_block("Mire Hound").stress == 0


def test_a_minor_keeps_no_stress():
    assert fight("stress rat 1 2", "end", "add rat").foe("Barge Rat").block.stress == 0


def test_a_survivor_that_later_dies_leaves_no_wounds_behind():
    evening = fight("stress hound 2", "end", "add hound", "fate hound dead", "end", "add hound")
    assert evening.foe("Mire Hound").block.stress == 0


def test_the_gm_can_heal_a_survivor():
    evening = fight("stress hound 2", "end")
    evening.run(HealSurvivor(evening.stat_block("Mire Hound").id))
    evening.say("add hound")
    assert evening.foe("Mire Hound").block.stress == 0
