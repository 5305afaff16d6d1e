"""Falls, traps and deep water, and damage from anything else."""

from enum import StrEnum

from tracker.core.errors import RuleError
from tracker.core.receipt import Tone
from tracker.core.words import counted
from tracker.games.sentius.body import Status
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.checks import Check, Terms, skill_check
from tracker.games.sentius.commands.deed import Deed, Outcome
from tracker.games.sentius.hits import Blow, land
from tracker.games.sentius.scene import Scene
from tracker.games.sentius.training import ATHLETICS, LOCKS, PERCEPTION, Degree
from tracker.games.sentius.wounds import harm

_WORST_FALL = 10
TRAP_BLOW = Blow(3)


class Fall(Deed, frozen=True):
    units: int
    into_water: bool = False

    @property
    def name(self) -> str:
        return f"Fall of {counted(self.units, 'Unit')}"

    def check(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.actor, ATHLETICS, self.terms)

    def resolve(self, scene: Scene) -> Outcome:
        if self.units < 1:
            raise RuleError("A fall is of at least 1 Unit.")
        person = scene.able(self.actor).body.under(Status.PRONE)
        scene.put(self.actor, person.free_of(Status.BURNING) if self.into_water else person)
        result = scene.make(self.check(scene.campaign))
        checks = max(0, min(_WORST_FALL, self.units // 2) - result.degree.successes)
        checks //= 2 if self.into_water else 1
        harm(scene, self.actor, checks)
        if not checks:
            return Outcome("Unhurt", Tone.HOPE, result)
        return Outcome(f"Harm {checks}", result.degree.tone, result)


class Swim(Deed, frozen=True):
    def check(self, campaign: SentiusCampaign) -> Check:
        return skill_check(campaign, self.actor, ATHLETICS, self.terms)

    def resolve(self, scene: Scene) -> Outcome:
        person = scene.able(self.actor).body.free_of(Status.BURNING)
        if person.aquatic:
            raise RuleError(f"{scene.label(self.actor)} is aquatic, and simply strides.")
        if slot := scene.campaign.slot_of(self.actor):
            if slot.swum:
                scene.bar(f"Swimming is once a turn, and {scene.label(self.actor)} has tried.")
            scene.fight = scene.fight.with_slot(slot.but(swum=True))
        result = scene.make(self.check(scene.campaign))
        if result.degree is Degree.CRITICAL_FAILURE:
            person, headline = person.submerged(), "Goes under"
        elif result.degree is Degree.FAILURE:
            headline = "Gets nowhere"
        elif person.has(Status.SUBMERGED):
            person, headline = person.free_of(Status.SUBMERGED), "Surfaces"
        else:
            headline = "Swims"
            scene.tell(self.actor, f"moves up to {counted(person.pace // 2, 'Unit')}")
        scene.put(self.actor, person)
        return Outcome(headline, result.degree.tone, result)


class TrapStep(StrEnum):
    SPOT = "spot"
    DISARM = "disarm"
    SPRING = "spring"


class Trap(Deed, frozen=True):
    """The difficulty in its terms is the trap's."""

    step: TrapStep
    blow: Blow = TRAP_BLOW

    @property
    def name(self) -> str:
        """That there is something to spot is the GM's secret."""
        return PERCEPTION if self.step is TrapStep.SPOT else f"{self.step.title()} a trap"

    def check(self, campaign: SentiusCampaign) -> Check:
        skills = {TrapStep.SPOT: PERCEPTION, TrapStep.DISARM: LOCKS, TrapStep.SPRING: ATHLETICS}
        return skill_check(campaign, self.actor, skills[self.step], self.terms)

    def resolve(self, scene: Scene) -> Outcome:
        scene.able(self.actor)
        result = dodge = scene.make(self.check(scene.campaign))
        if self.step is TrapStep.DISARM and result.degree is Degree.CRITICAL_FAILURE:
            scene.tell(self.actor, "springs the trap")
            terms = Terms(self.terms.difficulty)
            dodge = scene.make_aloud(skill_check(scene.campaign, self.actor, ATHLETICS, terms))
        elif self.step is not TrapStep.SPRING:
            return Outcome.of(result)
        if dodge.degree.successes:
            return Outcome("Dodges the trap", Tone.HOPE, result)
        land(scene, self.actor, self.blow)
        return Outcome("Caught by the trap", Tone.DISASTER, result)


class TakeHit(Deed, frozen=True):
    blow: Blow
    name = "A hit"

    def resolve(self, scene: Scene) -> Outcome:
        if scene.body(self.actor).down:
            raise RuleError(f"{scene.label(self.actor)} is already down.")
        if self.blow.wounds < 0:
            raise RuleError("A hit has 0 wounds or more.")
        land(scene, self.actor, self.blow)
        return Outcome("Hit", Tone.DISASTER)


class Harm(Deed, frozen=True):
    checks: int
    name = "Past armor"

    def resolve(self, scene: Scene) -> Outcome:
        if self.checks < 1:
            raise RuleError("Harm is at least 1.")
        harm(scene, scene.able(self.actor).id, self.checks)
        return Outcome(f"Harm {self.checks}", Tone.DISASTER)
