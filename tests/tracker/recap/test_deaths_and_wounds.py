"""How each game's harm reads in the story."""

from tracker.engine.timeline import Timeline
from tracker.games import load_game
from tracker.model.story import Audience
from tracker.model.story_event import StoryTopic
from tracker.recap.drafting import drafted
from tracker.recap.evening_log import EveningLog


def played(game, lines):
    timeline = Timeline(game.sample().without_encounter())
    for line in lines:
        timeline.run(game.grammar.parse(timeline.now, line), lambda die: die.count)
    return EveningLog.of(1, timeline.log), game.public_view(timeline.now).party


def told(key, *lines):
    evening_log, party = played(load_game(key), lines)
    return drafted(evening_log, Audience.PLAYERS, party)


def test_lost_bone_and_resolve_are_open_wounds_but_the_dead_have_none():
    lines = "bone halla -5", "resolve halla -2", "status halla bleed 2"
    assert told("ogre-dust", *lines).endswith(": Bone (5 lost), Resolve (2 lost) and Bleed 2.")
    assert told("ogre-dust", *lines, "bone halla 0") == "Halla Stoneway died."


def test_a_worn_die_is_told_with_what_is_left_of_it():
    assert "Health (d2 of d" in told("sentius", "set mara health d2")
    assert "Open wounds" not in told("sentius", "set mara health 0")


def test_a_return_does_not_strike_out_a_death_but_an_undo_does():
    assert " died, and came back." in told("crossfire", "hp brann -999", "return brann")
    assert told("crossfire", "hp brann -999", "undo") == ""


def test_the_dead_carry_nothing_over_from_a_fight_and_the_living_only_what_they_have():
    evening_log, _ = played(load_game("ogre-dust"), ["start Ford", "bone halla 0", "end"])
    halla, wick, _ = evening_log.about(StoryTopic.FIGHT)[0].carried
    assert halla == "Halla Stoneway: dead"
    assert ("Meat 40" in wick, "none" in wick) == (True, False)
