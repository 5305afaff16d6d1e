"""Medicine, repair and rest."""

from typing import TypeVar

from tracker.errors import RuleError
from tracker.games.sentius.commands.base import ActionResult, SentiusAction, SentiusCommand
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import SentiusCreature, Side, UsageDie
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.encounter import TurnAction
from tracker.games.sentius.model.stat_block import Block, Vehicle
from tracker.games.sentius.model.training import CYBERNETICS, DRIVE, MEDICINE, REPAIR, Degree
from tracker.games.sentius.rules.checks import Check, skill_check
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.games.sentius.rules.wounds import step_down, usage_failures
from tracker.model.participant import Participant, participants_of
from tracker.model.receipt import Receipt, ReceiptKind
from tracker.words import counted

BeingT = TypeVar("BeingT", bound=Being)

_DAYS_A_STEP = 2
_DAYS_A_PENALTY = 7


class Treat(SentiusAction, frozen=True):
    aims_at = "patient"

    def suits(self, who: Participant[SentiusCreature], side: Side) -> bool:
        creature = who.creature
        return (
            isinstance(creature, Being)
            and creature.side.stands_with(side)
            and creature.hurt
            and not creature.dead
        )

    def check(self, campaign: SentiusCampaign) -> Check:
        kit = campaign.being_of(self.actor).trauma_kit
        return skill_check(campaign, self.actor, MEDICINE, self.terms).plus("trauma kit", int(kit))

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        patient, label = resolution.being(self.target), resolution.label(self.target)
        treatment = resolution.campaign.treatment_of(self.target)
        if patient.dead:
            raise RuleError(f"{label} is dead. Set their Health by hand if that is a mistake.")
        if not patient.hurt:
            raise RuleError(f"{label} is not hurt. Choose another patient.")
        if treatment in resolution.campaign.treated:
            resolution.forbid(f"{label} has already been treated with success in this encounter.")
        resolution.spend(self.actor, TurnAction.TREAT)
        result = resolution.roll_check(self.check(resolution.campaign))
        if steps := result.degree.successes:
            if patient.down:
                resolution.put(self.target, patient.with_die(UsageDie.HEALTH, Size.D1))
            else:
                resolution.put(self.target, _healed(resolution, patient, steps, penalty=steps - 1))
            recent = [
                t for t in resolution.campaign.treated if t.encounter_id == treatment.encounter_id
            ]
            resolution.campaign = resolution.campaign.but(treated=(*recent, treatment))
        botched = result.degree is Degree.CRITICAL_FAILURE
        if botched and usage_failures(resolution, self.target, UsageDie.HEALTH):
            step_down(resolution, self.target, UsageDie.HEALTH)
        return ActionResult.of(result)


class Repair(SentiusAction, frozen=True):
    """An hour's work, or one hurried action. A vehicle's armor is maintained with Drive."""

    pool: UsageDie = UsageDie.ARMOR
    aims_at = "one in need of repair"

    @property
    def name(self) -> str:
        return "Repair armor" if self.pool is UsageDie.ARMOR else "Repair cybernetics"

    def suits(self, who: Participant[SentiusCreature], side: Side) -> bool:
        return who.creature.side.stands_with(side) and who.creature.damaged(self.pool)

    def check(self, campaign: SentiusCampaign) -> Check:
        skill = REPAIR if self.pool is UsageDie.ARMOR else CYBERNETICS
        if self.targets and isinstance(campaign.creature(self.target), Vehicle):
            skill = DRIVE
        check = skill_check(campaign, self.actor, skill, self.terms)
        return check.plus("in combat", -2 if _in_combat(campaign) else 0)

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        creature, short = resolution.creature(self.target), resolution.rules.short_ladder
        if not creature.damaged(self.pool):
            raise RuleError(
                f"{resolution.label(self.target)} has no damage of that kind to repair."
            )
        if _in_combat(resolution.campaign):
            resolution.spend(self.actor, TurnAction.REPAIR)
        else:
            resolution.tell(resolution.able(self.actor).id, "works for an hour")
        result = resolution.roll_check(self.check(resolution.campaign))
        if (steps := result.degree.successes) and self.pool is UsageDie.ARMOR:
            resolution.put(self.target, creature.with_armor_moved(steps, short))
        elif steps:
            resolution.put(
                self.target,
                creature.with_die(self.pool, creature.left(self.pool).moved(steps, short)),
            )
        return ActionResult.of(result)


class Rest(SentiusCommand, frozen=True):
    """For the party and its allies, whether they are at the table or away from it."""

    days: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        if self.days < _DAYS_A_STEP:
            raise RuleError(f"It takes {_DAYS_A_STEP} full days of rest to restore anything.")
        if _in_combat(resolution.campaign):
            resolution.forbid("A fight is running.")
        for who in participants_of(resolution.campaign):
            if self._rests(who.creature):
                resolution.put(who.id, self._rested(resolution, who.creature))
        for away in resolution.campaign.absent:
            if not away.dead and self._rests(away.character):
                resolution.campaign = resolution.campaign.with_character(
                    self._rested(resolution, away.character)
                )
        survivors = [
            self._rested(resolution, each)
            if isinstance(each, Being) and self._rests(each)
            else each
            for each in resolution.campaign.survivors
        ]
        kept = [each for each in survivors if each.harm or _masked(resolution.campaign, each)]
        resolution.campaign = resolution.campaign.but(survivors=kept, treated=())
        return Receipt(title="Rest", subject=counted(self.days, "day"), kind=ReceiptKind.STORY)

    @staticmethod
    def _rests(creature: SentiusCreature) -> bool:
        return isinstance(creature, Being) and creature.side is not Side.ENEMY and not creature.down

    def _rested(self, resolution: SentiusResolution, being: BeingT) -> BeingT:
        return _healed(resolution, being, self.days // _DAYS_A_STEP, self.days // _DAYS_A_PENALTY)


def _healed(resolution: SentiusResolution, being: BeingT, steps: int, penalty: int) -> BeingT:
    size = being.left(UsageDie.HEALTH).moved(steps, resolution.rules.short_ladder)
    return being.with_die(UsageDie.HEALTH, size).worn(penalty=max(0, being.wear.penalty - penalty))


def _masked(campaign: SentiusCampaign, survivor: Block) -> bool:
    """Whether its public name must be kept, to hide its true name from the players next time."""
    return survivor.public_name not in ("", campaign.stat_block(survivor.id).public_name)


def _in_combat(campaign: SentiusCampaign) -> bool:
    return bool(campaign.round) and not campaign.running.won
