"""Neither the display nor the players' recap can tell one secret from another."""

import re
from contextlib import suppress
from random import Random

import pytest

from tests.support.random_play import dice_of, play, random_move
from tracker.commands.campaign import Note
from tracker.commands.clocks import RemoveClock, SaveClock, Tick
from tracker.commands.combatants import AddCombatants, Improvise, SetFate
from tracker.commands.encounters import EndEncounter, NextWave, PutAside, Resume
from tracker.commands.story import (
    AskOfTheEvening,
    BeginScene,
    DescribeAct,
    EditRecap,
    EndScene,
    NextAct,
    SaveScene,
)
from tracker.engine.timeline import Timeline, UndoRedo
from tracker.errors import RuleError
from tracker.model.encounter import Fate
from tracker.model.story import Audience, Clock, Recap, Scene
from tracker.recap.drafting import drafted
from tracker.recap.evening_log import EveningLog

SECRET = "Zyzzyva"
TRAP = Clock(name=SECRET, steps=4, left=4, secret=True)


def recap(timeline, audience=Audience.PLAYERS):
    return drafted(EveningLog.in_progress(1, timeline.log, timeline.now), audience)


def story_move(campaign, chance):
    word = f"Word{chance.randrange(10**6)}x"
    moves = [BeginScene(Scene(title=word, question=f"{word}?")), EndScene(), PutAside(), NextWave()]
    moves += [SaveClock(Clock(name=word, steps=2, left=2, secret=chance.random() < 0.5))]
    moves += [
        Note(word),
        DescribeAct("title", word),
        EndEncounter(consequences=word),
        UndoRedo.UNDO,
    ]
    moves += [Resume(each.id) for each in campaign.aside]
    block = chance.choice(campaign.library).but(id=0, name=word)
    moves += [Improvise(block, hidden=True), Improvise(block.but(public_name="A Shape"))]
    for clock in campaign.story.clocks[-2:]:
        moves += [Tick(clock.id), SaveClock(clock.but(secret=not clock.secret))]
    return chance.choice(moves)


def wander(game, timeline, chance):
    campaign = timeline.now
    in_story = chance.random() < 0.4
    move = story_move(campaign, chance) if in_story else random_move(game, campaign, chance)
    with suppress(RuleError):
        timeline.run(move, dice_of(chance))


def secret_moves(timeline):
    """Each is made from the campaign as the one before left it."""
    yield from [Note(SECRET), DescribeAct("question", SECRET), AskOfTheEvening(SECRET), NextAct()]
    yield SaveScene(Scene(title=SECRET))
    yield EditRecap(Recap(evening=1, audience=Audience.GM, text=SECRET))
    yield SaveClock(TRAP)
    yield Tick(timeline.now.story.clocks[-1].id, 4)
    yield RemoveClock(timeline.now.story.clocks[-1].id)
    yield AddCombatants(timeline.now.library[0].id, hidden=True)
    yield SetFate(timeline.now.combatants[-1].id, Fate.DEAD)


@pytest.mark.parametrize("seed", range(12))
def test_secret_moves_change_neither_the_display_nor_the_recap(game, sample, seed):
    chance, timeline = Random(seed), Timeline(sample)
    for _ in range(4):
        trial = Timeline(timeline.now, timeline.log)
        for move in secret_moves(trial):
            trial.run(move, lambda die: 1)
            assert game.public_view(trial.now) == game.public_view(timeline.now), move
            assert recap(trial) == recap(timeline), move
        assert SECRET in recap(trial, Audience.GM)
        for _ in range(12):
            wander(game, timeline, chance)


@pytest.mark.parametrize("seed", range(25))
def test_the_players_recap_names_only_what_the_display_has_shown(game, sample, seed):
    chance, timeline = Random(seed), Timeline(sample)
    shown = repr(game.public_view(sample))
    for _ in range(60):
        wander(game, timeline, chance)
        shown += repr(game.public_view(timeline.now))
        text = recap(timeline)
        names = {each.name for each in timeline.now.library} | {*re.findall(r"Word\d+x", text)}
        assert not [name for name in names if name in text and name not in shown]
    assert text


def test_the_players_recap_never_reads_a_receipt(game, sample):
    timeline = Timeline(sample)
    play(game, timeline, Random(1), moves=60)
    secret = Timeline(sample).run(Note(SECRET))
    rewritten = [each.but(receipt=secret, events=()) for each in timeline.log]
    assert recap(Timeline(timeline.now, rewritten)) == recap(timeline) != ""


def test_a_scene_heads_the_display_even_when_something_hidden_starts_an_encounter(game, sample):
    timeline = Timeline(sample.without_encounter())
    timeline.run(BeginScene(Scene(title="The Ford", question="Will they cross?")))
    timeline.run(SaveClock(Clock(name="The tide", steps=6, left=5)))
    view = game.public_view(timeline.now)
    assert (view.title, view.subtitle) == ("The Ford", "Will they cross?")
    assert (view.clocks[-1].name, view.clocks[-1].value, view.clocks[-1].most) == ("The tide", 5, 6)
    told = recap(timeline)
    for move in AddCombatants(sample.library[0].id, hidden=True), EndEncounter():
        timeline.run(move, lambda die: 1)
        assert (game.public_view(timeline.now), recap(timeline)) == (view, told)
