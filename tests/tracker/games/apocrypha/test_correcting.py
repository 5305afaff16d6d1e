import pytest

from tracker.commands.party import SaveCharacter
from tracker.dice.rolling import random_source
from tracker.engine.timeline import Timeline
from tracker.errors import RuleError
from tracker.games import load_game
from tracker.games.apocrypha.model.character import Character
from tracker.model.receipt import struck_ids
from tracker.model.story import Audience
from tracker.quickline.grammar import Unclaimed
from tracker.recap.drafting import drafted
from tracker.recap.evening_log import EveningLog

GAME = load_game("apocrypha")
SAMPLE = GAME.sample()


def played(*lines, timeline=None):
    timeline = timeline or Timeline(SAMPLE)
    for line in lines:
        timeline.run(GAME.grammar.parse(timeline.now, line), random_source(3))
    return timeline


def state(timeline):
    now = timeline.now
    return now.fear, now.party, [(e.id, e.block.readings(), e.fate) for e in now.combatants]


def said(timeline):
    return str(timeline.log[-1].receipt)


LATER = "bram vs queen 12 9", "suvi dc 10 2 9"


@pytest.mark.parametrize("dice", ["6 11", "1 2", "12 12", "2 1"])
def test_a_corrected_roll_ends_as_the_right_dice_would_have(dice):
    mended = played("odile watch vs queen 12 9", *LATER, f"correct 3 {dice}")
    right = played(f"odile watch vs queen {dice}", *LATER)
    assert state(mended)[:2] == state(right)[:2]
    assert [e.block.stress for e in mended.now.combatants] == [
        e.block.stress for e in right.now.combatants
    ]
    assert GAME.public_view(mended.now).announcement == GAME.public_view(right.now).announcement


def test_a_correction_can_be_corrected():
    mended = played("odile dc 14 11 6", "correct 1 6 11", "correct 1 2 1")
    assert state(mended) == state(played("odile dc 14 2 1"))
    assert struck_ids(mended.log) == {1, 2}


def test_a_reroll_stays_paid_for():
    mended = played("odile dc 14 2 6", "reroll hope 11", "correct 1 3 12")
    assert state(mended) == state(played("odile dc 14 2 12", "reroll hope 3"))


def test_only_a_roll_takes_other_dice():
    with pytest.raises(RuleError, match="not one character's roll: Note"):
        played("note x", "correct 1 3 4")


@pytest.mark.parametrize(
    ("lines", "remark"),
    [
        (["odile dc 10 2 9", "fear 0"], "Fear stops at its limit"),
        (["odile vs thrall 2 11 6", "remove thrall 2"], "Candle Thrall 2 has left"),
        (["fate queen dead", "fate queen retreated"], "left alone: the fate of The Tallow Queen."),
        (["hide queen", "note x"], "No longer secret: The Tallow Queen."),
        (["mask queen as Lady", "note x"], "No longer secret: the true name of The Tallow Queen."),
        (["odile vs queen 12 9", "end"], "The Tallow Queen has left"),
    ],
)
def test_it_says_what_cannot_be_taken_back(lines, remark):
    assert said(played(*lines, "strike 2")).count(remark) == 1


def test_a_struck_spend_returns_its_fear_and_lifts_its_mark_alone():
    mended = played("fear 5", "light bram hands", "light bram fen", "strike 2")
    assert state(mended) == state(played("fear 5", "light bram fen"))


def test_a_struck_tick_winds_the_clock_back():
    mended = played("clock 6 Tide", "tick tide 2", "tick tide", "strike 2")
    assert mended.now.story.clocks[-1].left == 5


def test_an_entry_beyond_undo_gives_back_its_counters():
    earlier = played("odile vs queen 12 9", "fear 7")
    mended = played("strike 2", timeline=Timeline(earlier.now, earlier.log))
    assert state(mended) == state(played("fear 7"))


def test_an_encounter_put_aside_is_never_lost():
    with pytest.raises(RuleError, match="moved on"):
        played("aside", "add thrall", "strike 2")


@pytest.mark.parametrize("audience", Audience)
def test_what_is_struck_leaves_the_recaps(audience):
    def recap(timeline):
        return drafted(EveningLog.of(1, timeline.log), audience).lower()

    timeline = played("add heron", "note the moon is red", "end retreat")
    assert all(word in recap(timeline) for word in ("heron", "retreated"))
    played("strike 1", "strike 3", "strike 5", timeline=timeline)
    assert not any(word in recap(timeline) for word in ("heron", "retreated", "moon is red"))


def test_everyone_rolls_with_a_tally():
    dice = " ".join(["11 6", *["1 2"] * (len(SAMPLE.party) - 1)])
    timeline = played(f"all dc 14 {dice}")
    assert f"Everyone rolls: 1 of {len(SAMPLE.party)} succeeded" in said(timeline)
    assert timeline.now.fear == SAMPLE.fear + len(SAMPLE.party) - 1
    assert "Reacting to The Tallow Queen" in said(played("all reacts queen"))


def test_all_is_still_short_for_a_character_called_allan():
    timeline = Timeline(SAMPLE)
    timeline.run(SaveCharacter(Character(name="Allan")))
    assert said(played("all dc 14 11 6", timeline=timeline)).startswith("Success with Hope: Allan")


def test_fates_and_conditions_reach_all_of_a_kind():
    table = played("condition all thrall: lit", "fate all thrall dead").now.combatants
    assert {(e.block.name, e.fate) for e in table if e.block.conditions or e.fate} == {
        ("Candle Thrall", "dead")
    }


@pytest.mark.parametrize(
    "words", ["3 thralls", "thrall x3", "thrall ×3", "3x thrall", "3 candle thralls"]
)
def test_add_takes_counts_as_people_write_them(words):
    assert played(f"add {words} hidden").now == played("add 3 thrall hidden").now


def test_add_rolls_for_how_many():
    timeline = played("add 1d4+1 thralls")
    [face] = timeline.log[-1].receipt.faces
    assert len(timeline.now.combatants) == len(SAMPLE.combatants) + face + 1


@pytest.mark.parametrize("mend", ["strike {}", "correct {} 11 6"])
def test_no_entry_is_mended_twice(mend):
    timeline = played("odile dc 14 2 6", mend.format(1), "strike 1", mend.format(3))
    with pytest.raises(RuleError, match="corrected again since"):
        played("strike 2", timeline=timeline)
    played("strike 1", "strike 3", timeline=timeline)
    assert timeline.now.fear == SAMPLE.fear


@pytest.mark.parametrize(
    "lines",
    [
        ["hide queen", "reveal queen", "hide queen"],
        ["mask queen as Lady", "unmask queen", "mask queen as Lady"],
        [f"condition queen {word}: cursed" for word in ("", "secret", "public", "secret")],
    ],
)
def test_a_strike_keeps_what_was_made_secret_again(lines):
    with pytest.raises(RuleError, match=r"made secret again since: .*The Tallow Queen"):
        played(*lines, "strike 3")


def test_a_strike_says_that_a_count_has_moved_on():
    timeline = played(*(f"condition odile: wet {count}" for count in (3, 2, 1)), "strike 2")
    assert "left alone: the count of wet on Odile Thorne." in said(timeline)


@pytest.mark.parametrize(
    ("words", "held"),
    [
        (" : cursed", ("cursed", None, False)),
        (": cursed secret", ("cursed", None, True)),
        (": cursed 2, secret", ("cursed", 2, True)),
        (": cursed (Secret) 2", ("cursed", 2, True)),
        (": secret: cursed", ("cursed", None, True)),
        (" public: dark secret", ("dark secret", None, False)),
    ],
)
def test_the_word_secret_works_after_the_colon(words, held):
    [given] = played(f"condition odile{words}").now.party[0].conditions
    assert (given.name, given.count, given.secret) == held


def test_a_condition_is_not_called_secret_where_it_shows():
    timeline = played("condition queen secret: cursed", "condition all: cursed")
    assert timeline.log[-1].receipt.detail == "Secret only on The Tallow Queen."


@pytest.mark.parametrize("name", ["Rename", "Strike", "Bench", "Condition", "Say", "Show"])
def test_a_character_named_like_a_verb_still_rolls(name):
    timeline = Timeline(SAMPLE)
    timeline.run(SaveCharacter(Character(name=name)))
    assert played(f"{name} dc 14 11 6", timeline=timeline).log[-1].receipt.subject == name


def test_show_still_reaches_the_menus():
    with pytest.raises(Unclaimed):
        played("show display")
