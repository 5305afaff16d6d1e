"""Medicine, repair and rest."""

from typing import TypeVar

from tracker.core.errors import RuleError
from tracker.core.fighters import Fighter, fighters
from tracker.core.receipt import Kind, Receipt
from tracker.core.words import counted
from tracker.games.sentius.blocks import Block, Vehicle
from tracker.games.sentius.body import Body, Pool, Side
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.checks import Check, skill_check
from tracker.games.sentius.commands.deed import Deed, Outcome, Play
from tracker.games.sentius.encounter import Act
from tracker.games.sentius.ladder import Size
from tracker.games.sentius.person import Person
from tracker.games.sentius.scene import Scene
from tracker.games.sentius.training import CYBERNETICS, DRIVE, MEDICINE, REPAIR, Degree
from tracker.games.sentius.wounds import step_down, usage_failures

PersonT = TypeVar("PersonT", bound=Person)

_DAYS_A_STEP = 2
_DAYS_A_PENALTY = 7


class Treat(Deed, frozen=True):
    aims_at = "patient"

    def suits(self, who: Fighter[Body], side: Side) -> bool:
        body = who.body
        return (
            isinstance(body, Person) and body.side.stands_with(side) and body.hurt and not body.dead
        )

    def check(self, campaign: SentiusCampaign) -> Check:
        kit = campaign.person_of(self.actor).trauma_kit
        return skill_check(campaign, self.actor, MEDICINE, self.terms).plus("trauma kit", int(kit))

    def resolve(self, scene: Scene) -> Outcome:
        patient, label = scene.person(self.target), scene.label(self.target)
        treatment = scene.campaign.treatment_of(self.target)
        if patient.dead:
            raise RuleError(f"{label} is dead. Set their Health by hand if that is a mistake.")
        if not patient.hurt:
            raise RuleError(f"{label} is not hurt. Choose another patient.")
        if treatment in scene.campaign.treated:
            scene.bar(f"{label} has already been treated with success in this encounter.")
        scene.spend(self.actor, Act.TREAT)
        result = scene.make(self.check(scene.campaign))
        if steps := result.degree.successes:
            if patient.down:
                scene.put(self.target, patient.with_die(Pool.HEALTH, Size.D1))
            else:
                scene.put(self.target, _healed(scene, patient, steps, penalty=steps - 1))
            recent = [t for t in scene.campaign.treated if t.encounter_id == treatment.encounter_id]
            scene.campaign = scene.campaign.but(treated=(*recent, treatment))
        botched = result.degree is Degree.CRITICAL_FAILURE
        if botched and usage_failures(scene, self.target, Pool.HEALTH):
            step_down(scene, self.target, Pool.HEALTH)
        return Outcome.of(result)


class Repair(Deed, frozen=True):
    """An hour's work, or one hurried action. A vehicle's armor is maintained with Drive."""

    pool: Pool = Pool.ARMOR
    aims_at = "one in need of repair"

    @property
    def name(self) -> str:
        return "Repair armor" if self.pool is Pool.ARMOR else "Repair cybernetics"

    def suits(self, who: Fighter[Body], side: Side) -> bool:
        return who.body.side.stands_with(side) and who.body.damaged(self.pool)

    def check(self, campaign: SentiusCampaign) -> Check:
        skill = REPAIR if self.pool is Pool.ARMOR else CYBERNETICS
        if self.targets and isinstance(campaign.body_of(self.target), Vehicle):
            skill = DRIVE
        check = skill_check(campaign, self.actor, skill, self.terms)
        return check.plus("in combat", -2 if _in_combat(campaign) else 0)

    def resolve(self, scene: Scene) -> Outcome:
        body, short = scene.body(self.target), scene.rules.short_ladder
        if not body.damaged(self.pool):
            raise RuleError(f"{scene.label(self.target)} has no damage of that kind to repair.")
        if _in_combat(scene.campaign):
            scene.spend(self.actor, Act.REPAIR)
        else:
            scene.tell(scene.able(self.actor).id, "works for an hour")
        result = scene.make(self.check(scene.campaign))
        if (steps := result.degree.successes) and self.pool is Pool.ARMOR:
            scene.put(self.target, body.with_armor_moved(steps, short))
        elif steps:
            scene.put(
                self.target, body.with_die(self.pool, body.left(self.pool).moved(steps, short))
            )
        return Outcome.of(result)


class Rest(Play, frozen=True):
    """For the party and its allies, whether they are at the table or away from it."""

    days: int

    def play(self, scene: Scene) -> Receipt:
        if self.days < _DAYS_A_STEP:
            raise RuleError(f"It takes {_DAYS_A_STEP} full days of rest to restore anything.")
        if _in_combat(scene.campaign):
            scene.bar("A fight is running.")
        for who in fighters(scene.campaign):
            if self._rests(who.body):
                scene.put(who.id, self._rested(scene, who.body))
        for away in scene.campaign.absent:
            if not away.dead and self._rests(away.character):
                scene.campaign = scene.campaign.with_character(self._rested(scene, away.character))
        survivors = [
            self._rested(scene, each) if isinstance(each, Person) and self._rests(each) else each
            for each in scene.campaign.survivors
        ]
        kept = [each for each in survivors if each.harm or _masked(scene.campaign, each)]
        scene.campaign = scene.campaign.but(survivors=kept, treated=())
        return Receipt(title="Rest", subject=counted(self.days, "day"), kind=Kind.STORY)

    @staticmethod
    def _rests(body: Body) -> bool:
        return isinstance(body, Person) and body.side is not Side.ENEMY and not body.down

    def _rested(self, scene: Scene, person: PersonT) -> PersonT:
        return _healed(scene, person, self.days // _DAYS_A_STEP, self.days // _DAYS_A_PENALTY)


def _healed(scene: Scene, person: PersonT, steps: int, penalty: int) -> PersonT:
    size = person.left(Pool.HEALTH).moved(steps, scene.rules.short_ladder)
    return person.with_die(Pool.HEALTH, size).worn(penalty=max(0, person.wear.penalty - penalty))


def _masked(campaign: SentiusCampaign, survivor: Block) -> bool:
    """Its record is all that keeps its true name from the players next time."""
    return survivor.public_name not in ("", campaign.entry(survivor.id).public_name)


def _in_combat(campaign: SentiusCampaign) -> bool:
    return bool(campaign.round) and not campaign.running.won
