"""Entering the dice of an action whose rules ask for them step by step."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.support.kits import kit_of
from tests.support.random_play import play
from tracker.dice.rolling import Die, NeedsDice
from tracker.engine.command import Applied, Command
from tracker.games import load_game
from tracker.model.receipt import Receipt, ReceiptKind
from ui.play.action_draft import ActionDraft


class Swing(Command, frozen=True):
    sides: int = 20

    def carry_out(self, campaign, dice):
        (to_hit,) = dice.roll(Die(self.sides, "attack"))
        if to_hit >= 10:
            dice.roll(Die(6, "armour", automatic=True), Die(6, "damage", count=7))
        return Applied(campaign, Receipt(title="Swing", kind=ReceiptKind.ROLL))


@pytest.fixture
def draft(gm):
    gm.workspace.store.dice = lambda die: die.most
    draft = ActionDraft(gm.workspace.context)
    draft.hold(Swing())
    return draft


@pytest.fixture
def dice_entry(draft):
    return draft.dice


def typed(dice_entry, digits):
    for digit in digits:
        dice_entry.type_digit(int(digit))
    return [face for _, face in dice_entry.thrown]


def test_it_asks_only_for_what_the_rules_need_and_rolls_the_apps_own_dice(gm, dice_entry, draft):
    assert typed(dice_entry, "15") == [15, 6]
    assert [die.notation for die in dice_entry.awaited] == ["7d6"]
    assert typed(dice_entry, "24") == [15, 6, 24]
    assert not gm.log
    draft.apply()
    assert gm.log[-1].faces == (15, 6, 24)


def test_a_sum_that_cannot_be_is_refused(gm, dice_entry):
    assert typed(dice_entry, "155") == [15, 6]
    assert "7 to 42, not 5" in gm.message


def test_a_rolled_die_can_be_taken_back_and_typed(dice_entry):
    dice_entry.roll_the_rest()
    dice_entry.take_back(1)
    assert typed(dice_entry, "2") == [20, 2]


def test_dice_stay_only_while_the_action_asks_for_the_same_ones(dice_entry, draft):
    typed(dice_entry, "15")
    draft.hold(Swing())
    assert len(dice_entry.thrown) == 2
    draft.hold(Swing(sides=12))
    assert not dice_entry.thrown


def test_the_apps_own_dice_can_be_rolled_up_to_the_next_that_is_typed(dice_entry):
    typed(dice_entry, "15")
    dice_entry.take_back()
    dice_entry.roll_automatic()
    assert [face for _, face in dice_entry.thrown] == [15, 6]
    assert [die.purpose for die in dice_entry.awaited] == ["damage"]


@pytest.mark.parametrize("key", ["ogre-dust", "sentius", "crossfire"])
@pytest.mark.parametrize("automatic", [False, True])
def test_the_dice_that_the_prompt_names_are_the_dice_that_are_typed(launch, key, automatic):
    game, chance, typed_in_all = load_game(key), Random(0), 0
    gm = launch(game.sample())
    store, draft = gm.workspace.store, ActionDraft(gm.workspace.context)
    for _ in range(25):
        play(game, store.timeline, chance, moves=2)
        for move in kit_of(game).moves(store.now, chance) if store.now.encounter else ():
            draft.drop()
            draft.hold(LeftToTheApp(move) if automatic else move)
            while named := draft.dice.prompted:
                start = len(draft.dice.thrown)
                faces = [chance.randint(die.count, die.most) for die in named]
                for face in faces:
                    typed(draft.dice, str(face))
                    draft.dice.settle()
                entered = [each for each in draft.dice.thrown[start:] if each[0] in named]
                assert entered[: len(named)] == list(zip(named, faces, strict=True))
                typed_in_all += len(faces)
    assert typed_in_all > 20


class LeftToTheApp(Command, frozen=True):
    """Any command, with every die of it automatic."""

    move: Command

    def carry_out(self, campaign, dice):
        try:
            return self.move.carry_out(campaign, dice)
        except NeedsDice as needed:
            raise NeedsDice([replace(die, automatic=True) for die in needed.dice]) from None


def test_a_complete_roll_that_is_dropped_is_offered_back(gm, dice_entry, draft):
    typed(dice_entry, "5")
    draft.hold(Swing(sides=12))
    assert gm.message == "Not applied: Swing (5). L brings it back."
    draft.dropped.action().run()
    assert dice_entry.command == Swing(faces=(5,))
