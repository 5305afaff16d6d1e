"""How a fight plays itself, for the forecast."""

from tests.fifth_game.commands import Throw, standing
from tests.fifth_game.model import PebbleCampaign


class PebbleTactics:
    statement = "Everyone throws in turn at the first enemy still standing."
    length_unit = "throw"
    risk = "death"

    def staged(self, campaign: PebbleCampaign) -> PebbleCampaign:
        return campaign

    def next_command(self, campaign: PebbleCampaign) -> Throw:
        everyone = standing(campaign)
        thrower = everyone[campaign.throws % len(everyone)]
        target = next(each for each in everyone if bool(each.combatant) != bool(thrower.combatant))
        return Throw(thrower.id, target.id)

    def party_won(self, campaign: PebbleCampaign) -> bool | None:
        sides = {each.combatant is None for each in standing(campaign)}
        return None if len(sides) > 1 else True in sides

    def clock(self, campaign: PebbleCampaign) -> int:
        return campaign.throws

    def casualties(self, campaign: PebbleCampaign) -> set[int]:
        return {each.id for each in campaign.party if each.dead}
