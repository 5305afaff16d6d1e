"""Medicine and repair."""

from tracker.errors import RuleError
from tracker.games.sentius.commands.base import ActionResult, SentiusAction
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import SentiusCreature, Side, UsageDie
from tracker.games.sentius.model.die_sizes import Size
from tracker.games.sentius.model.encounter import TurnAction
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.training import CYBERNETICS, DRIVE, MEDICINE, REPAIR, Degree
from tracker.games.sentius.rules.checks import Check, skill_check
from tracker.games.sentius.rules.ranges import require_a_neighbour
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.games.sentius.rules.wounds import healed, step_down, usage_failures
from tracker.model.participant import Participant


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
        require_a_neighbour(resolution, self.name, self.actor, self.target)
        patient = resolution.being(self.target)  # who may be the one whose channeling has ended
        result = resolution.roll_check(self.check(resolution.campaign))
        if steps := result.degree.successes:
            if patient.down:
                resolution.put(self.target, patient.with_die(UsageDie.HEALTH, Size.D1))
            else:
                resolution.put(
                    self.target, healed(patient, resolution.rules.short_ladder, steps, steps - 1)
                )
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

    def candidates(self, campaign: SentiusCampaign) -> list[int]:
        parked = (each.id for each in campaign.possessions if each.damaged(self.pool))
        return [*super().candidates(campaign), *parked]

    def suits(self, who: Participant[SentiusCreature], side: Side) -> bool:
        return who.creature.side.stands_with(side) and who.creature.damaged(self.pool)

    def check(self, campaign: SentiusCampaign) -> Check:
        skill = REPAIR if self.pool is UsageDie.ARMOR else CYBERNETICS
        if self.targets and isinstance(campaign.creature(self.target), Vehicle):
            skill = DRIVE
        check = skill_check(campaign, self.actor, skill, self.terms)
        return check.plus("in combat", -2 if campaign.in_combat else 0)

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        if not resolution.creature(self.target).damaged(self.pool):
            raise RuleError(
                f"{resolution.label(self.target)} has no damage of that kind to repair."
            )
        if resolution.campaign.in_combat and resolution.campaign.parked(self.target):
            resolution.forbid(f"{resolution.label(self.target)} is not in this fight.")
        if resolution.campaign.in_combat:
            resolution.spend(self.actor, TurnAction.REPAIR)
        else:
            resolution.tell(resolution.able(self.actor).id, "works for an hour")
            resolution.break_channeling(self.actor, "turns to something else")
        creature, short = resolution.creature(self.target), resolution.rules.short_ladder
        result = resolution.roll_check(self.check(resolution.campaign))
        if (steps := result.degree.successes) and self.pool is UsageDie.ARMOR:
            resolution.put(self.target, creature.with_armor_moved(steps, short))
        elif steps:
            resolution.put(
                self.target,
                creature.with_die(self.pool, creature.left(self.pool).moved(steps, short)),
            )
        return ActionResult.of(result)
