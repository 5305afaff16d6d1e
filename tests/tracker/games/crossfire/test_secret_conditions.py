import pytest

from tests.support.crossfire import ADA, ORC, SKELETON, Table
from tracker.commands.counters import SetCondition
from tracker.games.crossfire.game import Crossfire
from tracker.games.crossfire.model.condition import ConditionName

GAME = Crossfire()


@pytest.mark.parametrize("name", list(ConditionName))
@pytest.mark.parametrize("who", ["ada", "skeleton"])
@pytest.mark.parametrize("before", [[], ["move orc"]])
def test_no_secret_condition_changes_what_the_players_see(name, who, before):
    table = Table(ADA, SKELETON, ORC)
    table.say("dark 1", *before)
    seen = GAME.public_view(table.now)
    table.say(f"condition {who} secret: {name}")
    assert GAME.public_view(table.now) == seen


def test_a_secret_paralysis_keeps_its_turns_and_wastes_them():
    table = Table(ADA, SKELETON)
    table.say("condition skeleton secret: paralysed", "round", "next")
    assert table.order == ["skeleton"]
    assert table.run(GAME.tactics.next_command(table.now)).title == "Cannot move"
    table.say("round")
    table.run(SetCondition(table.now.combatants[0].id, "Paralysed", secret=False))
    assert table.order == ["Ada"]


@pytest.mark.parametrize("name", ["afraid", "confused"])
@pytest.mark.parametrize("secret", [False, True])
def test_a_player_is_asked_only_for_the_die_of_a_condition_that_they_know_of(name, secret):
    table = Table(ADA, ORC)
    table.run(SetCondition(table["Ada"].id, name, secret=secret))
    (die,) = table.preview(GAME.grammar.parse(table.now, "ada vs orc")).dice
    assert (die.sides in (5, 6), die.for_player) == (True, not secret)
