"""Counters that the GM sets with no roll."""

from tracker.dice.rolling import Dice
from tracker.engine.command import Applied, Command
from tracker.errors import RuleError
from tracker.games.crossfire.commands.acting import Done, attack_of
from tracker.games.crossfire.model.attack import Skill
from tracker.games.crossfire.model.campaign import DARKEST, Anyone, CrossfireCampaign
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.condition import ConditionName, Credit, CrossfireCondition
from tracker.games.crossfire.model.stats import Stat
from tracker.games.crossfire.rules.death import reward, wound
from tracker.games.crossfire.rules.resolution import CrossfireResolution
from tracker.model.participant import participant_of, with_creature
from tracker.model.receipt import Receipt


class SetHp(Command[CrossfireCampaign], frozen=True):
    """Healing stops at the maximum. Below 0 is a death, with all that follows."""

    participant_id: int
    hp: int
    credit: Credit | None = None

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        resolution = CrossfireResolution(campaign, dice)
        creature, name = resolution[self.participant_id], resolution.label(self.participant_id)
        if self.hp < 0 and not resolution.is_dead(self.participant_id):
            wound(resolution, self.participant_id, creature.hp - self.hp, self.credit)
        elif not isinstance(creature, Character):
            resolution[self.participant_id] = creature.set_to(self.hp)
        elif self.hp < 0:
            raise RuleError(f"{name} has already died. Bring them back first.")
        else:
            resolution[self.participant_id] = creature.with_hp(self.hp)
        receipt = Receipt(title="Set hp", subject=name, remarks=tuple(resolution.remarks))
        return Applied(resolution.after(), receipt)


class CreditKill(Command[CrossfireCampaign], frozen=True):
    """Names the killer after a death that credited nobody, or who overcame a living monster."""

    victim_id: int
    credit: Credit

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        if self.victim_id == self.credit.id:
            raise RuleError("Nobody earns their own experience. Name another killer.")
        resolution = CrossfireResolution(campaign, dice)
        victim, name = resolution[self.victim_id], resolution.label(self.victim_id)
        if isinstance(victim, Character) and not victim.out:
            raise RuleError(f"{name} has not died. Set the experience by hand instead.")
        if victim.credited:
            raise RuleError(f"{name} has been credited already. Set any more experience by hand.")
        reward(resolution, self.victim_id, self.credit)
        subject = f"{name} to {resolution.label(self.credit.id)}"
        return Applied(resolution.after(), Receipt(title="Credit the kill", subject=subject))


class SetExp(Command[CrossfireCampaign], frozen=True):
    character_id: int
    exp: int
    skill: Skill | None = None
    """The overall total moves with a skill's."""

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        if self.skill:
            total = max(0, character.exp + self.exp - character.exp_in(self.skill))
            character = character.trained(self.skill, self.exp).but(exp=total)
        else:
            character = character.but(exp=self.exp)
        receipt = Receipt(title="Set experience", subject=character.name)
        return Applied(campaign.with_character(character), receipt)


class SetStat(Command[CrossfireCampaign], frozen=True):
    """Sets the points lost, so that the stat shows this but for poison."""

    character_id: int
    stat: Stat
    value: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        character = campaign.character(self.character_id)
        natural = character.stats.of(self.stat)
        if not 1 <= self.value <= natural:
            raise RuleError(
                f"{self.stat} can be 1 to {natural}. To go higher, edit {character.name}."
            )
        others = [each for each in character.lost if each is not self.stat]
        lost = sorted(others + [self.stat] * (natural - self.value))
        receipt = Receipt(title=f"Set {self.stat}", subject=character.name)
        return Applied(campaign.with_character(character.but(lost=lost)), receipt)


class SetCondition(Command[CrossfireCampaign], frozen=True):
    participant_id: int
    ailment: ConditionName
    rounds: int | None = None
    """0 lifts it, and None makes it last until it is lifted."""
    strength: int | None = None

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        who = participant_of(campaign, self.participant_id)
        creature: Anyone = who.creature
        if self.rounds == 0:
            creature, title = creature.cured(self.ailment), f"No longer {self.ailment.lower()}"
        else:
            held = creature.suffers(self.ailment) or CrossfireCondition(name=self.ailment)
            strength = self.strength or held.strength
            held = held.but(count=self.rounds, strength=strength, spare_ticks=0)
            creature, title = creature.under(held), self.ailment.value
        return Applied(
            with_creature(campaign, who.id, creature), Receipt(title=title, subject=who.label)
        )


class SetAmmunition(Command[CrossfireCampaign], frozen=True):
    participant_id: int
    place: int
    shots: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        who = participant_of(campaign, self.participant_id)
        attack = attack_of(campaign, who.id, self.place).but(ammunition=self.shots)
        after = with_creature(campaign, who.id, who.creature.with_attack(self.place, attack))
        return Applied(after, Receipt(title="Set ammunition", subject=who.label))


class SetDarkness(Command[CrossfireCampaign], frozen=True):
    darkness: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        if not 0 <= self.darkness <= DARKEST:
            raise RuleError(f"Darkness is 0 to {DARKEST}.")
        after = campaign.but(encounter=campaign.running.but(darkness=self.darkness))
        return Applied(after, Receipt(title="Set darkness"))
