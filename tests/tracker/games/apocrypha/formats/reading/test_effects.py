import pytest

from tracker.games.apocrypha.formats.reading.effects import effects_in
from tracker.games.apocrypha.model.ability import (
    Inflict,
    InflictEveryone,
    Rally,
    Recover,
    Summon,
    SummonedKeyword,
)

LIGHT, DEEP = Inflict(mark="light"), Inflict(mark="deep")
ALL_LIGHT = InflictEveryone(mark="light")
NOSE = SummonedKeyword(name="Cold Nose", modifier=1)
TEETH = SummonedKeyword(name="Teeth and Claws", modifier=2)

CLEAR = {
    "Inflict light stress on a speed, grace or luck keyword.": [LIGHT],
    "The target takes DEEP STRESS.": [DEEP],
    "Deep stress on one keyword and light stress on another.": [DEEP, LIGHT],
    "Inflict light stress on every character.": [ALL_LIGHT],
    "Everyone takes light stress.": [ALL_LIGHT],
    "The roof falls, and each character suffers light stress on a keyword.": [ALL_LIGHT],
    "Inflict light stress on one keyword of every character.": [ALL_LIGHT],
    "Inflict deep stress on a keyword and light stress on all characters.": [DEEP, ALL_LIGHT],
    "Inflict light stress on two keywords.": [LIGHT, LIGHT],
    "Put light stress on 2 of their keywords and deep stress on a third.": [LIGHT, LIGHT, DEEP],
    "Inflict light stress on a keyword of two different characters.": [LIGHT, LIGHT],
    "Inflict light and deep stress on one keyword.": [LIGHT, DEEP],
    "It does not blink. Inflict light stress on a keyword that has no deep stress.": [LIGHT],
    "Inflict light stress, but never deep stress.": [LIGHT],
    "It curls up, healing 1 stress from itself.": [Recover(amount=1)],
    "She recovers two points of stress.": [Recover(amount=2)],
    "It clears all stress from its keywords.": [Recover()],
    "It removes 1 stress from itself and inflicts deep stress.": [Recover(amount=1), DEEP],
    "Remove 1 stress from each allied minor adversary.": [Rally(amount=1)],
    "Remove all stress from two minor allies.": [Rally(allies=2)],
    "An allied minor recovers 2 stress.": [Rally(amount=2, allies=1)],
    "Heal 1 stress from itself and all allies.": [Recover(amount=1), Rally(amount=1)],
    "She summons 2 Toll Bravos.": [Summon(name="Toll Bravo", count=2)],
    "Three minor wolves join the fight.": [Summon(name="Wolf", count=3)],
    "It calls in a standard bog troll from the reeds.": [Summon(name="Bog Troll", tier="standard")],
    "Summon 2 zombies (minor, threshold 3).": [Summon(name="Zombie", count=2, threshold=3)],
    "Raises 2 minor hounds of the pit (keywords: Cold Nose +1, Teeth and Claws (+2)).": [
        Summon(name="Hound of the Pit", count=2, keywords=[NOSE, TEETH])
    ],
    "Summon 2 minor harpies and a standard witch, then inflict light stress.": [
        Summon(name="Harpy", count=2),
        Summon(name="Witch", tier="standard"),
        LIGHT,
    ],
}
NARRATIVE = [
    "",
    "The lamps go out.",
    "This does not inflict light stress.",
    "It can't remove 2 stress from itself.",
    "It ignores deep stress on its keywords.",
    "Inflict light or deep stress.",
    "Inflict light stress on a keyword, or deep stress on one already marked.",
    "Inflict light stress on one or two keywords.",
    "Inflict light stress on every character who fled.",
    "Inflict light stress on two keywords of every character.",
    "Inflict light stress on every keyword.",
    "Everyone in the water takes light stress.",
    "Everyone takes light stress unless they hold on.",
    "Inflict 2 light stress.",
    "Inflict light stress on 500 keywords.",
    "If anyone is alone, inflict deep stress.",
    "It hunts whoever has deep stress on a keyword.",
    "Clear light stress on a keyword.",
    "Remove 1 stress from a character.",
    "It removes 1d4 stress from itself.",
    "It raises a shield.",
    "It summons a storm.",
    "It adds a minor complication.",
    "It summons 1d4 minor rats.",
    "It summons 2 or 3 minor rats.",
    "It summons 900 minor rats.",
]


@pytest.mark.parametrize("text", CLEAR)
def test_clear_text_gives_its_effects_in_order(text):
    assert list(effects_in(text)) == CLEAR[text]


@pytest.mark.parametrize("text", NARRATIVE)
def test_negated_or_unclear_text_stays_narrative(text):
    assert effects_in(text) == ()
