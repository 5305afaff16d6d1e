"""What the window and the TV say of a spell."""

from tests.support.crossfire import ADA, Table, monster, spell
from tracker.games.crossfire.game import Crossfire

GAME = Crossfire()
HAG = monster(
    "hag", 5, attacks=[spell(25, "magic paralyze", "Hold"), spell(6, "fire", "Breath", ticks=2)]
)


def on_tv(table, drafted=""):
    command = GAME.grammar.parse(table.now, drafted) if drafted else None
    return GAME.public_view(table.now, command).announcement


def test_a_spell_that_only_paralyses_is_headed_and_announced_so():
    table = Table(ADA, HAG)
    receipt = table.say("hag hold on ada 3 1 10")
    assert (receipt.title, receipt.leading.title) == ("Hit for 0", "Ada is paralysed")
    assert on_tv(table).events == ("Ada is paralysed",)


def test_a_secret_paralysis_is_not_announced_when_it_grows():
    table = Table(ADA, HAG)
    table.say("condition ada secret: paralysed 1", "hag hold on ada 3 1 10")
    assert on_tv(table).events == ("Ada takes no harm",)


def test_the_save_that_is_shown_beside_a_hit_is_one_that_failed():
    table = Table(ADA, HAG)
    table.say("hag breath on ada 3 19")
    assert ([die.value for die in on_tv(table).dice], on_tv(table).headline) == ([3], "Hit")


def test_several_targets_get_a_line_each_and_no_nameless_dice():
    table = Table(ADA, ADA.but(name="Bo"), HAG)
    table.say("hag breath on ada and bo 3 19 20 20")
    assert (on_tv(table).dice, on_tv(table).events) == ((), ("Ada takes 6", "Bo: saved"))


def test_the_last_result_does_not_come_back_once_a_player_has_saved():
    table = Table(ADA, monster("rat"), HAG)
    table.say("ada vs hag 1")
    assert on_tv(table, "hag breath on ada 3 19").caption == "hag casts a spell on Ada"
    assert on_tv(table, "rat vs ada 1").headline == "Miss"  # for which no player has rolled
