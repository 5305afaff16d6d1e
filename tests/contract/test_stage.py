"""Every game's players' screen can be read at every size, and gives its heroes their figures."""

from random import Random

import pytest

from tests.support.random_play import play
from tests.ui.display.test_stage import assert_readable, lettering
from tracker.commands.combatants import SetMajor, SetPublicName
from tracker.commands.party import SaveCharacter
from tracker.engine.timeline import Timeline
from tracker.games import load_game
from tracker.model.sharing import HarmShown


@pytest.mark.layout
@pytest.mark.parametrize("heroes", [3, 6])
def test_nothing_is_small_clipped_or_overlapping_in_play(qapp, game, sample, heroes):
    timeline, chance = Timeline(sample), Random(heroes)
    for name in ("Isidor Quill", "Pell", "Okoro Adeyemi", "Yarrow", "Ness")[
        : heroes - len(sample.party)
    ]:
        timeline.run(SaveCharacter(sample.party[0].but(id=0, name=name)))
    for size in (1280, 720), (1920, 1080), (3840, 2160), (1024, 768):
        play(game, timeline, chance, moves=4)
        assert_readable(lettering(game.public_view(timeline.now), size), size)


def test_a_mask_hides_that_an_adversary_is_major_unless_the_gm_says_otherwise(game, sample):
    timeline, first = Timeline(sample), sample.combatants[0].id

    def is_major():
        return game.public_view(timeline.now).combatants[0].major

    timeline.run(SetPublicName((first,), "Old Beggar"))
    assert not is_major()
    timeline.run(SetMajor(first, True))
    assert is_major()


def test_a_mask_is_the_size_of_whoever_it_imitates(game, sample):
    timeline, real = Timeline(sample), sample.combatants[0]
    decoy = next(each for each in sample.combatants if each.block.name != real.block.name)
    timeline.run(SetPublicName((decoy.id,), real.block.name))

    def sizes():
        seen = game.public_view(timeline.now).combatants
        return {seen[sample.combatants.index(each)].major for each in (real, decoy)}

    assert len(sizes()) == 1
    timeline.run(SetMajor(real.id, True))
    assert sizes() == {True}


@pytest.mark.parametrize("key", ["crossfire", "srd5"])
def test_a_tall_card_does_not_tell_of_toughness_while_no_harm_is_shown(key):
    game = load_game(key)
    sample = game.sample()
    discreet = sample.but(sharing=sample.sharing.but(harm=HarmShown.NONE))
    assert any(each.major for each in game.public_view(sample).combatants)
    assert not any(each.major for each in game.public_view(discreet).combatants)
