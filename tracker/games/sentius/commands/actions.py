"""The small actions of a turn."""

from tracker.errors import RuleError
from tracker.games.sentius.commands.base import ActionResult, SentiusAction
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import ConditionName, SentiusCreature, Side
from tracker.games.sentius.model.encounter import TurnAction
from tracker.games.sentius.model.surroundings import Water
from tracker.games.sentius.model.training import ATHLETICS, Degree
from tracker.games.sentius.rules.checks import Check, skill_check
from tracker.games.sentius.rules.ranges import require_a_neighbour
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.participant import Participant
from tracker.model.receipt import Tone
from tracker.words import counted


class Reload(SentiusAction, frozen=True):
    """For a counted weapon it is restocking, up to the number that was carried at first."""

    weapon: str

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        being = resolution.being(self.actor)
        weapon = being.weapon(self.weapon)
        if (left := being.shots_left(weapon)) >= weapon.shots:
            raise RuleError(
                f"{resolution.label(self.actor)} still has {weapon.name} ×{left}. Give them more."
                if weapon.counted
                else f"The {weapon.name} is full. Choose one that has been fired."
            )
        resolution.spend(self.actor, TurnAction.RELOAD)
        resolution.put(self.actor, resolution.being(self.actor).with_shots(weapon, weapon.shots))
        if weapon.counted:
            resolution.tell(self.actor, "restocks from the supplies")
        return ActionResult("Reloads")


class Aim(SentiusAction, frozen=True):
    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        resolution.spend(self.actor, TurnAction.AIM)
        resolution.put(
            self.actor, resolution.being(self.actor).with_condition(ConditionName.AIMING)
        )
        return ActionResult("Takes aim")


class Stand(SentiusAction, frozen=True):
    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        if not resolution.being(self.actor).condition(ConditionName.PRONE):
            raise RuleError(f"{resolution.label(self.actor)} is not prone.")
        resolution.spend(self.actor, TurnAction.STAND)
        resolution.put(
            self.actor, resolution.being(self.actor).without_conditions(ConditionName.PRONE)
        )
        return ActionResult("Stands up")


class Extinguish(SentiusAction, frozen=True):
    aims_at = "one who is burning"

    def suits(self, who: Participant[SentiusCreature], side: Side) -> bool:
        return bool(who.creature.condition(ConditionName.BURNING))

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        if not resolution.creature(self.target).condition(ConditionName.BURNING):
            raise RuleError(f"{resolution.label(self.target)} is not burning. Choose one who is.")
        resolution.spend(self.actor, TurnAction.EXTINGUISH)
        require_a_neighbour(resolution, self.name, self.actor, self.target)
        resolution.put(
            self.target, resolution.creature(self.target).without_conditions(ConditionName.BURNING)
        )
        return ActionResult("Puts out the fire")


class OtherAction(SentiusAction, frozen=True):
    """Whatever the GM narrates."""

    name = "Other action"

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        resolution.spend(self.actor, TurnAction.OTHER)
        return ActionResult("Acts")


class Stride(SentiusAction, frozen=True):
    def check(self, campaign: SentiusCampaign) -> Check | None:
        stormy = campaign.surroundings.water is Water.STORM
        return skill_check(campaign, self.actor, ATHLETICS, self.terms) if stormy else None

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        resolution.spend(self.actor, TurnAction.STRIDE)
        being, check = resolution.being(self.actor), self.check(resolution.campaign)
        result = resolution.roll_check(check) if check else None
        if result and result.degree is Degree.CRITICAL_FAILURE:
            resolution.put(self.actor, being.submerged())
            return ActionResult("Overboard", Tone.DISASTER, result)
        if result and result.degree is Degree.FAILURE:
            resolution.put(self.actor, being.with_condition(ConditionName.PRONE))
            return ActionResult("Falls prone", Tone.FEAR, result)
        _moves(resolution, self.actor, being.stride(resolution.campaign.surroundings.underwater))
        return ActionResult("Moves", result=result)


class Run(SentiusAction, frozen=True):
    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        being, water = resolution.being(self.actor), resolution.campaign.surroundings.water
        if water in (Water.ROUGH, Water.STORM) or (water is Water.UNDERWATER and not being.aquatic):
            resolution.forbid(
                f"{resolution.label(self.actor)} cannot run here ({water}), only stride."
            )
        resolution.spend(self.actor, TurnAction.RUN)
        (face,) = resolution.roll(resolution.die(self.actor, being.pace_die, "Pace die"))
        _moves(resolution, self.actor, being.pace + face)
        return ActionResult("Runs")


def _moves(resolution: SentiusResolution, who: int, units: int) -> None:
    shying = (
        ", but not toward what they fear"
        if resolution.creature(who).condition(ConditionName.FRIGHTENED)
        else ""
    )
    resolution.tell(who, f"moves up to {counted(units, 'Unit')}{shying}")
