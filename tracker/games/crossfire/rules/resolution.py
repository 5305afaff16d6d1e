"""The working state of a Crossfire command, with the arithmetic for its receipt."""

from tracker.dice.rolling import Dice, Die
from tracker.engine.resolution import Resolution
from tracker.games.crossfire.model.campaign import Anyone, CrossfireCampaign
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.item import Item
from tracker.games.crossfire.model.stats import Stat
from tracker.model.value import find


class CrossfireResolution(Resolution[CrossfireCampaign, Anyone]):
    def __init__(self, campaign: CrossfireCampaign, dice: Dice, actor_id: int = 0) -> None:
        """Dice are the actor's, unless a rule says that they are someone else's."""
        super().__init__(campaign, dice)
        self._actor_id = actor_id
        self.rules = campaign.house_rules
        self.workings: list[str] = []
        """The dice and sums, for the receipt."""

    @property
    def so_far(self) -> tuple[str, ...]:
        return (*self.workings, *self.remarks)

    def is_present(self, participant_id: int) -> bool:
        campaign = self.campaign
        return bool(
            find(campaign.party, participant_id) or find(campaign.combatants, participant_id)
        )

    def is_dead(self, participant_id: int) -> bool:
        creature = self.creature(participant_id)
        return creature.out if isinstance(creature, Character) else creature.defeated

    def drop(self, *items: Item) -> None:
        self.campaign = self.campaign.but(floor=(*self.campaign.floor, *items))

    def throw(self, sides: int, purpose: str, by: int | None = None) -> int:
        if sides <= 1:
            return 1
        die = Die(sides, purpose)
        if roller_id := by or self._actor_id:
            foe = not isinstance(self.creature(roller_id), Character)
            die = self.die_of(roller_id, die, foe and self.rules.roll_for_foes)
        return self.roll(die)[0]

    def luck(self, sides: int, wanted: range, purpose: str) -> bool:
        return self.throw(sides, purpose) in wanted

    def random_stat(self, victim_id: int) -> Stat:
        return list(Stat)[self.throw(len(Stat), "stat lost (d8, reroll 8)", victim_id) - 1]
