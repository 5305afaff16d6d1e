"""The players' recap tells who fell, whatever the rules that felled them."""

import pytest

from tracker.commands.combatants import AddCombatants, SetHidden
from tracker.commands.party import Bench
from tracker.dice.rolling import random_source
from tracker.engine.timeline import Timeline
from tracker.model.story import Audience
from tracker.recap.drafting import drafted
from tracker.recap.evening_log import EveningLog

pytestmark = pytest.mark.usefixtures("simulated")


def fought_out(game, timeline):
    dice = random_source(1)
    timeline.now = game.tactics.staged(timeline.now)
    while game.tactics.party_won(timeline.now) is None:
        timeline.run(game.tactics.next_command(timeline.now), dice)
    party = game.public_view(timeline.now).party
    return drafted(EveningLog.of(1, timeline.log), Audience.PLAYERS, party)


def test_a_character_killed_by_the_hidden_is_mourned_and_the_killers_are_not_named(game, sample):
    if game.tactics.risk != "death":
        pytest.skip("only a player can choose death in this game")
    timeline, (victim, *friends) = Timeline(sample), sample.party
    for friend in friends:
        timeline.run(Bench(friend.id))
    for combatant in sample.combatants:
        timeline.run(AddCombatants(combatant.block.id, 2))
    timeline.run(SetHidden(tuple(each.id for each in timeline.now.combatants), hidden=True))
    text = fought_out(game, timeline)
    assert text.count(f"{victim.name} died.") == text.count("died") == 1
    assert not [each for each in sample.combatants if each.public_name in text]


def test_an_adversary_defeated_in_sight_is_said_to_have_fallen(game, sample):
    combatant = sample.combatants[0]
    timeline = Timeline(sample.without_encounter())
    timeline.run(AddCombatants(combatant.block.id))
    assert f"{combatant.public_name.lower()} fell." in fought_out(game, timeline).lower()
