import pytest

from tests.support.evening import Evening, fight
from tracker.commands.campaign import Configure
from tracker.commands.clocks import SaveClock
from tracker.commands.party import LayToRest, Rejoin, SaveCharacter
from tracker.commands.story import SaveScene
from tracker.games.apocrypha.commands.progression import Advance
from tracker.games.apocrypha.public_view import public_view
from tracker.model.sharing import HarmShown
from tracker.model.story import Audience
from tracker.recap.drafting import drafted, recap_of
from tracker.recap.evening_log import EveningLog


def told(evening, audience=Audience.PLAYERS):
    return drafted(EveningLog.of(1, evening.log), audience, public_view(evening.now).party)


@pytest.fixture
def played():
    evening = Evening(fear=3)
    evening.say("scene The Gate: Will it open?", "clock 2 Dusk", "clock 2 Treason secret")
    evening.say("start Rust", "add knight hidden", "mask knight as A Stranger", "reveal knight")
    evening.say("add 2 rat", "add hound hidden", "tamsin dc 14 2 9", "tamsin vs knight 12 12")
    evening.say("deep tamsin boar", "fate rat 1 dead", "fate knight retreated", "tick dusk 2")
    evening.say("end objective: the abbot knows", "scene Camp", "note he lied")
    return evening


def test_the_players_are_told_scenes_fates_and_wounds(played):
    assert told(played) == (
        "The Gate. Will it open?\n"
        "Rust: the party faced A Stranger and two barge rats. A Stranger retreated. "
        "A barge rat died.\n"
        "The clock “Dusk” ran out.\n\n"
        "Camp.\n\n"
        "Open wounds\nTamsin Reed: Boar Spear (deep)."
    )


def test_the_gm_is_told_the_rest_too_but_no_ordinary_roll(played):
    text = told(played, Audience.GM)
    for secret in "The Rust Knight", "a mire hound (unseen)", "Treason", "he lied", "Critical":
        assert secret in text
    assert text.lower().count("the abbot knows") == 1
    assert "with Fear" not in text


def test_a_slip_that_is_hidden_again_or_reworded_is_not_repeated():
    evening = Evening()
    evening.say("scene The Traitor", "add hound", "hide hound", "clock 4 Treason")
    story = evening.now.story
    evening.run(SaveClock(story.clocks[0].but(secret=True)))
    evening.run(SaveScene(story.scene.but(title="The Guest")))
    assert told(evening) == "The Guest."


def test_a_victory_is_not_announced_since_its_absence_would_betray_the_hidden():
    alone, watched = Evening(), Evening()
    alone.say("add rat", "fate rat dead", "end")
    watched.say("add rat", "add hound hidden", "fate rat dead", "end")
    assert told(alone) == told(watched) == "The party faced a barge rat. The barge rat died."


def test_a_defeat_that_was_not_shown_is_not_told_even_once_harm_is_shown():
    evening = Evening()
    sharing = evening.now.sharing
    evening.run(Configure("sharing", sharing.but(harm=HarmShown.NONE)))
    evening.say("add rat", "stress rat 3", "end retreat")
    evening.run(Configure("sharing", sharing))
    assert told(evening) == "The party faced a barge rat. The party retreated or surrendered."


def test_a_reroll_takes_its_first_outcome_out_of_the_story():
    evening = fight("stress rat 1 2")
    evening.begin_evening()
    evening.say("tamsin vs rat 1 11 6")
    assert "fell" in told(evening)
    evening.say("reroll hope 1")
    assert told(evening) == "The party faced The Rust Knight, a mire hound and two barge rats."


def test_a_death_is_told_once_and_can_be_taken_back():
    evening = Evening()
    tamsin = evening.tamsin.id
    evening.run(LayToRest(tamsin, "For the GM"))
    assert told(evening) == "Tamsin Reed died."
    assert told(evening, Audience.GM) == "Tamsin Reed died. For the GM."
    evening.run(Rejoin(tamsin))
    assert told(evening) == ""


def test_wounds_taken_later_are_not_put_into_an_earlier_evening(played):
    first = EveningLog.of(1, played.log)
    played.begin_evening()
    played.say("light emile silver")
    evening_logs = [first, EveningLog.of(2, played.log)]
    text = recap_of(evening_logs, first, Audience.PLAYERS, public_view(played.now).party).text
    assert text.endswith("Open wounds\nTamsin Reed: Boar Spear (deep).")


def test_what_follows_a_colon_begins_a_sentence():
    evening = Evening()
    evening.say("scene The Ford: will they cross?", "add rat", "end: the abbot knows")
    assert told(evening).startswith("The Ford. Will they cross?")
    assert told(evening, Audience.GM).endswith(". The abbot knows.")


def test_an_answer_ends_its_scene_even_if_it_is_written_later():
    evening = Evening()
    evening.say("scene The Ford: will they cross?", "add rat", "end", "scene Camp")
    [ford] = evening.now.story.played
    evening.run(SaveScene(ford.but(answer="they swam")))
    evening.run(SaveScene(ford.but(id=0, title="Planned", answer="a secret")))
    assert told(evening) == (
        "The Ford. Will they cross?\nThe party faced a barge rat.\nThey swam.\n\nCamp."
    )


def test_a_level_is_told_once_and_not_if_it_is_put_back():
    evening = Evening()
    level = evening.tamsin.level
    evening.run(Advance(evening.tamsin.id))
    evening.run(Advance(evening.tamsin.id))
    assert told(evening) == told(evening, Audience.GM) == f"Tamsin Reed reached level {level + 2}."
    evening.run(SaveCharacter(evening.tamsin.but(level=level)))
    assert told(evening) == ""


def test_only_announced_complications_reach_the_players_and_not_once_struck():
    evening = Evening(fear=4)
    evening.say("complication the spy signals")
    assert "spy" not in str(public_view(evening.now))
    evening.run(Configure("sharing", evening.now.sharing.but(twists=True)))
    evening.say("complication the rope frays", "complication the tide turns")
    assert public_view(evening.now).announcement.footnote == "the tide turns"
    assert told(evening) == "Complication: the rope frays.\nComplication: the tide turns."
    assert told(evening, Audience.GM).count("Complication") == 3
    evening.say("strike 2")
    assert told(evening) == "Complication: the tide turns."
    assert "rope" not in told(evening, Audience.GM)
