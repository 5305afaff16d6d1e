import pytest

from tests.support.ogre_dust import GAME, OgreFight
from tracker.commands.importing import Import
from tracker.dice.rolling import random_source
from tracker.engine.command import apply
from tracker.engine.timeline import Timeline
from tracker.forecast.fight import play
from tracker.games.ogre_dust.model.campaign import OgreCampaign

TACTICS = GAME.tactics


def played(campaign, seed):
    campaign, dice = TACTICS.staged(campaign), random_source(seed)
    while TACTICS.party_won(campaign) is None:
        campaign = apply(campaign, TACTICS.next_command(campaign), dice).campaign
        assert TACTICS.clock(campaign) < 100
    return campaign


def test_it_plays_the_sample_to_the_end():
    sample = GAME.sample()
    for seed in range(20):
        end = played(sample, seed)
        assert TACTICS.party_won(end) is (len(TACTICS.casualties(end)) < len(sample.party))


@pytest.mark.parametrize("entry", GAME.starter_library().creatures, ids=lambda each: each.name)
def test_it_takes_up_a_fight_in_the_middle_against_anything(entry):
    fight = OgreFight(f"add {entry.name}", "add hound hidden", "fight 6 1", "pass ada", "next bram")
    assert TACTICS.clock(played(fight.now, 0)) >= 1


def mirror_match():
    brave = GAME.text_of(GAME.starter_library().creatures[0].but(description=""))
    heroes = [brave.replace("Orc Brave", f"{name}\nSide: party") for name in "AB"]
    timeline = Timeline(OgreCampaign(name="Mirror"))
    timeline.run(Import(GAME.read("\n".join([*heroes, brave]), "mirror")))
    timeline.run(GAME.grammar.parse(timeline.now, "add 2 brave"))
    return timeline.now


def test_a_mirror_match_with_no_engaging_bonus_is_even():
    """Three standard deviations of 400 fair tosses are 30 wins."""
    start = TACTICS.staged(mirror_match())
    results = [play(TACTICS, start, 0, index).won for index in range(400)]
    assert None not in results
    assert abs(results.count(True) - 200) <= 30


def test_a_mirror_match_goes_the_other_way_when_the_sides_swap_their_d6():
    mirror = mirror_match()
    starts = [
        apply(mirror, GAME.grammar.parse(mirror, line)).campaign
        for line in ("fight 6 1", "fight 1 6")
    ]
    for seed in range(15):
        assert {TACTICS.party_won(played(each, seed)) for each in starts} == {True, False}


def test_every_step_of_a_fight_knows_its_fighters_as_a_reloaded_campaign_does():
    now, dice = TACTICS.staged(GAME.sample()), random_source(3)
    while TACTICS.party_won(now) is None:
        now = apply(now, TACTICS.next_command(now), dice).campaign
        reloaded = OgreCampaign.model_validate_json(now.model_dump_json())
        assert (now, now.standing()) == (reloaded, reloaded.standing())
