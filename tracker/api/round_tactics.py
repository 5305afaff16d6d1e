"""The tactics shared by games that are fought in rounds and to the death."""

from collections.abc import Set
from typing import Generic

from tracker.model.campaign import CampaignT


class RoundTactics(Generic[CampaignT]):
    length_unit = "round"
    risk = "death"

    def staged(self, campaign: CampaignT) -> CampaignT:
        """Every command checks the whole campaign, so a fight is quicker without its library."""
        for each in campaign.combatants:
            if each.unfound:  # under fog it would never strike back
                campaign = campaign.with_combatant(each.but(fogged=False, hidden=True))
        return campaign.but(library=(), survivors=(), prepared=())

    def casualties(self, campaign: CampaignT) -> Set[int]:
        return {each.id for each in campaign.party if each.dead}
