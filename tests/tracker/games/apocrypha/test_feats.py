"""Which spends of Fear get a card on the display."""

import pytest

from tracker.commands.campaign import Configure
from tracker.engine.moments import moments_between
from tracker.engine.timeline import Timeline
from tracker.games import load_game
from tracker.games.apocrypha.commands.fear import UseAbility

GAME = load_game("apocrypha")


@pytest.fixture
def timeline():
    return Timeline(GAME.sample().but(fear=12))


def told(timeline, *requests):
    for each in requests:
        before = GAME.public_view(timeline.now)
        timeline.run(GAME.grammar.parse(timeline.now, each) if isinstance(each, str) else each)
    found = moments_between(before, GAME.public_view(timeline.now))
    return [(each.lead, each.title, each.line) for each in found if each.kind.name == "FEAT"]


def ability(timeline):
    queen = timeline.now.combatants[0]
    at, used = next((at, e) for at, e in enumerate(queen.block.abilities) if not e.marks)
    return UseAbility(queen.id, at, narration="She is his mother"), used.name


def test_an_ability_gets_a_card_each_time_without_its_narration(timeline):
    use, name = ability(timeline)
    assert told(timeline, use) == told(timeline, use) == [("The Tallow Queen", name, "")]
    assert told(timeline, "hide queen", "reveal queen") == []
    assert told(timeline, "mask queen as Beggar", "unmask queen") == []


def test_a_hidden_adversarys_ability_gets_none_then_or_later(timeline):
    use, _ = ability(timeline)
    assert told(timeline, "hide queen", use) == told(timeline, "reveal queen") == []


def test_a_complication_gets_one_if_the_gm_shares_its_words(timeline):
    assert told(timeline, "complication The vat tips") == []
    share = Configure("sharing", timeline.now.sharing.but(twists=True))
    shown = told(timeline, share, "complication The vat tips")
    assert shown == [("Fear is spent", "Complication", "The vat tips")]


def test_one_of_a_pair_coming_back_into_sight_does_not_repeat_its_card(timeline):
    use, _ = ability(timeline)
    assert told(timeline, "add queen", use)
    assert told(timeline, "hide queen 1", "reveal queen 1") == []
