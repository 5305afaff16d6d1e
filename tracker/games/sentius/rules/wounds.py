"""Usage checks, what failing them costs, and healing."""

from typing import TypeVar

from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.creature import MOST_PENALTY, ConditionName, UsageDie
from tracker.games.sentius.model.die_sizes import BRINK, FAILS_UP_TO, Size
from tracker.games.sentius.model.training import DISCIPLINE
from tracker.games.sentius.rules.checks import skill_check
from tracker.games.sentius.rules.resolution import SentiusResolution

BeingT = TypeVar("BeingT", bound=Being)


def usage_failures(resolution: SentiusResolution, who: int, pool: UsageDie, checks: int = 1) -> int:
    """Counts the failed checks. All are rolled at the die's current size."""
    size = resolution.creature(who).left(pool)
    if not size:
        return 0
    if size in BRINK:
        resolution.tell(who, f"cannot pass on the {pool} {size}")
        return checks
    faces = resolution.roll(*[resolution.die(who, size, f"{pool} die")] * checks)
    results = (f"{face} {'fails' if face <= FAILS_UP_TO else 'holds'}" for face in faces)
    resolution.tell(who, f"checks {pool} {size}: {', '.join(results)}")
    return sum(face <= FAILS_UP_TO for face in faces)


def batter(resolution: SentiusResolution, who: int, steps: int) -> None:
    if steps:
        resolution.put(
            who, resolution.creature(who).with_armor_moved(-steps, resolution.rules.short_ladder)
        )


def step_down(resolution: SentiusResolution, who: int, pool: UsageDie) -> None:
    being = resolution.being(who)
    if being.down:
        return
    size = being.left(pool).moved(-1, resolution.rules.short_ladder)
    being = being.with_die(pool, size)
    if pool is UsageDie.HEALTH and size in BRINK:
        being = being.worn(penalty=min(MOST_PENALTY, being.wear.penalty + 1))
    if being.down:
        rounds = resolution.rules.dying_rounds
        being = being.but(conditions=())
        being = being.with_condition(ConditionName.DYING, rounds) if rounds else being
        resolution.tell(who, "is dying" if rounds else "dies")
        resolution.highlight(who, "is dying" if rounds else "dies")
        resolution.show(who, "is dying" if rounds else "dies", tells_harm=True)
    elif pool not in being.casting_pools:
        resolution.show(who, "is wounded", tells_harm=True)
    resolution.put(who, being)


def harm(resolution: SentiusResolution, who: int, checks: int) -> None:
    """Health checks that ignore armor."""
    health_checks(resolution, who, checks)
    if checks:
        keep_channeling(resolution, who)


def keep_channeling(resolution: SentiusResolution, who: int) -> None:
    """The one check that a channeler makes after whatever forced health checks."""
    being = resolution.being(who)
    if (power := being.channeled_power) and not being.down:
        resolution.tell(who, f"tries to hold on to {power.name}")
        result = resolution.roll_and_report(skill_check(resolution.campaign, who, DISCIPLINE))
        if not result.degree.successes:
            resolution.break_channeling(who, "is interrupted")
            resolution.lead_with(who, f"loses {power.name}")


def health_checks(resolution: SentiusResolution, who: int, checks: int) -> UsageDie | None:
    """Health checks in a row, each at the size left by the last. Gives the last pool to fail."""
    failed = None
    for _ in range(checks):
        pool = resolution.being(who).exposed_pool
        if resolution.being(who).down:
            break
        if usage_failures(resolution, who, pool):
            step_down(resolution, who, pool)
            failed = pool
    return failed


def disintegrate(resolution: SentiusResolution, who: int) -> None:
    gone = resolution.being(who).with_die(UsageDie.HEALTH, Size.ZERO).but(conditions=())
    resolution.put(who, gone.with_condition(ConditionName.DISINTEGRATED))
    resolution.tell(who, "is disintegrated")
    resolution.show(who, "is disintegrated", tells_harm=True)


def healed(being: BeingT, short_ladder: bool, steps: int = 0, penalty: int = 0) -> BeingT:
    """With that many steps of Health restored, and that much of the wound penalty removed."""
    size = being.left(UsageDie.HEALTH).moved(steps, short_ladder)
    return being.with_die(UsageDie.HEALTH, size).worn(penalty=max(0, being.wear.penalty - penalty))
