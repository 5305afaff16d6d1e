"""Entering the dice of an action whose rules ask for them step by step."""

import pytest

from tracker.core.command import Applied, Command
from tracker.core.receipt import Kind, Receipt
from tracker.dice.rolling import Die
from ui.shell.turns.chain import Chain


class Swing(Command, frozen=True):
    sides: int = 20

    def carry_out(self, campaign, dice):
        (to_hit,) = dice.roll(Die(self.sides, "attack"))
        if to_hit >= 10:
            dice.roll(Die(6, "armour", automatic=True), Die(6, "damage", count=7))
        return Applied(campaign, Receipt(title="Swing", kind=Kind.ROLL))


@pytest.fixture
def chain(gm):
    gm.workspace.store.dice = lambda die: die.most
    chain = Chain(gm.workspace.store)
    chain.hold(Swing())
    return chain


def typed(chain, digits):
    for digit in digits:
        chain.type_digit(int(digit))
    return [face for _, face in chain.thrown]


def test_it_asks_only_for_what_the_rules_need_and_rolls_the_apps_own_dice(gm, chain):
    assert typed(chain, "15") == [15, 6]
    assert [die.notation for die in chain.awaited] == ["7d6"]
    assert typed(chain, "24") == [15, 6, 24]
    assert not gm.log
    chain.apply()
    assert gm.log[-1].faces == (15, 6, 24)


def test_a_sum_that_cannot_be_is_refused(gm, chain):
    assert typed(chain, "155") == [15, 6]
    assert "7 to 42, not 5" in gm.message


def test_a_rolled_die_can_be_taken_back_and_typed(chain):
    chain.roll_the_rest()
    chain.take_back(1)
    assert typed(chain, "2") == [20, 2]


def test_dice_stay_only_while_the_action_asks_for_the_same_ones(chain):
    typed(chain, "15")
    chain.hold(Swing())
    assert len(chain.thrown) == 2
    chain.hold(Swing(sides=12))
    assert not chain.thrown


def test_the_apps_own_dice_can_be_rolled_up_to_the_next_that_is_typed(chain):
    typed(chain, "15")
    chain.take_back()
    chain.roll_automatic()
    assert [face for _, face in chain.thrown] == [15, 6]
    assert [die.purpose for die in chain.awaited] == ["damage"]
