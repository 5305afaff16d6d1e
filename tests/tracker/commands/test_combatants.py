import pytest

from tests.support.evening import Evening, adversary, fight
from tracker.commands.combatants import EditCombatants, Improvise, RemoveCombatant
from tracker.model.encounter import Fate


def test_adding_starts_an_untitled_encounter():
    evening = Evening()
    assert evening.say("add 2 rat").remarks == ("Now on the table: Barge Rat 1 and Barge Rat 2.",)
    assert evening.now.running.setting.title == "Untitled encounter"


def test_the_table_holds_1_to_200():
    evening = Evening()
    assert evening.refusal("add 0 rat") == "Add at least one."
    evening.say("add 200 rat")
    assert "at most 200 combatants, and this would make 201" in evening.refusal("add hound")


def test_stress_lands_on_one_copy_and_not_on_the_library():
    evening = fight("stress rat 2 1")
    assert [each.block.stress for each in evening.now.combatants] == [0, 0, 0, 1]
    assert evening.stat_block("Barge Rat").stress == 0


def test_a_removed_copy_is_gone():
    evening = fight()
    gone = evening.foe("Barge Rat 2").id
    evening.say("remove rat 2")
    assert evening.labels == ["The Rust Knight", "Mire Hound", "Barge Rat 1"]
    assert "no longer on the table" in evening.refusal(RemoveCombatant(gone))


@pytest.mark.parametrize(
    ("lines", "stress"),
    [
        (["stress hound 2"], 2),
        (["stress hound 2", "fate hound dead"], 0),
        (["stress hound 5"], 0),
        (["stress hound 5", "fate hound retreated"], 5),
    ],
)
def test_the_wounds_that_a_removed_copy_brings_back(lines, stress):
    assert fight(*lines, "remove hound", "add hound").now.combatants[-1].block.stress == stress


def test_hiding_and_revealing_one_a_kind_or_all():
    evening = fight()
    for line, hidden in [
        ("hide hound", [False, True, False, False]),
        ("hide all", [True, True, True, True]),
        ("reveal all rat", [True, True, False, False]),
    ]:
        evening.say(line)
        assert [each.hidden for each in evening.now.combatants] == hidden


@pytest.mark.parametrize("fate", Fate)
def test_any_fate_takes_it_out_of_the_fight_until_cleared(fate):
    evening = fight(f"fate hound {fate}")
    assert f"({fate}) and cannot be attacked" in evening.refusal("tamsin vs hound 9 8")
    evening.say("fate hound none")
    assert evening.foe("Mire Hound").standing


def test_an_improvised_adversary_joins_the_table_and_the_library_in_one_step():
    evening = Evening()
    evening.run(Improvise(adversary("Angry Goose"), count=2))
    assert evening.labels == ["Angry Goose 1", "Angry Goose 2"]
    assert evening.stat_block("Angry Goose").id == evening.foe("Angry Goose 1").block.id
    assert len(evening.past) == 1


@pytest.mark.parametrize(("in_library_too", "difficulty"), [(False, 15), (True, 9)])
def test_a_rewritten_copy_keeps_its_wounds(in_library_too, difficulty):
    evening = fight("stress hound nose 2")
    hound = evening.foe("Mire Hound")
    evening.run(EditCombatants((hound.id,), hound.block.but(difficulty=9), in_library_too))
    assert evening.foe("Mire Hound").block.difficulty == 9
    assert evening.stress("Mire Hound") == [0, 2, 0]
    entry = evening.stat_block("Mire Hound")
    assert (entry.difficulty, entry.stress) == (difficulty, 0)
