from random import Random

import pytest

from tracker.dice.rolling import random_source
from tracker.engine.command import apply
from tracker.errors import RuleError
from tracker.forecast.fight import play


@pytest.fixture
def fight(table):
    """In the order Mara, Tobb, raider, hound."""
    table.do("next 8 11 6 1")
    return table


def acting(table):
    return table.now.who(table.now.running.acting.id).label


@pytest.mark.parametrize(
    ("lines", "refusal"),
    [
        (["aim tobb"], "not Tobb Ironroot's turn"),
        (["aim mara", "aim mara"], "once a round"),
        (["stride mara", "stride mara", "act mara"], "no action left"),
    ],
)
def test_actions_are_counted_and_the_gm_can_overrule(fight, lines, refusal):
    with pytest.raises(RuleError, match=refusal):
        fight.do(*lines)
    assert "Overruled" in str(fight.do(f"{lines[-1]} anyway"))


@pytest.mark.parametrize(
    "leaving", ["set raider health 0", "fate raider surrendered", "remove raider"]
)
def test_the_fallen_and_the_departed_never_hold_a_turn(fight, leaving):
    fight.do("turn raider", leaving)
    assert fight.now.running.acting is None
    assert "Scrap Raider" not in fight.order
    fight.do("next", "next", "next")
    assert acting(fight) == "Glass Hound"


def test_one_who_burns_to_death_passes_the_turn_on(fight):
    fight.do("set raider armor 0", "set raider health d1", "mark raider burning", "next", "next")
    assert acting(fight) == "Glass Hound"


def test_giving_way_does_not_burn_anyone_twice(fight):
    fight.do("mark tobb burning", "turn tobb 6", "turn mara", "next")
    assert (acting(fight), fight.state("Tobb", "Conditions")) == ("Tobb Ironroot", "Burning 2")


def test_a_newcomer_waits_for_the_next_initiative(fight):
    fight.do("add zealot")
    assert "Ash Zealot" not in fight.order
    fight.do("round 1 1 1 1 10")
    assert acting(fight) == "Ash Zealot"


@pytest.mark.parametrize(
    ("setting", "automatic"),
    [
        ("nobody", "-----"),
        ("enemies", "--xx-"),
        ("enemies and allies", "--xxx"),
        ("everyone", "xxxxx"),
    ],
)
def test_who_rolls_for_whom_is_a_setting(table, setting, automatic):
    table.do("add militia")
    table.rule(app_rolls=setting)
    dice = apply(table.now, table.read("next")).dice
    assert "".join("x" if die.automatic else "-" for die in dice) == automatic


def test_morale_comes_before_initiative_and_spares_the_fearless(fight):
    fight.rule(morale_round=2)
    fight.do("add zealot", "mark raider frightened", "mark hound emboldened")
    with pytest.raises(RuleError, match="Morale is checked before"):
        fight.do("round")
    assert fight.do("morale 3").subject == "Scrap Raider"
    assert fight.state("Hound", "Conditions") == "none"


def test_a_bolster_calls_back_the_fleeing_of_its_own_side(table):
    table.do("add militia", "mark militia fleeing", "mark hound fleeing", "bolster mara 8 4")
    states = [table.state(each, "Conditions") for each in ("Militia", "Hound", "Tobb")]
    assert states == ["Emboldened", "Fleeing", "none"]


def test_fear_is_faced_again_at_its_difficulty_as_the_turn_ends(fight):
    fight.do("fear mara stiff 1 1", "next 7 6")
    assert fight.state("Mara", "Conditions") == "Frightened (stiff)"
    fight.do("turn mara", "next 8 6")
    assert fight.state("Mara", "Conditions") == "none"


def test_one_who_panics_as_the_turn_ends_flees_only_after_the_next(fight):
    fight.do("mark hound frightened", "turn hound", "next 1 1")
    assert fight.who("Hound").combatant.standing
    assert "Fleeing" in fight.state("Hound", "Conditions")


def test_breath_runs_out_before_health_does(fight):
    fight.do("mark mara submerged 1", "round 8 1 1 1")
    assert fight.state("Mara", "Health", "Conditions") == ("d6", "Submerged")
    fight.rule(morale_round=9)
    fight.do("round 8 1 1 1")
    assert fight.state("Mara", "Health") == "d4"


def test_the_dying_last_for_their_rounds_and_can_be_saved(fight):
    fight.rule(dying_rounds=2, morale_round=9)
    fight.do("set tobb cybernetic 0", "set tobb health d1", "harm tobb 1", "round 8 1 1")
    fight.do("treat mara on tobb 10 6")
    assert fight.state("Tobb", "Health", "Conditions") == ("d1", "none")
    fight.do("undo", "round 8 1 1")
    assert fight.who("Tobb").creature.dead


def test_a_driver_who_does_not_drive_skids_and_then_crashes(fight):
    fight.do("board mara runner driving", "speed runner slow", "next 3 3")
    assert fight.state("Runner", "Conditions") == "Skidding"
    fight.do("round 8 1 1 1  3 3  12 6")
    assert fight.state("Runner", "Armor", "Conditions") == ("1/d4", "none")


def test_the_drive_action_shifts_speed_and_spares_the_check(fight):
    fight.do("board mara runner driving", "drive mara faster", "next")
    assert fight.now.running.rides[0].speed == "slow"


def test_a_moving_wreck_crashes_and_a_stopped_vehicle_needs_no_control(table):
    table.do("board tobb runner driving", "hit runner 9 8 8", "set runner armor d1")
    assert "crashes" in str(table.do("speed runner slow", "hit runner 1 8 6"))


@pytest.mark.parametrize("seed", range(30))
def test_the_tactics_play_a_fight_to_its_end_unrefused(game, table, sample, seed):
    chance, tactics, dice = Random(seed), game.tactics, random_source(seed)
    table.do("end", f"start {chance.choice(['toll', 'drowned'])}", "add militia", "add jockey")
    table.do(chance.choice(["scene underwater", "scene darkness"]))
    campaign = tactics.staged(table.now if seed % 3 == 0 else sample)
    while (won := tactics.party_won(campaign)) is None:
        campaign = apply(campaign, tactics.next_command(campaign), dice).campaign
        assert tactics.clock(campaign) < 100
    assert campaign.running.won if won else len(tactics.casualties(campaign)) == len(campaign.party)


def test_the_sample_fight_could_go_either_way(game, sample):
    staged = game.tactics.staged(sample)
    wins = sum(play(game.tactics, staged, 1, index).won for index in range(40))
    assert 20 <= wins <= 35


@pytest.mark.parametrize("loss", ["alight raider", "set raider health 0"])
def test_a_vehicle_with_no_driver_skids_as_one_round_ends_and_crashes_as_the_next_does(fight, loss):
    fight.rule(morale_round=9)
    fight.do("board raider runner driving", "speed runner slow", loss)
    dice = " 1" * len(fight.order)
    assert "nobody at the wheel" in str(fight.do(f"round{dice}"))
    assert fight.state("Runner", "Armor", "Conditions") == ("3/d8", "Skidding")
    fight.do(f"round{dice}")
    assert fight.state("Runner", "Armor", "Conditions") == ("1/d4", "none")


def test_a_passenger_can_save_a_vehicle_with_no_driver(fight):
    fight.do("speed runner slow", "round 1 12 1 1", "board mara runner driving", "turn mara 8 6")
    assert fight.state("Runner", "Armor", "Conditions") == ("3/d8", "none")


def test_a_swimmer_tries_once_a_turn_and_spends_no_action(fight):
    fight.do("swim mara 5 4")
    with pytest.raises(RuleError, match="once a turn"):
        fight.do("swim mara 6 6")
    assert fight.now.running.acting.actions == 2
    assert fight.do("round 8 1 1 1", "swim mara 6 6").title == "Swims"


@pytest.mark.parametrize(
    ("lines", "ending"),
    [
        (["fate raider retreated", "fate hound retreated"], "The enemy fled."),
        (["mark raider fleeing", "set hound health 0"], "The enemy fled."),
        (["fate raider retreated", "fate hound surrendered"], "Every adversary was defeated."),
        (["fate raider retreated"], ""),
    ],
)
def test_how_a_fight_is_said_to_have_ended(table, lines, ending):
    assert table.do(*lines, "end").detail == ending
