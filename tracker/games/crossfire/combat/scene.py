"""The scratch paper of one command: it notes each change, and makes a campaign of them at last."""

from typing import Any, cast

from tracker.core.fighters import fighter
from tracker.dice.rolling import Dice, Die, NeedsDice
from tracker.games.crossfire.campaign import Anyone, CrossfireCampaign
from tracker.games.crossfire.character import Character
from tracker.games.crossfire.monster import Monster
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
        self._bodies: dict[int, Anyone] = {each.id: each for each in campaign.party}
        self._bodies |= {each.id: each.block for each in campaign.combatants}
        self._labels: dict[int, str] = {}

    def __getitem__(self, fighter_id: int) -> Anyone:
        return self._bodies.get(fighter_id) or fighter(self.before, fighter_id).body

    def __setitem__(self, fighter_id: int, body: Anyone) -> None:
        self._bodies[fighter_id] = body

    def __contains__(self, fighter_id: int) -> bool:
        return fighter_id in self._bodies

    def label(self, fighter_id: int) -> str:
        if fighter_id not in self._labels:
            self._labels[fighter_id] = fighter(self.before, fighter_id).label
        return self._labels[fighter_id]

    def is_dead(self, fighter_id: int) -> bool:
        body = self[fighter_id]
        return body.out if isinstance(body, Character) else body.defeated

    def roll(self, sides: int, purpose: str) -> int:
        try:
            return self._dice.roll(Die(sides, purpose))[0] if sides > 1 else 1
        except NeedsDice as needed:
            needed.so_far = (*self.workings, *self.remarks)
            raise

    def luck(self, sides: int, wanted: range, purpose: str) -> bool:
        return self.roll(sides, purpose) in wanted

    def random_stat(self) -> Stat:
        return list(Stat)[self.roll(len(Stat), "stat lost (d8, reroll 8)") - 1]

    def after(self, **of_the_fight: Any) -> CrossfireCampaign:
        campaign, bodies = self.before, self._bodies
        table = [each.but(block=cast(Monster, bodies[each.id])) for each in campaign.combatants]
        fight = campaign.encounter and campaign.encounter.but(combatants=table, **of_the_fight)
        party = [cast(Character, bodies[each.id]) for each in campaign.party]
        return campaign.but(party=party, encounter=fight, floor=self.floor)
