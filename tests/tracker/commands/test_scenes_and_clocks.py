import pytest

from tests.support.evening import Evening
from tracker.commands.story import (
    AskOfTheEvening,
    DescribeAct,
    EditRecap,
    NextAct,
    SaveScene,
    ShowRecap,
)
from tracker.model.story import Audience, Recap, Scene
from tracker.recap.evening_log import EveningLog
from tracker.recap.outline import outline

RECAP = Recap(evening=1, audience=Audience.PLAYERS, text="They fled.")


@pytest.fixture
def evening():
    return Evening()


def test_a_line_begins_a_planned_scene_or_else_a_new_one(evening):
    for title in "The Ferry", "The Mill", "The Bell":
        evening.run(SaveScene(Scene(title=title, question=f"{title}?")))
    assert evening.say("scene mill").detail == "The Mill?"
    assert evening.say("scene").subject == "The Ferry"
    evening.say("scene At 9 o'clock: who: knocks?")
    story = evening.now.story
    assert (story.scene.title, story.scene.question) == ("At 9 o'clock", "who: knocks?")
    assert [each.title for each in story.planned] == ["The Bell"]


@pytest.mark.parametrize(
    "line",
    [
        "clock 4 Ambush secret",
        "clock secret 4 Ambush",
        "clock 4 hidden Ambush",
        "clock 4 Ambush (Secret)",
    ],
)
def test_a_clock_is_secret_wherever_the_word_stands(evening, line):
    evening.say(line)
    [clock] = evening.now.story.clocks
    assert (clock.name, clock.left, clock.secret) == ("Ambush", 4, True)


def test_a_clock_counts_down_to_nothing_and_no_further(evening):
    evening.say("clock 4 The tide", "tick", "clock 2 Dawn", "tick tide 2", "tick tide -1")
    assert [each.left for each in evening.now.story.clocks] == [2, 2]
    assert evening.say("tick tide 9").headline == "Time is up: The tide"
    assert "has run out" in evening.refusal("tick tide")
    assert "fully wound" in evening.refusal("tick dawn -1")
    assert "The tide or Dawn" in evening.refusal("tick")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("tick", "No clock is running"),
        ("clock The tide", "how many steps"),
        ("clock 4", "the clock's name"),
        ("clock 4 secret", "the clock's name"),
        ("clock 13 The tide", "most allowed, 12"),
        ("clock 0 The tide", "least allowed, 1"),
        ("scene", "the scene's title"),
        ("scene " + "x" * 201, "at most 200"),
    ],
)
def test_a_bad_line_is_refused(evening, line, reason):
    assert reason in evening.refusal(line)


def test_clocks_are_few_and_differ_in_name(evening):
    evening.say(*(f"clock 2 Bell {n}" for n in range(12)))
    assert "already" in evening.refusal("clock 3 bell 0")
    assert "at most 12 clocks" in evening.refusal("clock 2 Another")


def test_a_new_evening_keeps_only_what_outlasts_one(evening):
    evening.say("clock 4 The tide")
    evening.run(DescribeAct("title", "Salt"))
    evening.run(SaveScene(Scene(title="Later")))
    lasting = evening.now.story
    evening.say("scene The Ford")
    evening.run(AskOfTheEvening("Why?"))
    evening.run(ShowRecap(RECAP))
    evening.begin_evening()
    assert evening.now.story.but(next_id=lasting.next_id, order=()) == lasting


def test_the_gms_recap_cannot_reach_the_display(evening):
    ours = RECAP.but(audience=Audience.GM, text="The abbot did it.")
    assert "only the players'" in evening.refusal(ShowRecap(ours))
    evening.run(ShowRecap(RECAP))
    evening.run(EditRecap(ours))
    assert evening.now.story.on_display == RECAP


@pytest.mark.parametrize("line", ["scene The Ford", "start The Gate"])
def test_the_recap_comes_down_when_play_begins(evening, line):
    evening.run(ShowRecap(RECAP))
    evening.say(line)
    assert evening.now.story.on_display is None


def test_evenings_are_listed_under_the_act_in_which_their_play_began(evening):
    evening_logs = []

    def play(*orders):
        for order in orders:
            evening.say(order) if isinstance(order, str) else evening.run(order)
        evening_logs.append(EveningLog.of(len(evening_logs) + 1, evening.log))
        evening.begin_evening()

    play("scene Prologue")
    play(DescribeAct("title", "Slat"), "scene Ford")
    play("scene Mill", DescribeAct("title", "Salt"), DescribeAct("retrospective", "Yes"), NextAct())
    play("note quiet")
    play(NextAct(), "scene Sea")
    parts = outline(evening_logs)
    assert [(p.act and p.act.title, [c.number for c in p.evening_logs]) for p in parts] == [
        (None, [1]),
        ("Act 1: Salt", [2, 3]),
        ("Act 2", [4]),
        ("Act 3", [5]),
    ]
    assert parts[1].act.afterword == "Yes"
