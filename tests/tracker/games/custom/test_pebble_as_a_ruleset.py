"""Pebble, written in Python and written as data, gives the same results."""

from random import Random

import pytest

from tests.fifth_game.commands import Throw
from tests.fifth_game.game import Pebble
from tests.fifth_game.registration import register
from tests.support.custom import Table
from tests.support.paths import ROOT
from tracker.engine.timeline import Timeline
from tracker.errors import RuleError
from tracker.games.custom.commands.rolling import MakeRoll
from tracker.model.participant import participants_of

RULESET = ROOT / "tests/fifth_game/resources/pebble/pebble.toml"


def outcome(timeline, command):
    try:
        title = timeline.run(command).title
    except RuleError:
        title = "refused"
    creatures = (each.creature for each in participants_of(timeline.now))
    return title, [(each.counters()["grit"].value, each.dead) for each in creatures]


@pytest.mark.parametrize("seed", range(3))
def test_the_same_throws_give_the_same_results(seed, monkeypatch):
    with monkeypatch.context() as patch:
        register(patch)
        python = Timeline(Pebble().sample())
    blocks = (
        f"{'Adversary' if who.combatant else 'Character'}: {who.label.replace(' ', '')}\n"
        f"Grit: {who.creature.grit}\nGuard: {who.creature.guard}\n"
        for who in participants_of(python.now)
    )
    data, chance, titles = Table.of(RULESET.read_text(), "".join(blocks)), Random(seed), set()
    pairs = list(zip(participants_of(python.now), participants_of(data.now), strict=True))
    for _ in range(100):
        (one, twin), (other, others_twin) = chance.sample(pairs, 2)
        faces = (chance.randint(1, 6),)
        wanted = outcome(python, Throw(one.id, other.id, faces=faces))
        assert (
            outcome(data.timeline, MakeRoll(twin.id, "throw", others_twin.id, faces=faces))
            == wanted
        )
        titles.add(wanted[0])
    assert titles == {"Hit", "Miss", "refused"}
