"""The scratch paper of one command: it notes each change, and makes a campaign of them at last."""

from tracker.core.fighters import fighter
from tracker.core.value import find
from tracker.dice.rolling import Dice, Die
from tracker.games.crossfire.campaign import Anyone, CrossfireCampaign
from tracker.games.crossfire.character import Character
from tracker.games.crossfire.stats import Stat


class Scene:
    def __init__(self, campaign: CrossfireCampaign, dice: Dice) -> None:
        self.before = campaign
        self.rules = campaign.house_rules
        self.floor = list(campaign.floor)
        self.workings: list[str] = []
        """The dice and sums, for the receipt."""
        self.remarks: list[str] = []
        self._dice = dice
        self._changed: dict[int, Anyone] = {}

    def __getitem__(self, fighter_id: int) -> Anyone:
        return self._changed.get(fighter_id) or fighter(self.before, fighter_id).body

    def __setitem__(self, fighter_id: int, body: Anyone) -> None:
        self._changed[fighter_id] = body

    def __contains__(self, fighter_id: int) -> bool:
        return bool(find(self.before.party, fighter_id) or find(self.before.combatants, fighter_id))

    def label(self, fighter_id: int) -> str:
        return fighter(self.before, fighter_id).label

    def is_dead(self, fighter_id: int) -> bool:
        body = self[fighter_id]
        return body.out if isinstance(body, Character) else body.defeated

    def roll(self, sides: int, purpose: str) -> int:
        return self._dice.roll(Die(sides, purpose))[0] if sides > 1 else 1

    def luck(self, sides: int, wanted: range, purpose: str) -> bool:
        return self.roll(sides, purpose) in wanted

    def random_stat(self) -> Stat:
        return list(Stat)[self.roll(len(Stat), "stat lost (d8, reroll 8)") - 1]

    def after(self) -> CrossfireCampaign:
        campaign, changed = self.before, self._changed
        table = [
            each.but(block=changed[each.id]) if each.id in changed else each
            for each in campaign.combatants
        ]
        return campaign.but(
            party=[changed.get(each.id, each) for each in campaign.party],
            encounter=campaign.encounter and campaign.encounter.but(combatants=table),
            floor=self.floor,
        )
