"""What follows a hit, whether from a weapon, a fire or a trap."""

from fractions import Fraction

from msgspec import Struct

from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.creature import BURNS_FOR, ConditionName, SentiusCreature, UsageDie
from tracker.games.sentius.model.die_sizes import chance_to_fail
from tracker.games.sentius.model.house_rules import HealthChecks, HouseRules
from tracker.games.sentius.model.training import PHYSICAL, Degree
from tracker.games.sentius.model.weapons import Effect
from tracker.games.sentius.rules.checks import skill_check
from tracker.games.sentius.rules.crashes import crash, keep_control
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.games.sentius.rules.wounds import (
    batter,
    disintegrate,
    health_checks,
    keep_channeling,
    step_down,
    usage_failures,
)

_DEADLIEST = 3


class Blow(Struct, frozen=True):
    wounds: int
    effects: tuple[Effect, ...] = ()

    def net(self, target: SentiusCreature) -> int:
        net = self.wounds - max(0, target.rating - (Effect.ION in self.effects))
        return min(net, 0) if target.heavy_armor and Effect.HEAVY not in self.effects else net

    def health_checks(self, target: SentiusCreature, rules: HouseRules) -> int:
        net = max(0, self.net(target))
        if rules.health_checks is HealthChecks.PER_WOUND:
            return net
        return min(net, _DEADLIEST if Effect.DEADLY in self.effects else 1)

    def chance_to_wound(self, target: Being, rules: HouseRules) -> Fraction:
        """The chance that it costs at least one step of Health or cybernetics."""
        return chance_to_fail(target.left(target.exposed_pool), self.health_checks(target, rules))


def land(resolution: SentiusResolution, who: int, blow: Blow) -> None:
    target = resolution.creature(who)
    net, checks = blow.net(target), blow.health_checks(target, resolution.rules)
    armor = f"armor {target.armor}" if target.left(UsageDie.ARMOR) else "no armor"
    if net <= 0 and target.left(UsageDie.ARMOR):
        resolution.show(who, "is unhurt: the armor absorbs it", tells_harm=True)
    if Effect.ION in blow.effects and target.rating:
        resolution.put(who, stripped := target.with_rating(target.rating - 1))
        armor = f"armor {stripped.armor} (Ion took 1 of its {target.rating})"
    resolution.tell(who, f"takes {blow.wounds} against {armor}: net {net}")
    batter(resolution, who, usage_failures(resolution, who, UsageDie.ARMOR, 2 if net > 0 else 1))
    if isinstance(target, Being):
        failed = health_checks(resolution, who, checks)
        if failed and Effect.DISINTEGRATION in blow.effects:
            _unravel(resolution, who, failed)
        if checks:
            keep_channeling(resolution, who)
    elif resolution.fight.ride(who).moving:
        if resolution.creature(who).down:
            crash(resolution, who)
        elif checks:
            keep_control(resolution, who)
    target = resolution.creature(who)
    wet = resolution.campaign.surroundings.underwater or target.condition(ConditionName.SUBMERGED)
    if Effect.BURNING in blow.effects and not (wet or target.down):
        resolution.put(who, target.with_condition(ConditionName.BURNING, BURNS_FOR))


def _unravel(resolution: SentiusResolution, who: int, pool: UsageDie) -> None:
    degree = None
    if not resolution.creature(who).down:
        degree = resolution.roll_and_report(skill_check(resolution.campaign, who, PHYSICAL)).degree
    if degree is Degree.FAILURE:
        step_down(resolution, who, pool)
    if degree is Degree.CRITICAL_FAILURE or resolution.creature(who).down:
        disintegrate(resolution, who)
