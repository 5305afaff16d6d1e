import pytest

from tracker.commands.combatants import SetHidden, SetPublicName
from tracker.engine.announcing import announcing, public_action
from tracker.engine.timeline import Timeline
from tracker.games import load_game
from tracker.model.last_action import LastAction, targeting


@pytest.fixture
def table():
    """The first combatant is masked, and the second hidden."""
    timeline = Timeline(sample := load_game("apocrypha").sample())
    timeline.run(SetPublicName((sample.combatants[0].id,), "Veiled Woman"))
    timeline.run(SetHidden((sample.combatants[1].id,), True))
    return timeline.now.but(last_action=LastAction(name="Earlier"))


def ids(table):
    return table.party[0].id, table.combatants[0].id, table.combatants[1].id


def test_an_action_by_or_only_on_the_hidden_leaves_the_last_one_up(table):
    hero, _, hidden = ids(table)
    assert announcing(table, LastAction(actor_id=hidden, targets=targeting(hero))) == table
    assert announcing(table, LastAction(actor_id=hero, targets=targeting(hidden))) == table


def test_hidden_targets_are_left_out_of_what_is_stored(table):
    hero, masked, hidden = ids(table)
    both, one = (
        LastAction(actor_id=hero, targets=targeting(*t)) for t in ([hidden, masked], [masked])
    )
    assert announcing(table, both).last_action == one


def test_a_name_that_gives_the_actor_away_shows_only_once_the_mask_is_off(table):
    _, masked, _ = ids(table)
    name = f"Wrath of {table.combatants[0].block.name}"
    timeline = Timeline(announcing(table, LastAction(actor_id=masked, name=name)))
    public = public_action(timeline.now, timeline.now.last_action)
    assert (public.actor, public.action.name) == ("Veiled Woman", "")
    timeline.run(SetPublicName((masked,), ""))
    assert public_action(timeline.now, timeline.now.last_action).action.name == name
