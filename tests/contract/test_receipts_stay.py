"""Quick lines give the receipts that they gave in 0.2.0, for the same dice."""

import json

import pytest

from tests.support.paths import FIXTURES
from tracker.commands import combatants
from tracker.dice.rolling import random_source
from tracker.engine import arrivals
from tracker.engine.timeline import Timeline
from tracker.games import GAMES, load_game
from tracker.model.encounter import Fate
from tracker.model.value import find, without


@pytest.fixture(autouse=True)
def masks_as_they_were(monkeypatch):
    """In 0.2.0 a new copy took only a survivor's mask, which leaked, and later lines rely on it."""

    def mask_of_survivor(campaign, block):
        return tuple(filter(None, [campaign.as_last_seen(block).public_name]))

    def with_masked_survivors(campaign, leaving):
        for each in leaving:
            entry = find(campaign.library, each.block.id)
            if entry and each.block.public_name and each.fate is not Fate.DEAD:
                survivor = campaign.as_last_seen(entry).but(public_name=each.block.public_name)
                campaign = campaign.but(
                    survivors=(*without(campaign.survivors, entry.id), survivor)
                )
        return campaign

    monkeypatch.setattr(arrivals, "masks_in_force", mask_of_survivor)
    monkeypatch.setattr(arrivals, "with_masks_kept", with_masked_survivors)
    monkeypatch.setattr(combatants, "with_names_recorded", lambda campaign, _: campaign)


@pytest.mark.parametrize("key", GAMES)
def test_seeded_play_gives_the_frozen_receipts(key):
    game = load_game(key)
    timeline = Timeline(game.sample())
    rows = (FIXTURES / "receipts" / f"{key}.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(rows) == 300
    for seed, (line, receipt) in enumerate(map(json.loads, rows)):
        request = game.grammar.parse(timeline.now, line)
        assert str(timeline.run(request, random_source(seed))) == receipt, line
