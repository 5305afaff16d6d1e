"""Falls, traps and deep water, and damage from anything else."""

from enum import StrEnum

from tracker.errors import RuleError
from tracker.games.sentius.commands.base import ActionResult, SentiusAction
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import ConditionName
from tracker.games.sentius.model.training import ATHLETICS, LOCKS, PERCEPTION, Degree
from tracker.games.sentius.rules.checks import Check, Terms, skill_check
from tracker.games.sentius.rules.hits import Blow, land
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.games.sentius.rules.wounds import harm
from tracker.model.receipt import Tone
from tracker.words import counted

_WORST_FALL = 10
TRAP_BLOW = Blow(3)


class Fall(SentiusAction, frozen=True):
    units: int
    into_water: bool = False

    @property
    def name(self) -> str:
        return f"Fall of {counted(self.units, 'Unit')}"

    def check(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.actor, ATHLETICS, self.terms)

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        if self.units < 1:
            raise RuleError("A fall is of at least 1 Unit.")
        being = resolution.able(self.actor).creature.with_condition(ConditionName.PRONE)
        resolution.put(
            self.actor,
            being.without_conditions(ConditionName.BURNING) if self.into_water else being,
        )
        result = resolution.roll_check(self.check(resolution.campaign))
        checks = max(0, min(_WORST_FALL, self.units // 2) - result.degree.successes)
        checks //= 2 if self.into_water else 1
        harm(resolution, self.actor, checks)
        if not checks:
            return ActionResult("Unhurt", Tone.HOPE, result)
        return ActionResult(f"Harm {checks}", result.degree.tone, result)


class Swim(SentiusAction, frozen=True):
    def check(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.actor, ATHLETICS, self.terms)

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        being = resolution.able(self.actor).creature.without_conditions(ConditionName.BURNING)
        if being.aquatic:
            raise RuleError(f"{resolution.label(self.actor)} is aquatic, and simply strides.")
        if slot := resolution.campaign.slot_of(self.actor):
            if slot.swum:
                resolution.forbid(
                    f"Swimming is once a turn, and {resolution.label(self.actor)} has tried."
                )
            resolution.fight = resolution.fight.with_slot(slot.but(swum=True))
        result = resolution.roll_check(self.check(resolution.campaign))
        if result.degree is Degree.CRITICAL_FAILURE:
            being, headline = being.submerged(), "Goes under"
        elif result.degree is Degree.FAILURE:
            headline = "Gets nowhere"
        elif being.condition(ConditionName.SUBMERGED):
            being, headline = being.without_conditions(ConditionName.SUBMERGED), "Surfaces"
        else:
            headline = "Swims"
            resolution.tell(self.actor, f"moves up to {counted(being.pace // 2, 'Unit')}")
        resolution.put(self.actor, being)
        return ActionResult(headline, result.degree.tone, result)


class TrapStep(StrEnum):
    SPOT = "spot"
    DISARM = "disarm"
    SPRING = "spring"


class Trap(SentiusAction, frozen=True):
    """The difficulty in its terms is the trap's."""

    step: TrapStep
    blow: Blow = TRAP_BLOW

    @property
    def name(self) -> str:
        """Spotting is announced as a plain Perception check, to keep the trap secret."""
        return PERCEPTION if self.step is TrapStep.SPOT else f"{self.step.title()} a trap"

    def check(self, campaign: SentiusCampaign) -> Check:
        skills = {TrapStep.SPOT: PERCEPTION, TrapStep.DISARM: LOCKS, TrapStep.SPRING: ATHLETICS}
        return skill_check(campaign, self.actor, skills[self.step], self.terms)

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        resolution.able(self.actor)
        result = dodge = resolution.roll_check(self.check(resolution.campaign))
        if self.step is TrapStep.DISARM and result.degree is Degree.CRITICAL_FAILURE:
            resolution.tell(self.actor, "springs the trap")
            terms = Terms(self.terms.difficulty)
            dodge = resolution.roll_and_report(
                skill_check(resolution.campaign, self.actor, ATHLETICS, terms)
            )
        elif self.step is not TrapStep.SPRING:
            return ActionResult.of(result)
        if dodge.degree.successes:
            return ActionResult("Dodges the trap", Tone.HOPE, result)
        land(resolution, self.actor, self.blow)
        return ActionResult("Caught by the trap", Tone.DISASTER, result)


class TakeHit(SentiusAction, frozen=True):
    blow: Blow
    name = "A hit"

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        if resolution.creature(self.actor).down:
            raise RuleError(f"{resolution.label(self.actor)} is already down.")
        if self.blow.wounds < 0:
            raise RuleError("A hit has 0 wounds or more.")
        land(resolution, self.actor, self.blow)
        return ActionResult("Hit", Tone.DISASTER)


class Harm(SentiusAction, frozen=True):
    checks: int
    name = "Past armor"

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        if self.checks < 1:
            raise RuleError("Harm is at least 1.")
        harm(resolution, resolution.able(self.actor).id, self.checks)
        return ActionResult(f"Harm {self.checks}", Tone.DISASTER)
