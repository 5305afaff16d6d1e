"""The big moments, breaks and the sample's pictures, in every game."""

from datetime import timedelta
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.random_play import play
from tracker.commands.breaks import end_of_break
from tracker.commands.combatants import AddCombatants, SetFate, SetHidden, SetPublicName
from tracker.commands.party import Bench, LayToRest
from tracker.commands.story import SaveScene
from tracker.engine.moments import MomentKind, moments_between
from tracker.engine.openings import begins_something
from tracker.engine.portraits import portraits
from tracker.engine.timeline import Timeline, UndoRedo
from tracker.errors import RuleError
from tracker.formats.picture_file import read_picture
from tracker.formats.public_markdown import public_markdown
from tracker.formats.table_json import public_json, table_json
from tracker.model.encounter import Fate
from tracker.storage import catalog
from tracker.storage.loading import load
from tracker.storage.pictures import picture_path


@pytest.fixture
def timeline(sample):
    return Timeline(sample)


@pytest.fixture
def told(game, timeline):
    """Runs lines or commands, and gives the moments of the last as (kind, lead, title)."""

    def run(*requests):
        for each in requests:
            before = timeline.now
            request = game.grammar.parse(before, each) if isinstance(each, str) else each
            timeline.run(request, lambda die: die.count)
        views = game.public_view(before), game.public_view(timeline.now)
        found = moments_between(*views, begins_something(before, timeline.now))
        return [(each.kind.name, each.lead, each.title) for each in found]

    return run


def test_a_scene_or_a_fight_is_news_when_it_begins_and_not_otherwise(told, timeline):
    assert told("end", "scene Zither Hall") == [("SCENE", "A new scene", "Zither Hall")]
    assert told(SaveScene(timeline.now.story.scene.but(title="Zither Yard"))) == []
    assert told("start Zounds") == [("FIGHT", "The fight begins", "Zounds")]
    assert told("end") == []


def test_a_reveal_and_an_arrival_cannot_be_told_apart(told, timeline, sample):
    block = sample.combatants[-1].block
    assert told(AddCombatants(block.id, 2, hidden=True)) == []
    revealed = told(SetHidden(tuple(e.id for e in timeline.now.combatants[-2:]), False))
    assert [(kind, title) for kind, _, title in revealed] == [("ARRIVAL", f"{block.name} ×2")]
    assert told(UndoRedo.UNDO, UndoRedo.UNDO, AddCombatants(block.id, 2)) == revealed


def test_only_a_mask_dropped_in_plain_sight_is_an_unmasking(told, sample):
    one, name = (sample.combatants[0].id,), sample.combatants[0].block.name
    assert told(SetPublicName(one, "Beggar")) == told(SetPublicName(one, "Stranger")) == []
    assert told(SetPublicName(one)) == [("UNMASKING", "Stranger is", name)]
    assert told(SetPublicName(one, "Stranger"), SetHidden(one, True), SetPublicName(one)) == []
    assert told(SetHidden(one, False)) == [("ARRIVAL", "Enter", name)]


def test_only_a_clock_that_the_players_see_runs_out_for_them(told):
    assert told("clock 2 Zenith", "tick zenith") == []
    assert told("tick zenith") == [("TIME_UP", "Time is up", "Zenith")]
    assert told("clock 1 Plot secret", "tick plot") == []


def test_a_death_is_marked_and_a_benching_is_not(told, sample):
    first, second = sample.party[:2]
    assert told(Bench(second.id)) == told(LayToRest(second.id)) == []
    assert told(LayToRest(first.id, "She knew too much")) == [("DEATH", "Fallen", first.name)]


def test_only_a_major_adversarys_defeat_is_marked(game, told, sample):
    for combatant, public in zip(
        sample.combatants, game.public_view(sample).combatants, strict=True
    ):
        expected = [("DEFEAT", "Slain", public.label)] if public.major else []
        assert told(SetFate(combatant.id, Fate.DEAD)) == expected


def test_a_party_that_levels_together_shares_a_card(game, sample):
    view = game.public_view(sample)
    low, high = (
        replace(view, party=tuple(replace(e, level=n) for e in view.party)) for n in (3, 4)
    )
    [moment] = moments_between(low, high)
    assert (moment.lead, len(moment.faces)) == ("Level 4", min(4, len(view.party)))
    assert moments_between(high, low) == []


@pytest.mark.parametrize("seed", range(4))
def test_every_death_and_level_of_random_play_is_marked(game, timeline, seed):
    chance = Random(seed)
    for _ in range(60):
        before = timeline.now
        play(game, timeline, chance, moves=1)
        found = moments_between(game.public_view(before), game.public_view(timeline.now))
        was = {each.name: each for each in before.party}
        pairs = [(was[each.name], each) for each in timeline.now.party if each.name in was]
        kinds = {each.kind for each in found}
        if any(now.dead and not then.dead for then, now in pairs):
            assert MomentKind.DEATH in kinds
        if any(getattr(now, "level", 0) > getattr(then, "level", 0) for then, now in pairs):
            assert MomentKind.LEVEL in kinds


def test_a_break_counts_from_its_line_until_it_is_ended(told, timeline):
    told("break 10", "note tea")
    assert end_of_break(timeline) == timeline.log[0].at + timedelta(minutes=10)
    told("break 10 minutes")
    assert end_of_break(timeline) == timeline.log[-1].at + timedelta(minutes=10)
    told("break off")
    assert end_of_break(timeline) is None
    for line, reason in ("break 0", "from 1 to"), ("break 181", "from 1 to"), ("break off", "no"):
        with pytest.raises(RuleError, match=reason):
            told(line)


def test_the_command_line_tells_of_a_break(game, told, timeline):
    for line, minutes in ("break 10", 10), ("break off", None):
        told(line)
        view = game.public_view(timeline.now)
        assert ("## On a break\n\n10 minutes" in public_markdown(view)) == bool(minutes)
        assert public_json("", view)["break_minutes"] == minutes
        assert table_json("", timeline.now)["break_minutes"] == minutes


def test_say_off_takes_the_words_down(told, timeline):
    told("say off with her head")
    assert timeline.now.story.said == "off with her head"
    told("say off")
    assert timeline.now.story.said == ""


def test_the_sample_comes_with_a_backdrop_and_a_face_for_all_in_play(game, game_name):
    path = catalog.create_sample(game, name="Ours")
    campaign = load(path).timeline.now
    if game_name == "pebble":  # a game may have no pictures
        assert campaign == game.sample().but(name="Ours")
        return
    blocks = [campaign.stat_block(s.block_id) for e in campaign.prepared for s in e.squads]
    cast = *campaign.party, *(each.block for each in campaign.combatants), *blocks
    assert [each.name for each in cast if not each.portrait] == []
    for file in campaign.sharing.backdrop, *(e.file for e in portraits(campaign).values()):
        assert read_picture(picture_path(path, file)).picture.file == file
    assert len(campaign.gallery.pictures) == 1 + (game_name == "apocrypha")
