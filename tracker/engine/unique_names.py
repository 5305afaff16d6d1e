"""Adds to the party and the library, keeping the names in each unique."""

from collections.abc import Iterable
from typing import TypeVar

from tracker.errors import RuleError
from tracker.model.campaign import CampaignT
from tracker.model.creature import Creature, StatBlock
from tracker.model.value import find, replacing
from tracker.words import name_key

CreatureT = TypeVar("CreatureT", bound=Creature)


def namesake(creatures: Iterable[CreatureT], name: str) -> CreatureT | None:
    key = name_key(name)
    return next((each for each in creatures if name_key(each.name) == key), None)


def with_saved_character(campaign: CampaignT, character: Creature) -> CampaignT:
    """Adds a character, or replaces the one with its id."""
    _require_own_name(campaign.characters, character, "party")
    if find(campaign.characters, character.id):
        return campaign.with_character(character)
    campaign, new_id = campaign.taking_id()
    return campaign.but(party=(*campaign.party, character.but(id=new_id)))


def with_stat_block(campaign: CampaignT, block: StatBlock) -> tuple[CampaignT, int]:
    """Adds a stat block to the library, or replaces the one with its id. Also returns the id."""
    _require_own_name(campaign.library, block, "library")
    if find(campaign.library, block.id):
        return campaign.but(library=replacing(campaign.library, block)), block.id
    campaign, new_id = campaign.taking_id()
    return campaign.but(library=(*campaign.library, block.but(id=new_id))), new_id


def _require_own_name(others: Iterable[Creature], creature: Creature, place: str) -> None:
    twin = namesake(others, creature.name)
    if twin and twin.id != creature.id:
        raise RuleError(f"The {place} already has {twin.name}. Choose another name.")
