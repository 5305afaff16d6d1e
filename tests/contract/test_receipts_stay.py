"""Quick lines give the receipts that they gave in 0.2.0, for the same dice.

No line sets a mask, since in 0.2.0 a new combatant ignored one.
"""

import json

import pytest

from tests.support.paths import FIXTURES
from tracker.dice.rolling import random_source
from tracker.engine.timeline import Timeline
from tracker.games import GAMES, OWN_GAME, load_game


@pytest.mark.parametrize("key", [key for key in GAMES if key != OWN_GAME.key])
def test_seeded_play_gives_the_frozen_receipts(key):
    game = load_game(key)
    timeline = Timeline(game.sample())
    rows = (FIXTURES / "receipts" / f"{key}.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(rows) == 300
    for seed, (line, receipt) in enumerate(map(json.loads, rows)):
        request = game.grammar.parse(timeline.now, line)
        assert str(timeline.run(request, random_source(seed))) == receipt, line
