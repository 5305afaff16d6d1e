from fractions import Fraction

import pytest

from tracker.commands.party import Bench, LayToRest, SaveCharacter
from tracker.errors import RuleError
from tracker.games.sentius.model.being import Figures
from tracker.games.sentius.model.die_sizes import Size


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("fall mara 5 6 6 6", "Harm 1"),
        ("fall mara 4 12 4", "Unhurt"),
        ("fall mara 99 water 1 1 6 6 6 6 6", "Harm 5"),
        ("trap spot mara stiff 8 5", "Failure"),
        ("trap disarm mara 5 4", "Failure"),
        ("trap disarm mara 1 1 6 6", "Dodges the trap"),
        ("trap spring mara wounds 4 burning 1 1 8 8 6", "Caught by the trap"),
        ("swim mara 6 6", "Swims"),
        ("swim mara 5 4", "Gets nowhere"),
        ("swim mara 1 1", "Goes under"),
        ("check mara athletics vs tobb 5 5 6 4", "Contest lost"),
        ("check mara drive vs tobb perception 4 3 6 4", "Contest won"),
    ],
)
def test_a_hazard_or_a_contest_ends_as_its_dice_say(table, line, title):
    assert table.do(line).title == title


def test_the_defender_has_the_better_of_an_even_contest(table):
    ties = Fraction(sum(min(n, 6, 18 - n) ** 2 for n in range(1, 18)), 72**2)
    assert table.read("check mara athletics vs tobb").chances(table.now) == {
        "to win": (1 - ties) / 2
    }


def test_intimidation_frightens_all_but_the_fearless(table):
    table.do("intimidate raider vs mara 5 5 1 1", "add zealot")
    assert table.state("Mara", "Conditions") == "Frightened"
    with pytest.raises(RuleError, match="fearless"):
        table.do("intimidate tobb vs zealot")


def test_a_storm_bars_running_and_can_throw_a_strider_overboard(table):
    table.do("scene storm", "mark mara burning", "stride mara 5 6")
    assert table.state("Mara", "Conditions") == "Submerged 6"
    with pytest.raises(RuleError, match="cannot run"):
        table.do("run tobb")


def test_one_treatment_succeeds_in_an_encounter_and_the_lull_after_it(table):
    table.do("set tobb health d1", "set tobb penalty 2", "treat mara on tobb 10 6", "end")
    assert table.state("Tobb", "Health", "Wound penalty") == ("d4", "1")
    with pytest.raises(RuleError, match="already been treated"):
        table.do("treat mara on tobb 10 6")
    table.do("start Another", "treat mara on tobb 1 1 2")
    assert table.state("Tobb", "Health") == "d2"


@pytest.mark.parametrize(
    ("damage", "repair", "name", "counter", "expected"),
    [
        ("set tobb cybernetic 0", "repair cyber mara on tobb 12 6", "Tobb", "Cybernetic", "d2"),
        ("hit runner 4 1 1", "repair mara on runner 4 4", "Runner", "Armor", "2/d6"),
        ("hit mara 1 1", "repair tobb on mara 8 6", "Mara", "Armor", "3/d8"),
    ],
)
def test_repairs(table, damage, repair, name, counter, expected):
    table.do(damage, repair)
    assert table.state(name, counter) == expected


def test_a_repair_in_combat_is_hurried(table):
    assert table.do("set tobb rating 1", "next 1 12 1 1", "repair tobb 5 4").title == "Failure"
    assert table.now.running.acting.actions == 1


def test_rest_mends_flesh_and_not_gear(table):
    table.do("set tobb health d1", "set tobb penalty 2", "set tobb rating 1", "rest 7")
    assert table.state("Tobb", "Health", "Wound penalty", "Armor") == ("d6", "1", "1/d6")


def test_wear_carries_to_the_next_fight_and_conditions_do_not(table):
    table.do("raider vs mara 5 4 2", "hit runner 4 1 8", "mark raider prone", "mark mara prone")
    table.do("end", "add scrap", "add dune")
    assert (
        table.state("Mara", "Armor", "Conditions")
        == table.state("Runner", "Armor", "Conditions")
        == ("2/d6", "none")
    )
    assert table.state("Raider", "Slug pistol shots", "Conditions") == ("16", "none")


def test_putting_a_fight_aside_loses_no_condition(table):
    table.do("mark mara burning", "aside", "resume")
    assert table.state("Mara", "Conditions") == "Burning 3"


def test_lowering_a_maximum_neither_kills_nor_contradicts(table):
    table.do("set tobb health d6", "set tobb rating 3")
    tobb = table.who("Tobb").creature
    table.timeline.run(SaveCharacter(tobb.but(figures=Figures(health=Size.D4), armor_rating=1)))
    assert table.state("Tobb", "Health", "Armor") == ("d4", "1/d6")


def test_a_rest_does_not_unmask_an_enemy_who_got_away_unhurt(game, table):
    combatant = table.who("Raider").combatant
    masked = combatant.but(block=combatant.block.but(public_name="Stranger"))
    table = type(table)(table.now.with_combatant(masked))
    table.do("end", "rest 7", "add scrap")
    assert [each.name for each in game.public_view(table.now).combatants] == ["Stranger"]


def test_a_harmless_fall_is_not_shown_as_a_disaster(table):
    receipt = table.do("fall mara 1 1 1")
    assert (receipt.title, receipt.tone) == ("Unhurt", "hope")


def test_going_under_with_so_much_breath_puts_out_a_fire(table):
    table.do("mark mara burning", "mark mara submerged 2")
    assert table.state("Mara", "Conditions") == "Submerged 2"


def test_a_vehicle_wrecked_by_hand_stops(table):
    table.do("speed runner cruising", "mark runner skidding", "set runner armor 0")
    assert not table.now.running.rides[0].moving
    assert table.state("Runner", "Conditions") == "none"


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("mark runner fleeing", "cannot be Fleeing"),
        ("mark mara skidding", "cannot be Skidding"),
        ("give mara laser rifle", "has that weapon already"),
    ],
)
def test_what_makes_no_sense_by_hand_is_refused(table, line, refusal):
    with pytest.raises(RuleError, match=refusal):
        table.do(line)


def test_the_benched_rest_and_the_buried_do_not(table):
    table.do("set mara health d2", "set tobb health d2")
    table.timeline.run(Bench(table.who("Mara").id))
    table.timeline.run(LayToRest(table.who("Tobb").id))
    table.do("rest 2")
    assert [each.character.readings()["Health"] for each in table.now.absent] == ["d4", "d2"]


def test_one_benched_in_a_fight_does_not_burn_on_after_it(table):
    table.do("mark mara burning")
    table.timeline.run(Bench(table.who("Mara").id))
    table.do("end")
    assert table.now.absent[0].character.conditions == ()
