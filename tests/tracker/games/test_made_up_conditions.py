"""Conditions that no rule knows, in the games that have conditions of their own."""

from contextlib import suppress

import pytest

from tracker.commands.conditions import SetConditions
from tracker.dice.rolling import random_source
from tracker.engine.timeline import Timeline
from tracker.errors import RuleError
from tracker.games import load_game


def afflicted(game, *texts):
    timeline = Timeline(game.sample())
    ids = (timeline.now.party[0].id,)
    for text in texts:
        timeline.run(SetConditions.typed(ids, text, secret=text == "cursed"))
    return timeline


@pytest.mark.parametrize("key", ["ogre-dust", "sentius"])
def test_they_survive_being_written_and_read(key):
    game = load_game(key)
    texts = "on fire", "cursed", "blind drunk 3", "cold, wet", "in room 4 2", "Prone"
    character = afflicted(game, *texts).now.party[0]
    found = game.read(game.text_of(character), "sheet")
    assert not found.problems
    assert found.creatures[0].conditions == character.conditions


@pytest.mark.parametrize("key", ["ogre-dust", "sentius", "crossfire"])
def test_one_with_a_count_wears_off_and_one_without_lasts(key):
    game = load_game(key)
    timeline = afflicted(game, "muddy", "dazzled 1")
    for seed in range(40):
        for line in "fight", "next halla anyway", "next", "round":
            with suppress(RuleError):
                timeline.run(game.grammar.parse(timeline.now, line), random_source(seed))
        if not timeline.now.party[0].condition("dazzled"):
            break
    assert [each.name for each in timeline.now.party[0].conditions] == ["muddy"]
