import pytest

from tests.support.ogre_dust import GAME, OgreFight
from tracker.engine.overriding import RuleViolation
from tracker.errors import RuleError
from tracker.games.ogre_dust.model.encounter import Side

ROUND = ("pass ada", "pass bram", "pass brave 1", "pass brave 2")


@pytest.fixture
def meeting():
    return OgreFight("map off", "add 2 brave")


@pytest.fixture
def fight(meeting):
    meeting.do("fight 6 1")
    return meeting


def waiting(fight):
    return [each.label for each in fight.now.waiting()]


def test_the_engaging_side_adds_one_and_a_tie_is_rolled_again(meeting):
    assert meeting.do("meet talk attack", "fight 4 3 2 2").detail == "2 against 3"
    with pytest.raises(RuleViolation, match="foes won the d6"):
        meeting.do("next ada")


@pytest.mark.parametrize(
    ("dice", "spirits"), [("18 9", (30, 30)), ("9 18", (20, 40)), ("9 9", (30, 40))]
)
def test_the_loser_of_a_parley_loses_spirit(dice, spirits):
    meeting = OgreFight("add brave", f"meet talk talk {dice}")
    assert (meeting.points("Ada")[2], meeting.points("Orc Brave")[2]) == spirits


def test_nobody_parleys_with_the_hidden(meeting):
    assert meeting.do("add ogre hidden", "meet talk talk 9 9").detail.endswith("Orc Brave 1 (9)")


def test_a_number_after_a_name_is_the_copy_and_not_a_sum(meeting):
    with pytest.raises(RuleError, match="which Orc Brave"):
        meeting.do("ada vs brave 6 20")
    assert meeting.do("remove brave 1", "ada vs brave 2 6 20").faces == (6, 20)


def test_the_slowest_runner_is_caught(meeting):
    receipt = meeting.do("meet flee pursue 10 11")
    assert receipt.detail == "Bram (10) against Orc Brave 1 (11)"
    assert meeting.now.running.engaging is Side.FOES


@pytest.mark.parametrize("line", ["meet pursue flee 10 10", "meet let go flee", "meet flee flee"])
def test_those_who_get_away_are_out(meeting, line):
    assert meeting.do(line).title == "No encounter"
    assert not meeting.now.standing(Side.FOES)


def test_nobody_acts_twice_in_a_phase_unless_allowed(fight):
    fight.do("pass ada", "pass bram")
    with pytest.raises(RuleViolation, match="Ada has acted"):
        fight.do("next ada")
    fight.do("next ada anyway")
    assert waiting(fight) == ["Orc Brave 1", "Orc Brave 2"]


def test_a_turn_is_one_action_and_one_free_action(fight):
    fight.do("class ada warden", "ada vs brave 1 9 20", "use ada second wind")
    for line in "move ada", "use ada second wind":
        with pytest.raises(RuleViolation):
            fight.do(line)


def test_the_last_to_act_may_open_the_next_phase(fight):
    fight.do(*ROUND, "pass brave 2")
    assert (fight.now.order.caption, len(waiting(fight))) == ("Round 1, phase 2", 3)


def test_leaving_waits_for_the_end_of_the_round(fight):
    with pytest.raises(RuleViolation, match="second phase"):
        fight.do("leave bram fled")
    fight.do(*ROUND * 2, "phase")
    assert fight.now.order.caption == "Round 1, entering and leaving"
    fight.do("leave bram fled", "leave brave 1 disarmed", "add cultist", "next ada")
    assert (fight.now.order.round, waiting(fight)) == (2, ["Orc Brave 2", "Orc Cultist"])
    with pytest.raises(RuleError, match="out of the fight"):
        fight.do("next bram anyway")


def test_removing_the_actor_or_adding_a_latecomer_skips_nobody_and_ticks_nothing_twice(fight):
    fight.do("status ada bleed 3", "pass ada", "next brave 1", "remove brave 1", "add cultist")
    assert waiting(fight) == ["Bram", "Orc Brave 2", "Orc Cultist"]
    fight.do("pass bram", "pass brave", "pass cultist", "pass ada")
    assert fight.points("Ada")[0] == 57


def test_statuses_can_act_on_every_turn(fight):
    fight.rule(tick_each_time=True)
    fight.do("status ada bleed 3", *ROUND * 2)
    assert fight.points("Ada")[0] == 55


def test_someone_killed_by_a_status_does_not_strike(fight):
    receipt = fight.do("meat ada 0", "bone ada 2", "status ada bleed 3", "ada vs brave 1")
    assert receipt.title == "Falls before acting"


def test_a_hidden_turn_leaves_no_trace_even_when_it_opens_a_phase():
    fight = OgreFight("add brave", "add cultist hidden", "fight 6 1", "pass ada", "pass bram")
    for lines in ["move cultist to o2"], ["pass cultist", "remove cultist"]:
        seen = GAME.public_view(fight.now)
        for line in lines:
            fight.do(line)
            assert GAME.public_view(fight.now) == seen
        assert len(seen.map.tokens) == 3
        fight.do("pass brave")
    assert GAME.public_view(fight.now).turns.caption == "Round 1, phase 2"


def test_a_tie_with_nobody_engaging_is_rolled_again_whatever_the_house_rule():
    fight = OgreFight("add brave")
    fight.rule(reroll_ties=False)
    assert fight.do("fight 3 3 1 2").title == "The foes go first"


def test_a_meetings_sums_do_not_run_into_the_number_of_a_copy():
    receipt = OgreFight("add 2 brave").do("meet talk talk 15 11")
    assert receipt.detail == "Ada (15) against Orc Brave 1 (11)"
