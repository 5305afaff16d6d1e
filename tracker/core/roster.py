"""Keeps the party and the library, in each of which a name stands once."""

from collections.abc import Iterable
from typing import TypeVar

from tracker.core.campaign import CampaignT
from tracker.core.creature import Creature, Opponent
from tracker.core.errors import RuleError
from tracker.core.value import find, replacing
from tracker.core.words import name_key

CreatureT = TypeVar("CreatureT", bound=Creature)


def namesake(creatures: Iterable[CreatureT], name: str) -> CreatureT | None:
    key = name_key(name)
    return next((each for each in creatures if name_key(each.name) == key), None)


def with_member(campaign: CampaignT, character: Creature) -> tuple[CampaignT, int]:
    """Adds a character, or replaces the one with its id. Gives the id too."""
    return _kept(campaign, "party", character)


def with_entry(campaign: CampaignT, block: Opponent) -> tuple[CampaignT, int]:
    """Adds a library entry, or replaces the one with its id. Gives the id too."""
    return _kept(campaign, "library", block)


def _kept(campaign: CampaignT, shelf: str, creature: Creature) -> tuple[CampaignT, int]:
    creatures: tuple[Creature, ...] = getattr(campaign, shelf)
    twin = namesake(creatures, creature.name)
    if twin and twin.id != creature.id:
        raise RuleError(f"The {shelf} already has {twin.name}. Choose another name.")
    if find(creatures, creature.id):
        return campaign.but(**{shelf: replacing(creatures, creature)}), creature.id
    campaign, new_id = campaign.taking_id()
    return campaign.but(**{shelf: (*creatures, creature.but(id=new_id))}), new_id
