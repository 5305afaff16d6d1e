"""Changing a secret leaves the public view equal."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.kits import kit_of
from tests.support.random_play import dice_of, play
from tests.support.secrets import declared_fields, is_always_secret, mark_of, with_other_secrets
from tracker.commands.campaign import Note
from tracker.commands.clocks import SaveClock
from tracker.commands.combatants import (
    AddCombatants,
    EditCombatants,
    RemoveCombatant,
    SetFate,
    SetHidden,
    SetPublicName,
)
from tracker.commands.counters import SetCondition
from tracker.commands.encounters import EndEncounter, NextWave, PutAside, Resume
from tracker.commands.kept_maps import AddMap
from tracker.commands.library import SaveStatBlock
from tracker.commands.party import Bench, SaveCharacter
from tracker.commands.preparing import SavePrepared
from tracker.commands.story import BeginScene, SaveScene
from tracker.engine.timeline import Timeline, UndoRedo
from tracker.errors import RuleError
from tracker.formats.public_markdown import public_markdown
from tracker.model.encounter import Fate, PreparedEncounter, Setting
from tracker.model.grid import Terrain
from tracker.model.map import BattleMap
from tracker.model.participant import participants_of
from tracker.model.receipt import LogEntry
from tracker.model.story import Audience, Clock, Scene
from tracker.recap.documents import character_sheets
from tracker.recap.drafting import drafted
from tracker.recap.evening_log import EveningLog


def secret_changes(game, campaign, chance):
    """Commands that the players must not be able to tell from none."""
    yield Note("The abbot did it")
    yield from (SetCondition(who.id, "Hexed", secret=True) for who in participants_of(campaign))
    yield AddCombatants(chance.choice(campaign.library).id, 2, hidden=True)
    for combatant in campaign.combatants:
        if any(each.id == combatant.block.id for each in campaign.library):
            yield AddCombatants(combatant.block.id, hidden=True)
        if combatant.hidden:
            yield from [RemoveCombatant(combatant.id), SetFate(combatant.id, Fate.DEAD)]
            yield SetPublicName((combatant.id,), chance.choice(campaign.combatants).public_name)
            yield EditCombatants((combatant.id,), chance.choice(campaign.library))


def copies_of(campaign, name):
    return tuple(each.id for each in campaign.combatants if each.block.name == name)


def with_other_true_names(campaign):
    """Their words stay, since a keyword or an ability that has one of them is withheld."""
    for combatant in campaign.combatants:
        if combatant.block.public_name:
            block = combatant.block.but(name=f"{combatant.block.name} Zyzzyva")
            campaign = campaign.with_combatant(combatant.but(block=block))
    return campaign


def test_every_stored_field_is_marked_public_or_secret(game):
    fields = *declared_fields(game.campaign_type), *declared_fields(LogEntry)
    assert [f"{m.__name__}.{key}" for m, key, field in fields if not mark_of(field)] == []


def test_no_secret_field_moves_the_public_view_or_the_players_recap(game, sample):
    changed = set()
    for seed in range(12):
        chance, timeline = Random(seed), Timeline(sample)
        timeline.run(SaveClock(Clock(name="The plot", steps=4, left=2, secret=True)))
        timeline.run(SaveScene(Scene(title="The crypt")))
        timeline.run(BeginScene(Scene(title="The gate")))
        timeline.run(BeginScene(Scene(title="The stair")))
        timeline.run(SavePrepared(PreparedEncounter(id=0, setting=Setting(name="The vault"))))
        timeline.run(AddMap(BattleMap(name="The cellar")))
        ground = BattleMap().painted([(0, 0)], Terrain.OBSCURING, 9)
        mapped = timeline.now.running.but(map=ground.with_hazard("Thorns", [(0, 1)], 9))
        timeline.now = timeline.now.but(encounter=mapped).normalized()
        timeline.now = timeline.now.but(survivors=sample.library[-1:])
        for who in participants_of(sample):
            timeline.run(SetCondition(who.id, "Cursed", count=3, secret=True))
        if seed % 2:
            timeline.run(Bench(sample.party[-1].id))
        for _ in range(6):
            play(game, timeline, chance, moves=10)
            other = with_other_secrets(with_other_true_names(timeline.now), changed)
            assert game.public_view(other) == game.public_view(timeline.now)
        logs = timeline.log, with_other_secrets(tuple(timeline.log), changed)
        ours, others = (drafted(EveningLog.of(1, log), Audience.PLAYERS) for log in logs)
        assert ours == others
    fields = *declared_fields(game.campaign_type), *declared_fields(LogEntry)
    secret = {(model, key) for model, key, field in fields if is_always_secret(field)}
    unused = getattr(kit_of(game), "never_stored", lambda _: set())(sample)
    assert secret - changed - unused == set()


@pytest.mark.parametrize("seed", range(25))
def test_no_secret_command_moves_the_public_view(game, sample, seed):
    chance, timeline = Random(seed), Timeline(sample)
    for _ in range(6):
        play(game, timeline, chance, moves=8)
        view = game.public_view(timeline.now)
        for command in list(secret_changes(game, timeline.now, chance)):
            trial = Timeline(timeline.now)
            trial.run(command, lambda die: die.count)
            assert game.public_view(trial.now) == view, command


@pytest.mark.parametrize("seed", range(25))
def test_the_players_never_read_a_true_name_that_is_a_secret(game, sample, seed):
    chance, timeline = Random(seed), Timeline(sample)
    for _ in range(40):
        play(game, timeline, chance, moves=1)
        if timeline.past and chance.random() < 0.2:
            timeline.run(UndoRedo.UNDO)
        campaign = timeline.now
        text = public_markdown(replace(game.public_view(campaign), title="", subtitle=""))
        known = " ".join(each.public_name for each in campaign.combatants if not each.hidden)
        secret = {each.block.name for each in campaign.combatants if each.block.name not in known}
        assert not [name for name in secret if name in text]


def test_a_mask_outlasts_the_fight_and_all_that_happens_before_the_next(game, sample):
    chance, timeline, combatant = Random(0), Timeline(sample), sample.combatants[0]
    timeline.run(SetPublicName((combatant.id,), "Hooded Figure"))
    timeline.run(EndEncounter())
    for _ in range(5):
        for move in list(kit_of(game).moves(timeline.now, chance)):
            with suppress(RuleError):
                timeline.run(move, dice_of(chance))
    timeline.run(AddCombatants(combatant.block.id))
    assert timeline.now.combatants[-1].public_name == "Hooded Figure"


def ordinary_play(game, campaign, chance, villain):
    """Moves of which none tells the players the villain's name on purpose."""
    yield from [AddCombatants(villain.id, chance.randint(1, 2), chance.random() < 0.3)] * 3
    yield from [PutAside(), EndEncounter(), NextWave(), UndoRedo.UNDO, UndoRedo.REDO]
    yield from (Resume(each.id) for each in campaign.aside)
    if campaign.combatants:
        one = chance.choice(campaign.combatants)
        opened = one.block.fresh().but(public_name="")  # a form opened before the mask
        yield EditCombatants((one.id,), opened.but(notes="Edited"), True, opened)
        yield SetPublicName((one.id,), chance.choice(["Stranger", "Pale Child"]))
        yield from [SetHidden((one.id,), not one.hidden), RemoveCombatant(one.id)]
        yield SetFate(one.id, Fate.DEAD)
        yield from chance.choices(list(kit_of(game).moves(campaign, chance)), k=4)


@pytest.mark.parametrize("seed", range(10))
def test_no_ordinary_play_tells_a_masked_name(game, sample, seed):
    chance, timeline = Random(seed), Timeline(sample)
    villain = chance.choice(sample.combatants).block
    timeline.run(SetPublicName(copies_of(sample, villain.name), "Stranger"))
    timeline = Timeline(timeline.now)  # so that undo stops here
    for _ in range(50):
        move = chance.choice(list(ordinary_play(game, timeline.now, chance, villain)))
        with suppress(RuleError):
            timeline.run(move, dice_of(chance))
        view = replace(game.public_view(timeline.now), title="", subtitle="")
        assert villain.name not in public_markdown(view), move
    assert villain.name not in drafted(EveningLog.of(1, timeline.log), Audience.PLAYERS)


def test_a_new_copy_takes_the_mask_or_arrives_hidden_if_the_masks_differ(game, sample):
    timeline, block = Timeline(sample), sample.combatants[0].block
    timeline.run(SetHidden(copies_of(sample, block.name), False))
    timeline.run(SetPublicName(copies_of(sample, block.name), "Pale Child"))
    timeline.run(AddCombatants(block.id))
    new = timeline.now.combatants[-1]
    assert (new.public_name, new.hidden) == ("Pale Child", False)
    timeline.run(SetPublicName((new.id,), "Wat Thorne"))
    timeline.run(AddCombatants(block.id))
    assert timeline.now.combatants[-1].hidden


def test_a_name_once_learnt_stays_known_until_it_is_masked_again(game, sample):
    timeline = Timeline(sample.without_encounter())
    block = sample.library[0]

    def met_again():
        if timeline.now.encounter:
            timeline.run(EndEncounter())
        timeline.run(AddCombatants(block.id))
        return timeline.now.combatants[-1]

    timeline.run(SaveStatBlock(block.but(public_name="Stranger")))
    timeline.run(SetPublicName((met_again().id,), ""))
    assert met_again().public_name == block.name
    timeline.run(SaveStatBlock(block.but(public_name="Beggar")))
    assert met_again().public_name == "Beggar"
    timeline.run(SetPublicName((met_again().id,), "Pedlar"))
    timeline.run(SaveStatBlock(block.but(name="Renamed", public_name="Beggar")))
    assert met_again().public_name == "Pedlar"


def test_the_gms_note_is_on_nothing_that_the_players_get(game, sample):
    timeline, hero = Timeline(sample), sample.party[0].but(notes="Owes a debt")
    timeline.run(SaveCharacter(hero, "Is the heir"))
    [sheet] = character_sheets(game, timeline.now.party[:1])
    assert timeline.now.gm_note(hero.id) == "Is the heir"
    assert "heir" not in sheet + public_markdown(game.public_view(timeline.now))
