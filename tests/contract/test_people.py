"""People, the search and the sample's evening work alike in every game."""

import re

import pytest

from tracker.commands.combatants import SetPublicName
from tracker.commands.library import DeleteStatBlock
from tracker.commands.people import FightPerson, SavePerson, ShowPerson, people_in_scene
from tracker.engine.timeline import Timeline
from tracker.errors import RuleError
from tracker.games import GAMES, load_game
from tracker.model.person import Person
from tracker.model.story import Audience
from tracker.recap.drafting import drafted
from tracker.recap.evening_log import EveningLog
from tracker.recap.search import search_campaign


@pytest.fixture(scope="module", params=GAMES)
def played(request):
    game = load_game(request.param)
    return game, game.sample()


@pytest.fixture
def rules(played):
    return played[0]


@pytest.fixture
def timeline(played):
    return Timeline(played[1])


@pytest.fixture
def say(rules, timeline):
    return lambda line: timeline.run(rules.grammar.parse(timeline.now, line))


def saved(timeline, **fields):
    timeline.run(SavePerson(Person(**fields)))
    return timeline.now.people[-1]


def test_meeting_makes_a_person_once_and_brings_them_into_each_scene(timeline, say):
    say("scene The Quay")
    assert say("person Aldous Finch: sells eels").remarks == ("A new person.",)
    say("scene The Loft")
    assert people_in_scene(timeline.now) == []
    assert say("person finch").headline == "Meet again: Aldous Finch"
    say("person Al")
    finch, al = people_in_scene(timeline.now)
    assert (finch.public_line, len(finch.scene_ids), al.name) == ("sells eels", 2, "Al")
    say("person Nell Finch")
    with pytest.raises(RuleError, match="Aldous Finch or Nell Finch"):
        say("person finch")
    with pytest.raises(RuleError, match="already has Al"):
        saved(timeline, name="AL")


def test_the_players_see_nothing_of_a_person_until_shown_and_never_the_notes(rules, timeline):
    before = rules.public_view(timeline.now)
    person = saved(timeline, name="Zenobia", public_line="A pilot", notes="Poisoner")
    assert rules.public_view(timeline.now) == before
    timeline.run(ShowPerson(person.id))
    shown = repr(rules.public_view(timeline.now))
    assert ("Zenobia" in shown, "A pilot" in shown, "Poisoner" in shown) == (True, True, False)
    assert timeline.now.people[-1].met


def test_a_person_fights_under_their_own_name(rules, timeline):
    on_table = {each.block.id for each in timeline.now.combatants}
    block = next(each for each in timeline.now.library if each.id not in on_table)
    person = saved(timeline, name="Zenobia", block_id=block.id)
    timeline.run(FightPerson(person.id))
    assert timeline.now.combatants[-1].public_name == "Zenobia"
    assert block.name not in repr(rules.public_view(timeline.now))
    with pytest.raises(RuleError, match="already on the table"):
        timeline.run(FightPerson(person.id))
    timeline.run(DeleteStatBlock(block.id))
    with pytest.raises(RuleError, match="has no stat block"):
        timeline.run(FightPerson(person.id))


def test_the_search_finds_every_word_with_names_first(timeline):
    saved(timeline, name="Nell", notes="Tall.\n- [ ] Owes [[Zénobie]] a **boat**.")
    saved(timeline, name="Zénobie")
    assert [each.title for each in search_campaign(timeline.now, "ZENOB")] == ["Zénobie", "Nell"]
    [match] = search_campaign(timeline.now, "boat zenobie")
    assert match.text == "Owes Zénobie a boat."
    block, scene = timeline.now.library[0], timeline.now.story.planned[0]
    assert block in [each.subject for each in search_campaign(timeline.now, block.name)]
    assert scene in [each.subject for each in search_campaign(timeline.now, scene.notes[-40:])]


def test_every_link_and_button_in_the_samples_notes_works(rules, timeline):
    campaign = timeline.now
    notes = "\n".join(each.notes for each in campaign.story.scenes)
    links, lines = set(re.findall(r"\[\[(.+?)\]\]", notes)), re.findall("`(.+?)`", notes)
    assert links - {each.name for each in campaign.library} == {e.name for e in campaign.people}
    assert len({rules.grammar.parse(campaign, line) for line in lines}) >= 3


def test_show_finds_a_person_and_off_is_nobodys_name(timeline, say):
    saved(timeline, name="Officer Zenobia", public_line="A pilot", notes="Poisoner")
    say("show zen")
    assert timeline.now.story.said == "Officer Zenobia\n\nA pilot"
    say("show off")
    assert timeline.now.story.said == ""


def test_show_gives_away_no_true_name_and_nobody_hidden(timeline, say):
    person = saved(timeline, name="Zenobia", block_id=timeline.now.library[0].id)
    timeline.run(FightPerson(person.id))
    assert say("show zenobia").subject == "Zenobia"
    timeline.run(SetPublicName((timeline.now.combatants[-1].id,), "Quiet Pilot"))
    for line in "show zenobia", "show quiet pilot":
        say(line)
        assert timeline.now.story.said == "Quiet Pilot"
    say("hide zenobia")
    with pytest.raises(RuleError, match="adversary in sight"):
        say("show quiet pilot")


def test_the_gms_recap_tells_once_of_each_person_met(timeline, say):
    say("end")
    saved(timeline, name="Ysolde")
    saved(timeline, name="Xanthe", met=True)
    timeline.run(SavePerson(timeline.now.people[-1].but(met=False)))
    for line in "person Zenobia: a pilot", "show zenobia", "person zenobia":
        say(line)
    evening = EveningLog.of(1, timeline.log)
    recap = drafted(evening, Audience.GM)
    assert "The party met Zenobia." in recap
    assert [recap.count(name) for name in ("Zenobia", "Ysolde", "Xanthe")] == [1, 0, 0]
    assert "Zenobia" not in drafted(evening, Audience.PLAYERS)
