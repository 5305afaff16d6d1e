from collections import Counter

import pytest

from tests.support.evening import Evening
from tracker.engine.unique_names import namesake
from tracker.games.apocrypha.model.ability import Summon
from tracker.games.apocrypha.model.stat_block import unusual_for_tier
from tracker.games.apocrypha.sample import sample_campaign, starter_library


@pytest.fixture(scope="module")
def library():
    return starter_library().creatures


@pytest.fixture
def evening():
    evening = Evening()
    evening.now = sample_campaign()
    return evening


def test_the_library_reads_cleanly_and_covers_the_tiers(library):
    assert starter_library().problems == ()
    assert Counter(each.tier for each in library) == {"minor": 8, "standard": 8, "major": 5}


def test_every_block_is_complete_and_within_its_tiers_guidance(library):
    for block in library:
        assert unusual_for_tier(block) == [], block.name
        assert all([block.description, block.notes]), block.name
        assert max(len(each.name) for each in block.keywords) <= 26, block.name


def test_the_abilities_use_every_kind_of_effect(library):
    kinds = {
        tuple(getattr(effect, "mark", effect.kind) for effect in ability.effects)
        for block in library
        for ability in block.abilities
    }
    assert kinds == {(), ("light",), ("deep",), ("deep", "light")} | {
        ("recover",),
        ("rally",),
        ("summon",),
    }


def test_whatever_is_summoned_has_keywords(library):
    effects = [e for block in library for ability in block.abilities for e in ability.effects]
    for summons in (each for each in effects if isinstance(each, Summon)):
        assert summons.keywords or namesake(library, summons.name), summons.name


def test_the_fight_is_ready_and_untouched(evening):
    campaign = evening.now
    assert [each.block.tier for each in campaign.combatants] == ["major", "standard"] + 4 * [
        "minor"
    ]
    assert not any(each.hidden or each.block.stress for each in campaign.combatants)
    assert all(campaign.running.setting.model_dump(exclude={"backdrop"}).values())
    assert (campaign.fear, len(campaign.library)) == (4, 21)


def test_the_party_is_written_in_full_and_answers_to_first_names(evening):
    assert len({each.hope for each in evening.now.party}) == 3
    for who in evening.now.party:
        assert all(each.origin and each.applies and each.excludes for each in who.keywords)
        assert evening.say(f"{who.name.split()[0]} dc 10 5 5").subject == who.name


def test_the_prepared_encounters_start(evening):
    evening.say("end", "start bridge")
    assert evening.labels[:2] == ["Toll Sergeant", "Toll Bravo 1"]
    evening.say("end", "start island")
    assert evening.labels == ["Old Gullet", "Bog Light 1", "Bog Light 2"]
