"""Keeps track of which true names the players know, so that no new combatant tells them one."""

from collections.abc import Iterable
from typing import Any

from tracker.engine.unique_names import namesake
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.creature import StatBlock
from tracker.model.encounter import Combatant, Fate
from tracker.model.known_name import KnownName


def masks_in_force(campaign: AnyCampaign, block: StatBlock) -> tuple[str, ...]:
    """The public names that a new copy could take. There are none if it needs none."""
    if known := campaign.known_name(block):
        return known.masks
    aside = (each for encounter in campaign.aside for each in encounter.combatants)
    copies = _copies(block.name, (*campaign.combatants, *aside))
    if not any(map(is_known, copies)) and (masks := _masks(copies)):
        return masks
    mask = campaign.as_last_seen(block).public_name
    return (mask,) if mask else ()


def is_known(combatant: Combatant[Any]) -> bool:
    """Whether the players have seen it under its true name, even if it has hidden since."""
    return combatant.number > 0 and not combatant.block.public_name


def with_names_recorded(campaign: CampaignT, combatants: Iterable[Combatant[Any]]) -> CampaignT:
    """Records what the players call their kinds, judging by every copy on the table."""
    for name, block in {each.block.name: each.block for each in combatants}.items():
        copies = _copies(name, campaign.combatants)
        learnt = any(map(is_known, copies))
        masks = () if learnt else _masks(copies)
        entry = namesake(campaign.library, name) or block
        # A name that was never a secret needs no record.
        if masks or (learnt and campaign.as_last_seen(entry).public_name):
            campaign = _with_record(campaign, name, masks)
    return campaign


def with_masks_kept(campaign: CampaignT, leaving: Iterable[Combatant[Any]]) -> CampaignT:
    """A survivor comes back in its mask, even if it was the only one of its kind to wear one."""
    recorded = {each.name for each in campaign.known_names}
    others = [each for each in leaving if each.block.name not in recorded]
    campaign = with_names_recorded(campaign, others)  # format 1 kept no records
    living = [each for each in others if each.fate is not Fate.DEAD]
    for name in dict.fromkeys(each.block.name for each in living):
        if masks := _masks(_copies(name, living)):
            campaign = _with_record(campaign, name, masks)
    return campaign


def _with_record(campaign: CampaignT, name: str, masks: tuple[str, ...]) -> CampaignT:
    record = KnownName(name=name, masks=masks)
    if entry := namesake(campaign.library, name):
        record = record.but(block_id=entry.id, library_mask=entry.public_name)
    others = (each for each in campaign.known_names if each.name != name)
    return campaign.but(known_names=(record, *others))


def _copies(name: str, combatants: Iterable[Combatant[Any]]) -> list[Combatant[Any]]:
    return [each for each in combatants if each.block.name == name]


def _masks(copies: list[Combatant[Any]]) -> tuple[str, ...]:
    """Those that the players have seen count first, since the others mean nothing to them."""
    masked = [each for each in copies if each.block.public_name]
    seen = [each for each in masked if each.number]
    return tuple(dict.fromkeys(each.public_name for each in seen or masked))
