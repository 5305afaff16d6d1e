"""Counters and conditions work alike in every game."""

import pytest

from tracker.commands.campaign import Note
from tracker.commands.counters import SetCondition, SetCounter
from tracker.engine.timeline import Timeline, UndoRedo
from tracker.errors import RuleError
from tracker.model.participant import counters_of, participants_of


def every_counter(campaign):
    owners = None, *(each.id for each in participants_of(campaign))
    return [each for owner in owners for each in counters_of(campaign, owner).values()]


def test_each_counter_can_be_set_and_its_change_names_it(game, sample):
    moved = 0
    for counter in every_counter(sample):
        assert counter.key == counter.key.lower()
        value = counter.least if counter.value != counter.least else counter.most
        if not counter.in_use or value in (None, counter.value):
            continue
        timeline = Timeline(sample)
        receipt = timeline.run(SetCounter(counter.owner_id, counter.key, value))
        assert counters_of(timeline.now, counter.owner_id)[counter.key].value == value
        changes = [(c.owner_id, c.counter, c.before, c.after) for c in receipt.changes]
        assert (counter.owner_id, counter.key, counter.value, value) in changes
        moved += 1
    assert moved >= len(participants_of(sample))


def test_a_value_out_of_range_is_refused_with_the_range(game, sample):
    for counter in every_counter(sample):
        with pytest.raises(RuleError, match=f"runs from {counter.least} "):
            Timeline(sample).run(SetCounter(counter.owner_id, counter.key, counter.least - 1))


def test_an_unknown_counter_is_refused_by_name(game, sample):
    with pytest.raises(RuleError, match=f"{sample.party[0].name} has no luck"):
        Timeline(sample).run(SetCounter(sample.party[0].id, "luck", 1))


def test_anyone_can_be_given_a_condition_and_have_it_lifted(game, sample):
    for who in participants_of(sample):
        timeline = Timeline(sample)
        assert "on fire 2" in str(timeline.run(SetCondition(who.id, "on fire", count=2)))
        timeline.run(SetCondition(who.id, "ON FIRE", count=3))
        assert [str(each) for each in timeline.now.creature(who.id).conditions] == ["on fire 3"]
        timeline.run(SetCondition(who.id, "On Fire", held=False))
        assert timeline.now == sample


def test_log_entries_are_numbered_within_their_evening(game, sample):
    timeline = Timeline(sample)
    for request in Note("a"), Note("b"), UndoRedo.UNDO, Note("c"), Note("d"):
        timeline.run(request)
    assert [each.id for each in timeline.log] == [1, 2, 3]


def test_a_secret_condition_stays_secret_when_its_count_changes(game, sample):
    timeline, who = Timeline(sample), sample.party[0].id
    timeline.run(SetCondition(who, "Cursed", secret=True))
    timeline.run(SetCondition(who, "Cursed", count=2))
    assert game.public_view(timeline.now) == game.public_view(sample)
