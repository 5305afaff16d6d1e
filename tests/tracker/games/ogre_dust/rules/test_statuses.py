import pytest

from tests.support.ogre_dust import GAME, OgreFight
from tracker.engine.overriding import RuleViolation
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.formats.migrations import from_format_1
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.rules.statuses import movement_of
from tracker.games.ogre_dust.rules.suggestions import best_attack, suggestions

GAZE = "gorgon gaze vs ada 30 6"


@pytest.fixture
def fight():
    return OgreFight("add gorgon", "place ada on c3", "place gorgon on h3")


def test_two_gazes_stop_a_hero_and_a_third_kills(fight):
    receipt = fight.do(GAZE, GAZE)
    assert receipt.remarks == ("Ada cannot act: Petrify 6.",)
    receipt = fight.do("fight 6 1", "next ada")
    assert receipt.remarks == ("Ada cannot act: Petrify 6.",)
    assert fight["Ada"].creature.grade("Petrify") == 5
    receipt = fight.do("accept", GAZE)
    assert fight["Ada"].creature.dead
    assert receipt.remarks == ("Petrify 8 kills.", "Ada: dead.")


@pytest.mark.parametrize("line", ["ada bow vs gorgon 6 20", "move ada to c4"])
def test_the_grade_counts_for_the_turn_in_which_it_drops(fight, line):
    fight.do("status ada petrify 4", "fight 6 1", "next ada")
    with pytest.raises(RuleViolation, match="Ada has Petrify 4, and can only pass"):
        fight.do(line)
    fight.do("pass ada", "pass bram", "pass gorgon", line)
    assert fight.now.order.acting == fight["Ada"].id


def test_the_tv_says_what_a_gaze_does(fight):
    fight.do(GAZE, GAZE)
    assert GAME.public_view(fight.now).announcement.events == ("Ada gets Petrify 3 and cannot act",)
    fight.do("fight 6 1", "next ada")
    assert GAME.public_view(fight.now).announcement.headline == "Ada cannot act"


def test_the_tv_says_nothing_of_a_secret_status(fight):
    fight.now = fight.now.with_character(
        fight["Ada"].creature.with_condition("Petrify", 2, secret=True)
    )
    for lines in [GAZE], ["fight 6 1", "next ada"]:
        fight.do(*lines)
        shown = str(GAME.public_view(fight.now))
        assert "Petrify" not in shown
        assert "cannot" not in shown


@pytest.mark.parametrize("way", ["fled", "hiding"])
def test_someone_stopped_cannot_get_away(fight, way):
    with pytest.raises(RuleViolation, match="Ada has Petrify 6, and cannot move"):
        fight.do(GAZE, GAZE, f"leave ada {way}")


def test_each_grade_takes_a_step(fight):
    fight.do("status ada petrify 3", "status ada chill 1", "fight 6 1")
    with pytest.raises(RuleViolation, match="C6 is 3 steps away, and Ada moves 2"):
        fight.do("move ada to c6")
    fight.do("move ada to c5", "next bram")
    assert movement_of(fight.now, fight["Ada"]) == 4


def test_weakness_takes_dice_from_every_pool_but_leaves_one(fight):
    fight.do("status ada weakness 2", "status gorgon weakness 9")
    ada, gorgon = fight["Ada"].id, fight["Gorgon"].id
    assert str(Strike(ada, "Bow", gorgon).match(fight.now)) == "4d6 against d6+3"
    assert str(Contest(ada, Attribute.BONE, 2).match(fight.now)) == "d6 against 2d6"


def test_someone_stopped_is_offered_no_free_attack(fight):
    fight.do("place gorgon on d3", "status ada petrify 5", "fight 1 6", "move gorgon to g3")
    assert suggestions(fight.now) == []
    assert "is offered" not in str(fight.log[-1].receipt)


@pytest.mark.parametrize("line", ["status gorgon petrify 8", "condition gorgon: petrify 8"])
def test_a_deadly_grade_set_by_hand_kills(fight, line):
    fight.do(line)
    assert fight["Gorgon"].creature.dead


def test_the_forecast_knows_what_a_gaze_is_worth(fight):
    gorgon = fight["Gorgon"]
    best = best_attack(fight.now, gorgon, list(gorgon.creature.attacks), fight["Ada"])
    assert best.name == "Stone Gaze"


def test_an_older_campaign_gains_petrify_unless_it_has_its_own():
    def statuses(*held):
        return from_format_1({"lore": {"statuses": list(held)}})["definitions"]["statuses"]

    assert [each["name"] for each in statuses({"name": "Bleed"})] == ["Bleed", "Petrify"]
    assert statuses({"name": "PETRIFY"}) == [{"name": "PETRIFY"}]


@pytest.mark.parametrize(
    ("lines", "remark", "bone"),
    [
        (["status ada bleed 6"], "21M to Bleed 6, which the night heals", 30),
        (["status ada bleed 6", "meat ada 5"], "21M to Bleed 6, which costs 16 Bone", 14),
        (["status ada venom 2"], "3B to Venom 2, which costs 3 Bone", 27),
        (
            ["status ada bleed 6", "status ada mending 3", "meat ada 5"],
            "9M to Bleed 6, which costs 4 Bone",
            26,
        ),
    ],
)
def test_a_rest_says_what_statuses_still_cost(lines, remark, bone):
    fight = OgreFight(*lines)
    assert fight.do("rest").remarks == (f"Ada still owes {remark}.",)
    assert (fight.points("Ada")[:2], fight["Ada"].creature.conditions) == ((60, bone), ())


def test_a_rest_that_would_kill_is_refused_and_can_be_overruled():
    fight = OgreFight("status ada bleed 9", "meat ada 0")
    with pytest.raises(RuleViolation, match="Ada still owes 45M to Bleed 9, which kills them"):
        fight.do("rest")
    fight.do("rest anyway")
    assert fight.points("Ada") == (60, 30, 30, 40)
