"""What follows a hit, whether from a weapon, a fire or a trap."""

from fractions import Fraction

from msgspec import Struct

from tracker.games.sentius.body import BURNS_FOR, Body, Pool, Status
from tracker.games.sentius.checks import skill_check
from tracker.games.sentius.crashes import crash, keep_control
from tracker.games.sentius.house_rules import HealthChecks, HouseRules
from tracker.games.sentius.ladder import chance_to_fail
from tracker.games.sentius.person import Person
from tracker.games.sentius.scene import Scene
from tracker.games.sentius.training import PHYSICAL, Degree
from tracker.games.sentius.weapons import Effect
from tracker.games.sentius.wounds import batter, disintegrate, harm, step_down, usage_failures

_DEADLIEST = 3


class Blow(Struct, frozen=True):
    wounds: int
    effects: tuple[Effect, ...] = ()

    def net(self, target: Body) -> int:
        net = self.wounds - max(0, target.rating - (Effect.ION in self.effects))
        return min(net, 0) if target.heavy_armor and Effect.HEAVY not in self.effects else net

    def health_checks(self, target: Body, rules: HouseRules) -> int:
        net = max(0, self.net(target))
        if rules.health_checks is HealthChecks.PER_WOUND:
            return net
        return min(net, _DEADLIEST if Effect.DEADLY in self.effects else 1)

    def chance_to_wound(self, target: Person, rules: HouseRules) -> Fraction:
        """That it costs a step of Health or cybernetics. Until one does, the die keeps its size."""
        return chance_to_fail(target.left(target.exposed_pool), self.health_checks(target, rules))


def land(scene: Scene, who: int, blow: Blow) -> None:
    target = scene.body(who)
    net, checks = blow.net(target), blow.health_checks(target, scene.rules)
    armor = f"armor {target.armor}" if target.left(Pool.ARMOR) else "no armor"
    scene.tell(who, f"takes {blow.wounds} against {armor}: net {net}")
    if Effect.ION in blow.effects and target.rating:
        scene.put(who, target.with_rating(target.rating - 1))
    batter(scene, who, usage_failures(scene, who, Pool.ARMOR, 2 if net > 0 else 1))
    if isinstance(target, Person):
        failed = harm(scene, who, checks)
        if failed and Effect.DISINTEGRATION in blow.effects:
            _unravel(scene, who, failed)
    elif scene.fight.ride(who).moving:
        if scene.body(who).down:
            crash(scene, who)
        elif checks:
            keep_control(scene, who)
    target = scene.body(who)
    wet = scene.campaign.surroundings.underwater or target.has(Status.SUBMERGED)
    if Effect.BURNING in blow.effects and not (wet or target.down):
        scene.put(who, target.under(Status.BURNING, BURNS_FOR))


def _unravel(scene: Scene, who: int, pool: Pool) -> None:
    degree = None
    if not scene.body(who).down:
        degree = scene.make_aloud(skill_check(scene.campaign, who, PHYSICAL)).degree
    if degree is Degree.FAILURE:
        step_down(scene, who, pool)
    if degree is Degree.CRITICAL_FAILURE or scene.body(who).down:
        disintegrate(scene, who)
