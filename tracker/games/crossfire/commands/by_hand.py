"""Manual changes that have rules of their own: hit points, kills and conditions."""

from tracker.commands.counters import SetCondition
from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.games.crossfire.commands.acting import Done
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.condition import Credit
from tracker.games.crossfire.rules.death import reward, wound
from tracker.games.crossfire.rules.resolution import CrossfireResolution
from tracker.model.receipt import Receipt


class SetHp(Command[CrossfireCampaign], frozen=True):
    """Healing stops at the maximum. Below 0 is a death, with all that follows."""

    participant_id: int
    hp: int
    credit: Credit | None = None

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        resolution = CrossfireResolution(campaign, dice)
        creature = resolution.creature(self.participant_id)
        name = resolution.label(self.participant_id)
        if self.hp < 0 and not resolution.is_dead(self.participant_id):
            wound(resolution, self.participant_id, creature.hp - self.hp, self.credit)
        elif isinstance(creature, Character) and self.hp < 0:
            raise RuleError(f"{name} has already died. Bring them back first.")
        else:
            resolution.put(self.participant_id, creature.set_to(self.hp))
        receipt = Receipt(title="Set hp", subject=name, remarks=tuple(resolution.remarks))
        return Applied(resolution.campaign, receipt)


class CreditKill(Command[CrossfireCampaign], frozen=True):
    """Awards the experience for an uncredited death, or for beating a monster that still lives."""

    victim_id: int
    credit: Credit

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        if self.victim_id == self.credit.id:
            raise RuleError("Nobody earns their own experience. Name another killer.")
        resolution = CrossfireResolution(campaign, dice)
        victim, name = resolution.creature(self.victim_id), resolution.label(self.victim_id)
        if isinstance(victim, Character) and not victim.out:
            raise RuleError(f"{name} has not died. Set the experience by hand instead.")
        if victim.credited:
            raise RuleError(f"{name} has been credited already. Set any more experience by hand.")
        reward(resolution, self.victim_id, self.credit)
        subject = f"{name} to {resolution.label(self.credit.id)}"
        return Applied(resolution.campaign, Receipt(title="Credit the kill", subject=subject))


class Afflict(Command[CrossfireCampaign], frozen=True):
    """Like `SetCondition`, with a number of rounds and a strength."""

    participant_id: int
    ailment: str
    rounds: int | None = None
    """0 lifts it, and None makes it last until it is lifted."""
    strength: int | None = None

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        who, name = self.participant_id, self.ailment
        done = SetCondition(who, name, held=self.rounds != 0).carry_out(campaign, dice)
        creature = campaign.creature(who)
        if self.rounds == 0:
            creature = creature.without_conditions(name)
        else:
            held = creature.condition(name)
            strength = self.strength or (held.strength if held else 1)
            creature = creature.with_condition(name, self.rounds, strength=strength, spare_ticks=0)
        return Applied(campaign.with_creature(who, creature), done.receipt)
