"""Grenades, and the party's own vehicle."""

import pytest

from tracker.commands.library import DeleteStatBlock
from tracker.errors import RuleError
from tracker.formats.table_json import table_json


def parked(table):
    return {each.name: each.armor for each in table.now.possessions}


def test_grenades_are_counted(table):
    table.do("give tobb grenade", "give tobb grenade 2", "tobb grenade vs hound 1 1")
    assert table.state("Tobb", "Grenade count") == "2"
    table.do("set tobb shots grenade 0")
    with pytest.raises(RuleError, match="has no Grenade left"):
        table.do("tobb grenade vs hound 1 1")
    with pytest.raises(RuleError, match="more than 9,999"):
        table.do("set tobb shots grenade 10000")


@pytest.mark.parametrize("line", ["reload tobb", "reload tobb grenade"])
def test_reloading_grenades_restocks_them_for_an_action(table, line):
    table.do("give tobb grenade")
    table.begin_round("tobb")
    assert table.do("tobb grenade vs hound 1 1", line).title == "Reloads"
    assert (table.state("Tobb", "Grenade count"), table.now.running.acting.actions) == ("1", 0)
    with pytest.raises(RuleError, match="still has Grenade ×3"):
        table.do("give tobb grenade 2", "reload tobb grenade")


def test_a_count_of_grenades_survives_being_copied_as_text(table, game):
    table.do("give tobb grenade 4")
    (copy,) = game.read(game.text_of(table.who("Tobb").creature), "").creatures
    assert copy.readings()["Grenade count"] == "4"


def test_the_partys_vehicle_is_repaired_between_fights(table):
    table.do("hit runner 4  1 1", "end")
    assert parked(table) == {"Dune Runner": "1/d4"}
    receipt = table.do("repair mara on runner 4 4")
    assert "Dune Runner: Armor 1/d4 → 2/d6" in str(receipt)
    assert table.now.encounter is None
    table.do("add dune")
    assert (table.state("Runner", "Armor"), parked(table)) == ("2/d6", {})


def test_it_can_be_set_by_hand_and_that_taken_back(table):
    table.do("end", "set runner armor 0", "note later")
    assert parked(table) == {"Dune Runner": "0/0"}
    table.do("strike 2")
    assert parked(table) == {"Dune Runner": "3/d8"}


def test_it_keeps_its_damage_whatever_its_fate(table):
    table.do("set runner armor d4", "fate all dead", "end")
    assert parked(table) == {"Dune Runner": "3/d4"}


def test_a_captured_vehicle_leaves_the_others_of_its_kind_alone(table):
    table.do("add 2 iron", "set hauler 1 armor d6", "own hauler 1", "end")
    assert parked(table)["Iron Hauler (ours)"] == "5/d6"
    table.do("add iron hauler")
    assert (table.who("Hauler").creature.ally, table.state("Hauler", "Armor")) == (False, "5/d12")


def test_owning_and_giving_up(table):
    table.do("end", "own skiff", "disown runner")
    assert list(parked(table)) == ["Marsh Skiff"]
    with pytest.raises(RuleError, match="already"):
        table.do("own skiff")
    table.timeline.run(DeleteStatBlock(table.now.owned[0]))
    assert table.now.owned == ()


def test_other_programs_can_read_its_armor(table):
    table.do("set runner armor d4", "end")
    [runner] = table_json("sentius", table.now)["possessions"]
    assert (runner["name"], runner["counters"]["armor"]) == ("Dune Runner", {"value": 4, "max": 8})


def test_a_vehicle_salvaged_after_the_fight_takes_its_damage_with_it(table):
    table.do("add iron", "set hauler armor d6", "end", "own hauler", "add iron hauler")
    assert (parked(table)["Iron Hauler (ours)"], table.state("Hauler", "Armor")) == (
        "5/d6",
        "5/d12",
    )


def test_a_parked_vehicle_has_only_its_armor_to_set(table):
    with pytest.raises(RuleError, match="armor or rating"):
        table.do("end", "set runner initiative 3")


def test_the_tv_says_so_when_a_character_has_no_armor(table, game):
    table.do("set mara armor 0")
    assert game.public_view(table.now).party[0].summary == "Health d6 · no armor"
