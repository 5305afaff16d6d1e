"""Keeping a vehicle under control, and what happens to those aboard when it is not."""

from tracker.games.sentius.body import Status
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.checks import NO_TERMS, Check, Terms, skill_check
from tracker.games.sentius.encounter import Speed
from tracker.games.sentius.scene import Scene
from tracker.games.sentius.training import DRIVE, PHYSICAL, Degree
from tracker.games.sentius.wounds import batter, harm

_HARM = {Speed.STOPPED: 0, Speed.SLOW: 1, Speed.CRUISING: 3, Speed.FLAT_OUT: 5}


def control_check(campaign: SentiusCampaign, vehicle: int, terms: Terms = NO_TERMS) -> Check | None:
    """None if nobody able is at the wheel."""
    handling = campaign.vehicle(vehicle).body.handling
    if (driver := campaign.driver_of(vehicle)) is None:
        return None
    return skill_check(campaign, driver, DRIVE, terms).plus("handling", handling)


def keep_control(scene: Scene, vehicle: int, terms: Terms = NO_TERMS) -> None:
    check = control_check(scene.campaign, vehicle, terms)
    degree = scene.make_aloud(check).degree if check else Degree.CRITICAL_FAILURE
    if degree.successes:
        scene.put(vehicle, scene.body(vehicle).free_of(Status.SKIDDING))
    elif degree is Degree.FAILURE:
        skid(scene, vehicle)
    else:
        crash(scene, vehicle)


def skid(scene: Scene, vehicle: int) -> None:
    """A second failure in a row is a crash."""
    if scene.body(vehicle).has(Status.SKIDDING):
        crash(scene, vehicle)
    else:
        scene.put(vehicle, scene.body(vehicle).under(Status.SKIDDING))


def crash(scene: Scene, vehicle: int) -> None:
    ride = scene.fight.ride(vehicle)
    scene.tell(vehicle, f"crashes ({ride.speed})")
    scene.fight = scene.fight.with_ride(ride.but(speed=Speed.STOPPED))
    scene.put(vehicle, scene.body(vehicle).free_of(Status.SKIDDING))
    batter(scene, vehicle, 2)
    for occupant in ride.crew:
        if not scene.body(occupant).down:
            braced = scene.make_aloud(skill_check(scene.campaign, occupant, PHYSICAL))
            harm(scene, occupant, _HARM[ride.speed] // (2 if braced.degree.successes else 1))
