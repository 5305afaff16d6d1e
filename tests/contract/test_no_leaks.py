"""Changing a secret leaves the public view equal."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.kits import kit_of
from tests.support.random_play import dice_of, play
from tracker.core.commands.campaign import Note
from tracker.core.commands.combatants import AddCopies, Remove, Rewrite, SetFate, SetPublicName
from tracker.core.commands.encounters import EndEncounter
from tracker.core.encounter import Fate
from tracker.core.errors import RuleError
from tracker.core.public_text import public_text
from tracker.core.timeline import Timeline, Travel


def secret_changes(game, campaign, chance):
    """Commands that the players must not be able to tell from none."""
    yield Note("The abbot did it")
    yield AddCopies(chance.choice(campaign.library).id, 2, hidden=True)
    for copy in campaign.combatants:
        if any(each.id == copy.block.id for each in campaign.library):
            yield AddCopies(copy.block.id, hidden=True)
        if copy.hidden:
            yield from [Remove(copy.id), SetFate(copy.id, Fate.DEAD)]
            yield SetPublicName((copy.id,), chance.choice(campaign.combatants).public_name)
            yield Rewrite((copy.id,), chance.choice(campaign.library))


def with_other_secrets(game, campaign, chance):
    for copy in campaign.combatants:
        block = kit_of(game).with_other_secrets(copy.block, chance)
        block = block.but(notes="Secret", description="Secret")
        if copy.hidden:
            block = chance.choice([block.fresh(), campaign.as_last_seen(campaign.library[0])])
        elif block.public_name:
            # Its words stay, since a keyword or an ability that has one of them is withheld.
            block = block.but(name=f"{block.name} Zyzzyva")
        campaign = campaign.with_combatant(copy.but(block=block))
    return campaign.but(prepared=(), survivors=(), library=(), aftermath=None)


@pytest.mark.parametrize("seed", range(25))
def test_no_secret_moves_the_public_view(game, sample, seed):
    chance, timeline = Random(seed), Timeline(sample)
    for _ in range(6):
        play(game, timeline, chance, moves=8)
        view = game.public_view(timeline.now)
        assert game.public_view(with_other_secrets(game, timeline.now, chance)) == view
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
            timeline.run(Travel.UNDO)
        campaign = timeline.now
        text = public_text(replace(game.public_view(campaign), title="", subtitle=""))
        known = " ".join(each.public_name for each in campaign.combatants if not each.hidden)
        secret = {each.block.name for each in campaign.combatants if each.block.name not in known}
        assert not [name for name in secret if name in text]


def test_a_mask_outlasts_the_fight_and_all_that_happens_before_the_next(game, sample):
    chance, timeline, copy = Random(0), Timeline(sample), sample.combatants[0]
    timeline.run(SetPublicName((copy.id,), "Hooded Figure"))
    timeline.run(EndEncounter())
    for _ in range(5):
        for move in list(kit_of(game).moves(timeline.now, chance)):
            with suppress(RuleError):
                timeline.run(move, dice_of(chance))
    timeline.run(AddCopies(copy.block.id))
    assert timeline.now.combatants[-1].public_name == "Hooded Figure"
