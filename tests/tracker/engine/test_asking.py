import pytest

from tracker.commands.combatants import Improvise, SetHidden
from tracker.engine.timeline import Timeline
from tracker.games import load_game


def drafting(key, *lines):
    """The view while the last line waits for its dice."""
    game = load_game(key)
    timeline = Timeline(game.sample())
    for line in lines[:-1]:
        timeline.run(game.grammar.parse(timeline.now, line), lambda die: die.count)
    return game.public_view(timeline.now, game.grammar.parse(timeline.now, lines[-1]))


def call(key, *lines):
    told = drafting(key, *lines).announcement
    return told and (told.headline, [(each.purpose, each.notation) for each in told.wanted])


def test_a_player_is_told_which_dice_to_roll_in_every_game():
    assert call("apocrypha", "odile vs queen") == (
        "Odile Thorne, roll",
        [("Hope die", "d12"), ("Fear die", "d12")],
    )
    assert call("ogre-dust", "halla vs brave 1 anyway") == (
        "Halla Stoneway, roll",
        [("Attack", "8d6")],
    )
    assert call("sentius", "mara vs raider 1") == (
        "Mara Okonne, roll",
        [("Firearms die", "d6"), ("Grit die", "d6")],
    )
    assert call("crossfire", "brann vs sexton") == (
        "Brann Holloway, roll",
        [("Roll to hit", "d20")],
    )
    headline, dice = call("srd5", "mara attack vs keeper")
    assert (headline, [notation for _, notation in dice]) == ("Mara, roll", ["d20"])


def test_the_call_moves_on_with_the_tray():
    assert call("sentius", "mara vs raider 1 4")[1] == [("Grit die", "d6")]


def test_an_adversarys_action_shows_only_once_a_player_must_roll():
    assert call("sentius", "raider 1 vs tobb") is None
    assert call("sentius", "raider 1 vs tobb 6 4") == ("Tobb Ironroot, roll", [("Armor die", "d6")])


def test_nothing_is_asked_on_behalf_of_the_hidden():
    assert call("ogre-dust", "brave 1 vs halla anyway")[0] == "Halla Stoneway, roll"
    assert call("ogre-dust", "hide brave 1", "brave a vs halla anyway") is None


def test_several_rollers_are_each_told_their_own_die():
    headline, dice = call("sentius", "next")
    assert headline == "Mara Okonne and Tobb Ironroot, roll"
    assert [purpose for purpose, _ in dice] == [
        "Mara Okonne: Initiative",
        "Tobb Ironroot: Initiative",
    ]


def test_a_die_of_the_whole_party_is_anyones():
    assert call("ogre-dust", "fight") == ("One of you, roll", [("Party's d6", "d6")])


def test_only_the_side_that_won_may_be_picked_first():
    heroes = ("Halla Stoneway", "Wick Marrow", "Tamsin Reed")
    assert drafting("ogre-dust", "fight 6 1", "note Rain").turns.choices == heroes
    choices = drafting("ogre-dust", "fight 6 1", "next halla", "note Rain").turns.choices
    assert (choices[:2], choices[-1]) == (heroes[1:], "Orc Cultist")


def test_when_all_have_acted_anyone_may_open_the_next_phase():
    gone = "fight 6 1", "fate all brave dead", "pass halla", "pass wick", "pass tamsin"
    assert drafting("ogre-dust", *gone, "note Rain").turns.choices == ("Orc Cultist",)
    assert len(drafting("ogre-dust", *gone, "pass cultist", "note Rain").turns.choices) == 4


@pytest.mark.parametrize("disguise", [{"name": "Fire"}, {"name": "Grit Hag", "public_name": "Cat"}])
def test_no_hidden_name_changes_what_a_die_is_called(disguise):
    game = load_game("sentius")
    timeline = Timeline(sample := game.sample())
    shot = game.grammar.parse(sample, "mara vs raider 1")
    timeline.run(Improvise(sample.library[0].but(id=0, **disguise)))
    timeline.run(SetHidden((timeline.now.combatants[-1].id,), True))
    assert game.public_view(timeline.now, shot) == game.public_view(sample, shot)
