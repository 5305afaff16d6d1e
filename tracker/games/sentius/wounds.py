"""Usage checks, and what failing them costs."""

from tracker.games.sentius.body import MOST_PENALTY, Pool, Status
from tracker.games.sentius.ladder import BRINK, FAILS_UP_TO, Size
from tracker.games.sentius.scene import Scene


def usage_failures(scene: Scene, who: int, pool: Pool, checks: int = 1) -> int:
    """All are made at the size that the die has now."""
    size = scene.body(who).left(pool)
    if not size:
        return 0
    if size in BRINK:
        scene.tell(who, f"cannot pass on the {pool} {size}")
        return checks
    faces = scene.roll([scene.die(who, size, f"{pool} die")] * checks)
    results = (f"{face} {'fails' if face <= FAILS_UP_TO else 'holds'}" for face in faces)
    scene.tell(who, f"checks {pool} {size}: {', '.join(results)}")
    return sum(face <= FAILS_UP_TO for face in faces)


def batter(scene: Scene, who: int, steps: int) -> None:
    if steps:
        scene.put(who, scene.body(who).with_armor_moved(-steps, scene.rules.short_ladder))


def step_down(scene: Scene, who: int, pool: Pool) -> None:
    person = scene.person(who)
    if person.down:
        return
    size = person.left(pool).moved(-1, scene.rules.short_ladder)
    person = person.with_die(pool, size)
    if pool is Pool.HEALTH and size in BRINK:
        person = person.worn(penalty=min(MOST_PENALTY, person.wear.penalty + 1))
    if person.down:
        rounds = scene.rules.dying_rounds
        person = person.but(conditions=())
        person = person.under(Status.DYING, rounds) if rounds else person
        scene.tell(who, "is dying" if rounds else "dies")
    scene.put(who, person)


def harm(scene: Scene, who: int, checks: int) -> Pool | None:
    """Health checks in a row, each at the size left by the last. Gives the last pool to fail."""
    failed = None
    for _ in range(checks):
        pool = scene.person(who).exposed_pool
        if scene.person(who).down:
            break
        if usage_failures(scene, who, pool):
            step_down(scene, who, pool)
            failed = pool
    return failed


def disintegrate(scene: Scene, who: int) -> None:
    gone = scene.person(who).with_die(Pool.HEALTH, Size.ZERO).but(conditions=())
    scene.put(who, gone.under(Status.DISINTEGRATED))
    scene.tell(who, "is disintegrated")
