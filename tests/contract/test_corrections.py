"""Striking log entries, conditions and groups, in every game."""

from contextlib import suppress
from random import Random

import pytest

from tests.support import random_play
from tracker.commands.combatants import AddCombatants, SetPublicName
from tracker.commands.counters import SetCounter
from tracker.dice.rolling import random_source
from tracker.engine.corrections import StrikeEntry
from tracker.engine.timeline import Timeline, UndoRedo
from tracker.errors import RuleError
from tracker.model.participant import participants_of
from tracker.model.receipt import struck_ids


def play(game, timeline, *lines):
    for line in lines:
        receipt = timeline.run(game.grammar.parse(timeline.now, line), random_source(1))
    return receipt


def readings(campaign):
    everyone = {each.id: each.creature.readings() for each in participants_of(campaign)}
    return everyone, campaign.readings()


def test_striking_an_entry_leaves_later_play_standing(game, sample, own_line):
    who = f'"{sample.party[0].name}"'
    timeline, unspoilt = Timeline(sample), Timeline(sample)
    play(game, timeline, own_line, f"condition {who}: on fire", "note later", "strike 3")
    play(game, unspoilt, f"condition {who}: on fire")
    assert readings(timeline.now) == readings(unspoilt.now)
    assert struck_ids(timeline.log) == {1}
    with pytest.raises(RuleError, match="struck already"):
        play(game, timeline, "strike 4")


def test_a_strike_is_one_undo_step_and_can_itself_be_struck(game, sample, own_line):
    timeline = Timeline(sample)
    play(game, timeline, own_line)
    played = timeline.now
    play(game, timeline, "strike 1")
    timeline.run(UndoRedo.UNDO)
    assert (timeline.now, struck_ids(timeline.log)) == (played, set())
    play(game, timeline, "redo", "strike 1")
    assert (readings(timeline.now), struck_ids(timeline.log)) == (readings(played), {2})


def test_conditions_are_given_lifted_and_offered_again(game, sample):
    timeline, who = Timeline(sample), f'"{sample.party[0].name}"'
    play(game, timeline, f"condition {who}: secret door 3", f"condition {who} secret: cursed")
    held = [(e.name, e.count, e.secret) for e in timeline.now.party[0].conditions]
    assert held == [("secret door", 3, False), ("cursed", None, True)]
    assert game.public_view(timeline.now).party[0].conditions == ("secret door",)
    play(game, timeline, f"condition {who} off: Cursed")
    offers = game.grammar.complete(timeline.now, f"condition {who}: curs")
    assert [each.line for each in offers] == [f"condition {who}: cursed "]
    with pytest.raises(RuleError, match="Try secret door"):
        play(game, timeline, f"condition {who} off: cursed")


def test_striking_a_return_from_the_bench_keeps_what_happened_since(game, sample):
    timeline, who = Timeline(sample), f'"{sample.party[0].name}"'
    play(game, timeline, f"bench {who}", f"unbench {who}", f"condition {who}: wet", "strike 2")
    assert timeline.now.absent[0].character.condition("wet")
    assert len(timeline.now.party) == len(sample.party) - 1


def test_play_goes_on_whatever_is_struck(game, sample):
    timeline, chance, struck = Timeline(sample), Random(5), 0
    for _ in range(25):
        random_play.play(game, timeline, chance, 5)
        with suppress(RuleError):
            timeline.run(StrikeEntry(chance.randint(1, 4)))
            struck += 1
        now = timeline.now
        assert game.campaign_type.model_validate_json(now.model_dump_json()) == now
        labels = [each.label for each in game.public_view(now).combatants]
        assert len(set(labels)) == len(labels)
    assert struck > 12


def test_a_fight_that_was_put_aside_is_resumed_before_its_entries_are_struck(game, sample):
    timeline, foe = Timeline(sample), sample.combatants[0]
    play(game, timeline, f'fate "{sample.label(foe.id)}" dead', "aside")
    with pytest.raises(RuleError, match="Resume it first"):
        play(game, timeline, "strike 2")
    play(game, timeline, "resume", "strike 3")
    assert timeline.now.running.combatant(foe.id).fate is None


def test_an_entry_that_undo_no_longer_reaches_waits_for_its_fight_too(game, sample):
    timeline, foe = Timeline(sample), sample.combatants[0]
    counter = next(each for each in foe.block.counters().values() if each.in_use)
    value = counter.most if counter.value == counter.least else counter.least
    timeline.run(SetCounter(foe.id, counter.key, value))
    play(game, timeline, "aside")
    with pytest.raises(RuleError, match="Resume it first"):
        play(game, Timeline(timeline.now, timeline.log), "strike 2")


@pytest.mark.parametrize("struck", [2, 3])
def test_a_strike_gives_no_number_out_twice(game, sample, struck):
    timeline = Timeline(sample)
    timeline.run(AddCombatants(sample.library[0].id, 3))
    first, second, third = ((each.id,) for each in timeline.now.combatants[-3:])
    for ids, mask in (first, "Hood"), (first, ""), (second, "Hood"):
        timeline.run(SetPublicName(ids, mask))
    timeline.run(StrikeEntry(struck))
    timeline.run(SetPublicName(third, "Hood"))
    hoods = [
        each.label for each in game.public_view(timeline.now).combatants if each.name == "Hood"
    ]
    assert sorted(hoods) == ["Hood 1", "Hood 2", "Hood 3"][: 5 - struck]
