"""The small actions of a turn."""

from tracker.core.errors import RuleError
from tracker.core.fighters import Fighter
from tracker.core.receipt import Tone
from tracker.core.words import counted
from tracker.games.sentius.body import Body, Side, Status
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.checks import Check, skill_check
from tracker.games.sentius.commands.deed import Deed, Outcome
from tracker.games.sentius.encounter import Act
from tracker.games.sentius.scene import Scene
from tracker.games.sentius.surroundings import Water
from tracker.games.sentius.training import ATHLETICS, Degree


class Reload(Deed, frozen=True):
    weapon: str

    def resolve(self, scene: Scene) -> Outcome:
        person = scene.person(self.actor)
        weapon = person.weapon(self.weapon)
        if person.shots_left(weapon) == weapon.shots:
            raise RuleError(f"The {weapon.name} is full. Choose one that has been fired.")
        scene.spend(self.actor, Act.RELOAD)
        scene.put(self.actor, person.with_shots(weapon, weapon.shots))
        return Outcome("Reloads")


class Aim(Deed, frozen=True):
    def resolve(self, scene: Scene) -> Outcome:
        scene.spend(self.actor, Act.AIM)
        scene.put(self.actor, scene.person(self.actor).under(Status.AIMING))
        return Outcome("Takes aim")


class Stand(Deed, frozen=True):
    def resolve(self, scene: Scene) -> Outcome:
        if not scene.person(self.actor).has(Status.PRONE):
            raise RuleError(f"{scene.label(self.actor)} is not prone.")
        scene.spend(self.actor, Act.STAND)
        scene.put(self.actor, scene.person(self.actor).free_of(Status.PRONE))
        return Outcome("Stands up")


class Extinguish(Deed, frozen=True):
    aims_at = "one who is burning"

    def suits(self, who: Fighter[Body], side: Side) -> bool:
        return bool(who.body.has(Status.BURNING))

    def resolve(self, scene: Scene) -> Outcome:
        if not scene.body(self.target).has(Status.BURNING):
            raise RuleError(f"{scene.label(self.target)} is not burning. Choose one who is.")
        scene.spend(self.actor, Act.EXTINGUISH)
        scene.put(self.target, scene.body(self.target).free_of(Status.BURNING))
        return Outcome("Puts out the fire")


class OtherAction(Deed, frozen=True):
    """Whatever the GM narrates."""

    name = "Other action"

    def resolve(self, scene: Scene) -> Outcome:
        scene.spend(self.actor, Act.OTHER)
        return Outcome("Acts")


class Stride(Deed, frozen=True):
    def check(self, campaign: SentiusCampaign) -> Check | None:
        stormy = campaign.surroundings.water is Water.STORM
        return skill_check(campaign, self.actor, ATHLETICS, self.terms) if stormy else None

    def resolve(self, scene: Scene) -> Outcome:
        scene.spend(self.actor, Act.STRIDE)
        person, check = scene.person(self.actor), self.check(scene.campaign)
        result = scene.make(check) if check else None
        if result and result.degree is Degree.CRITICAL_FAILURE:
            scene.put(self.actor, person.submerged())
            return Outcome("Overboard", Tone.DISASTER, result)
        if result and result.degree is Degree.FAILURE:
            scene.put(self.actor, person.under(Status.PRONE))
            return Outcome("Falls prone", Tone.FEAR, result)
        wading = scene.campaign.surroundings.underwater and not person.aquatic
        _moves(scene, self.actor, person.pace // 2 if wading else person.pace)
        return Outcome("Moves", result=result)


class Run(Deed, frozen=True):
    def resolve(self, scene: Scene) -> Outcome:
        person, water = scene.person(self.actor), scene.campaign.surroundings.water
        if water in (Water.ROUGH, Water.STORM) or (
            water is Water.UNDERWATER and not person.aquatic
        ):
            scene.bar(f"{scene.label(self.actor)} cannot run here ({water}), only stride.")
        scene.spend(self.actor, Act.RUN)
        (face,) = scene.roll([scene.die(self.actor, person.pace_die, "Pace die")])
        _moves(scene, self.actor, person.pace + face)
        return Outcome("Runs")


def _moves(scene: Scene, who: int, units: int) -> None:
    shying = ", but not toward what they fear" if scene.body(who).has(Status.FRIGHTENED) else ""
    scene.tell(who, f"moves up to {counted(units, 'Unit')}{shying}")
