"""The scratch paper of one command: it notes each change, and makes a campaign of them at last."""

from typing import Any, cast

from tracker.dice.rolling import Dice, Die, NeedsDice
from tracker.games.crossfire.model.campaign import Anyone, CrossfireCampaign
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.model.stats import Stat
from tracker.model.participant import participant_of


class CrossfireResolution:
    def __init__(self, campaign: CrossfireCampaign, dice: Dice) -> None:
        self.before = campaign
        self.rules = campaign.house_rules
        self.floor = list(campaign.floor)
        self.workings: list[str] = []
        """The dice and sums, for the receipt."""
        self.remarks: list[str] = []
        self._dice = dice
        self._creatures: dict[int, Anyone] = {each.id: each for each in campaign.party}
        self._creatures |= {each.id: each.block for each in campaign.combatants}
        self._labels: dict[int, str] = {}

    def __getitem__(self, participant_id: int) -> Anyone:
        return (
            self._creatures.get(participant_id)
            or participant_of(self.before, participant_id).creature
        )

    def __setitem__(self, participant_id: int, creature: Anyone) -> None:
        self._creatures[participant_id] = creature

    def __contains__(self, participant_id: int) -> bool:
        return participant_id in self._creatures

    def label(self, participant_id: int) -> str:
        if participant_id not in self._labels:
            self._labels[participant_id] = participant_of(self.before, participant_id).label
        return self._labels[participant_id]

    def is_dead(self, participant_id: int) -> bool:
        creature = self[participant_id]
        return creature.out if isinstance(creature, Character) else creature.defeated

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
        campaign, creatures = self.before, self._creatures
        table = [each.but(block=cast(Monster, creatures[each.id])) for each in campaign.combatants]
        fight = campaign.encounter and campaign.encounter.but(combatants=table, **of_the_fight)
        party = [cast(Character, creatures[each.id]) for each in campaign.party]
        return campaign.but(party=party, encounter=fight, floor=self.floor)
