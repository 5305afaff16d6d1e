from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest

from tests.support.kits import kit_of
from tests.support.random_play import dice_of
from tracker.commands.combatants import Improvise, SetHidden, SetPublicName
from tracker.commands.counters import SetCondition
from tracker.engine.announcing import announcing, public_action
from tracker.engine.timeline import Timeline
from tracker.errors import RuleError
from tracker.games import load_game
from tracker.games.ogre_dust.model.hooks import Summon
from tracker.games.ogre_dust.rules.summoning import summoned
from tracker.model.last_action import LastAction, targeting
from tracker.model.sharing import HarmShown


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


def played(key, *lines, campaign=None):
    game = load_game(key)
    timeline = Timeline(campaign or game.sample())
    for line in lines:
        timeline.run(game.grammar.parse(timeline.now, line), lambda die: die.count)
    return game.public_view(timeline.now)


def test_a_blast_reads_as_if_its_hidden_target_were_not_there():
    before = "hide hound", "give tobb grenade"
    both = played("sentius", *before, "tobb grenade vs raider 1 and hound 6 5").announcement
    assert both == played("sentius", *before, "tobb grenade vs raider 1 6 5").announcement
    assert "Raider 1" in both.caption


@pytest.mark.parametrize("key", ["apocrypha", "ogre-dust", "sentius", "crossfire"])
def test_harm_from_the_hidden_is_announced_as_something_striking(key):
    game, chance, strikes = load_game(key), Random(1), 0
    timeline = Timeline(game.sample())
    timeline.run(game.grammar.parse(timeline.now, "hide all"))
    for _ in range(30):
        for move in kit_of(game).moves(timeline.now, chance):
            trial = Timeline(timeline.now)
            with suppress(RuleError):
                trial.run(move, dice_of(chance))
            shown = game.public_view(trial.now).announcement
            if shown and shown.headline == "Something strikes…":
                strikes += 1
                hurt = [each.name for each in trial.now.party if each not in timeline.now.party]
                assert any(name in shown.footnote for name in hurt)
                assert not shown.dice
    assert strikes


def test_a_summons_does_not_give_its_makers_name_away():
    sample = load_game("ogre-dust").sample()
    timeline, plain = Timeline(sample), sample.library[0].but(id=0)
    timeline.run(Improvise(plain.but(name="Zombie Lord", public_name="Old Beggar")))
    lord = timeline.now.who(timeline.now.combatants[-1].id)
    call = SimpleNamespace(name="Call")
    after, _ = summoned(timeline.now, lord, call, Summon(creature="Zombie"), None)
    assert after.combatants[-1].public_name == "Servant of Old Beggar"


def test_two_targets_that_fared_alike_stay_two(table):
    hero, masked, _ = ids(table)
    public = public_action(table, LastAction(actor_id=hero, targets=targeting(masked, masked)))
    assert (len(public.action.targets), public.targets) == (2, ("Veiled Woman", "Veiled Woman"))


def test_a_hit_that_armor_absorbed_is_told():
    told = played("sentius", "raider 1 vs tobb 6 4 6").announcement
    assert (told.headline, told.events) == (
        "Hit",
        ("Tobb Ironroot is unhurt: the armor absorbs it",),
    )


def test_what_the_hidden_fail_to_do_is_not_told():
    assert played("sentius", "hide raider 1", "raider a vs tobb 6 4 6").announcement is None


def test_a_crash_is_told():
    told = played("sentius", "speed runner slow", "hit runner 9").announcement
    assert "Dune Runner crashes" in (told.headline, *told.events)


def test_a_morale_break_names_only_those_in_sight():
    told = played("sentius", "hide jockey", "morale").announcement
    assert told.headline == "Morale breaks"
    assert {"Scrap Raider 1", "Scrap Raider 2"} <= set(told.targets)
    assert "Jockey" not in repr(told)
    assert played("sentius", "hide all", "morale").announcement is None


def test_lost_spirit_is_told_and_counted_only_for_a_hero():
    hero = played("ogre-dust", "hurt halla 70S").announcement
    assert hero.headline == "Halla Stoneway loses 30 Spirit and 40 Resolve and is broken"
    assert (
        played("ogre-dust", "hurt brave 1 5S").announcement.headline == "Orc Brave 1 loses Spirit"
    )


def test_an_adversarys_losses_are_not_told_while_no_harm_is_shown():
    sample = load_game("ogre-dust").sample()
    sample = sample.but(sharing=sample.sharing.but(harm=HarmShown.NONE))
    assert played("ogre-dust", "hurt brave 1 99S", campaign=sample).announcement is None


def test_a_die_has_its_size_and_a_sum_has_none():
    def sizes(key, line):
        return [each.sides for each in played(key, line).announcement.dice]

    assert sizes("apocrypha", "odile vs queen 11 6") == [12, 12]
    assert sizes("crossfire", "brann vs sexton 18") == [20]
    assert sizes("sentius", "mara vs raider 1 1 1") == [6, 6]
    assert sizes("ogre-dust", "halla vs brave 1 anyway 30 12") == [0, 0]


def test_an_adversarys_armor_is_not_told_of_while_no_harm_is_shown():
    sample = load_game("sentius").sample()
    assert "absorbs" in played("sentius", "hit runner 1").announcement.events[0]
    sample = sample.but(sharing=sample.sharing.but(harm=HarmShown.NONE))
    assert "absorbs" not in repr(played("sentius", "hit runner 1", campaign=sample))


@pytest.mark.parametrize("secret", [False, True])
def test_burning_is_told_unless_it_is_a_secret(secret):
    timeline = Timeline(sample := load_game("sentius").sample())
    timeline.run(SetCondition(sample.combatants[0].id, "Burning", count=3, secret=secret))
    told = played("sentius", "next", "turn raider 1", campaign=timeline.now).announcement
    assert ("burns" in repr(told)) != secret
