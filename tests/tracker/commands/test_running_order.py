import pytest

from tests.support.evening import Evening, character
from tracker.commands.notes import WriteNotes
from tracker.commands.preparing import SavePrepared
from tracker.commands.running_order import GoTo, MarkUnplayed, MoveItem
from tracker.commands.story import SaveScene, Say
from tracker.games import load_game
from tracker.model.encounter import PreparedEncounter, Setting, Squad
from tracker.model.running_order import Progress, played_earlier, running_order
from tracker.model.story import Scene

MARKS = {Progress.WAITING: "", Progress.CURRENT: ">", Progress.PLAYED: "x"}


@pytest.fixture
def evening():
    evening = Evening()
    rat = Squad(block_id=evening.stat_block("Barge Rat").id)
    evening.run(SaveScene(Scene(title="Quay", notes="Fog")))
    evening.run(SavePrepared(PreparedEncounter(id=0, setting=Setting(name="Rats"), squads=[rat])))
    evening.run(SaveScene(Scene(title="Inn")))
    evening.run(SaveScene(Scene(title="Road")))
    return evening


def order(evening):
    return " ".join(MARKS[each.progress] + each.title for each in running_order(evening.now))


def key(evening, title):
    items = *running_order(evening.now), *played_earlier(evening.now)
    return next(each.key for each in items if each.title == title)


def test_onward_follows_the_order_in_which_things_were_prepared(evening):
    evening.say("onward", "onward")
    assert (order(evening), evening.labels) == ("xQuay >Rats Inn Road", ["Barge Rat"])
    assert "Rats is still running" in evening.refusal("onward")
    evening.say("end", "onward", "onward")
    assert order(evening) == "xQuay xRats xInn >Road"
    assert "Nothing is left" in evening.refusal("onward")


def test_onward_ends_a_fight_that_is_won_in_the_same_undo_step(evening):
    evening.say("onward", "onward", "fate rat dead", "onward")
    assert (order(evening), evening.now.aftermath.ending) == ("xQuay xRats >Inn Road", "victory")
    evening.say("undo")
    assert order(evening) == "xQuay >Rats Inn Road"


def test_play_goes_on_from_a_jump_and_then_returns_to_what_was_skipped(evening):
    evening.run(GoTo(key(evening, "Inn")))
    evening.say("onward", "onward")
    assert order(evening) == ">Quay Rats xInn xRoad"


def test_going_to_a_fight_that_was_put_aside_resumes_it(evening):
    evening.say("start rats", "aside")
    [fight] = evening.now.aside
    evening.run(GoTo(key(evening, "Rats")))
    assert (evening.now.encounter, evening.now.aside) == (fight, ())


def test_an_improvised_scene_joins_where_play_has_got_to(evening):
    evening.say("onward", "scene Alley")
    assert order(evening) == "xQuay >Alley Rats Inn Road"


def test_moving_changes_which_scene_is_next(evening):
    evening.run(MoveItem(key(evening, "Road"), -9))
    evening.say("scene")
    assert order(evening) == ">Road Quay Rats Inn"


def test_the_unplayed_carry_over_and_no_notes_are_lost(evening):
    evening.say("onward", "onward", "end", "onward")
    evening.begin_evening()
    assert order(evening) == "Road"
    assert {each.title for each in played_earlier(evening.now)} == {"Quay", "Rats"}
    evening.run(MarkUnplayed(key(evening, "Quay")))
    assert (order(evening), evening.now.story.planned[-1].notes) == ("Road Quay", "Fog")


def test_notes_written_in_a_fight_outlast_it(evening):
    evening.say("start rats")
    evening.run(WriteNotes(key(evening, "Rats"), "They fear fire"))
    assert evening.now.running.notes == "They fear fire"
    evening.say("end")
    assert evening.now.prepared[0].notes == "They fear fire"


@pytest.mark.parametrize("line", ["show off", "onward"])
def test_words_stay_on_the_display_until_play_moves_on(evening, line):
    view = load_game("apocrypha").public_view
    evening.say("say The bell: twice.")
    assert view(evening.now).said == "The bell: twice."
    evening.say(line)
    assert view(evening.now).said == ""


def test_no_words_or_too_many_are_refused(evening):
    assert "Write the words" in evening.refusal("say")
    assert "2,000 characters" in evening.refusal(Say("x" * 2001))


def test_a_character_whose_name_begins_like_a_verb_still_rolls():
    evening = Evening(character("Sayer"))
    assert evening.parse("say dc 12 3 4") == evening.parse("sayer dc 12 3 4")
