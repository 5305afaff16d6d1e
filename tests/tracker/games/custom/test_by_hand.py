"""Harm and conditions that the GM gives without a roll."""

import pytest

from tests.support.custom import Table
from tracker.errors import RuleError


def test_one_line_hurts_all_of_a_kind_who_still_stand_each_by_their_own_resistance():
    table = Table("srd5")
    table.do("hurt hound 1 20")
    assert table.do("hurt all hound 8 cold").subject == "Brine Hound 2 and Brine Hound 3"
    assert [table.counts(f"Brine Hound {n}")["hp"] for n in (1, 2, 3)] == [0, 9, 9]
    table.do("hurt party 8 fire")
    assert (table.counts("Mara")["hp"], table.counts("Ilse")["hp"]) == (20, 16)


def test_the_fall_of_a_crowd_is_not_taken_for_a_circle_of_triggers():
    table = Table("srd5")
    table.do("add 60 cutter", "hurt all 99")
    assert table.now.running.won
    with pytest.raises(RuleError, match="None of them"):
        table.do("hurt all 1")


def test_the_players_see_a_condition_as_the_rules_spell_it():
    table = Table("srd5")
    table.do("condition keeper: PRONE")
    assert table.game.public_view(table.now).combatants[-1].conditions == ("Prone",)
