"""Keeps track of which adversaries are under fog."""

from tracker.engine.numbering import place_combatant
from tracker.model.campaign import CampaignT


def with_fog_applied(campaign: CampaignT) -> CampaignT:
    """Marks those under fog, and numbers those who have come out. It runs after every command."""
    campaign = campaign.with_tokens_in_order()
    if not (battle_map := campaign.map):
        campaign = with_fogged_hidden(campaign)
    if not (encounter := campaign.encounter):
        return campaign
    fogged = (
        {each.id for each in battle_map.tokens if battle_map.conceals(each)}
        if battle_map and battle_map.fog
        else set()
    )
    for each in encounter.combatants:
        if each.fogged != (each.id in fogged):
            encounter = place_combatant(encounter, each.but(fogged=not each.fogged))
    return campaign if encounter is campaign.encounter else campaign.but(encounter=encounter)


def with_fogged_hidden(campaign: CampaignT) -> CampaignT:
    """For when the map goes, which must not show the players who was under its fog."""
    for each in campaign.combatants:
        if each.fogged and not each.hidden:
            campaign = campaign.with_combatant(each.but(hidden=True))
    return campaign
