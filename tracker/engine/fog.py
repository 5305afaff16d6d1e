"""Keeps track of which adversaries are under fog."""

from tracker.engine.numbering import place_combatant
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.words import listed


def with_fog_applied(campaign: CampaignT) -> CampaignT:
    """Marks those under fog, and numbers those who have come out. It runs after every command."""
    campaign = campaign.with_tokens_in_order()
    if not (encounter := campaign.encounter):
        return campaign
    battle_map = campaign.map
    fogged = (
        {each.id for each in battle_map.tokens if battle_map.conceals(each)}
        if battle_map and battle_map.fog
        else set()
    )
    for each in encounter.combatants:
        if each.fogged != (each.id in fogged):
            # Switching the map off must not show the players who was under its fog.
            changed = each.but(fogged=not each.fogged, hidden=each.hidden or not battle_map)
            encounter = place_combatant(encounter, changed)
    return campaign if encounter is campaign.encounter else campaign.but(encounter=encounter)


def sightings(before: AnyCampaign, after: AnyCampaign) -> tuple[str, ...]:
    """Remarks on who has come out of the fog or gone under it. `after` has had its fog applied."""
    was = {each.id: each for each in before.combatants}
    both = [(was[each.id], each) for each in after.combatants if each.id in was]
    hidden = [now for old, now in both if now.hidden and not old.hidden]
    groups = {
        "Now in sight": [now for old, now in both if old.unseen and not now.unseen],
        "Now under fog": [now for old, now in both if now.fogged and not old.unseen],
        "Hidden, now that no fog covers them": hidden,
    }
    return tuple(
        f"{words}: {listed(map(after.running.label, group))}."
        for words, group in groups.items()
        if group
    )
