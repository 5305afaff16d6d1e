"""Keeping a vehicle under control, and what happens to those aboard when it is not."""

from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import ConditionName
from tracker.games.sentius.model.encounter import Speed
from tracker.games.sentius.model.training import DRIVE, PHYSICAL, Degree
from tracker.games.sentius.rules.checks import NO_TERMS, Check, Terms, skill_check
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.games.sentius.rules.wounds import batter, harm

_HARM = {Speed.STOPPED: 0, Speed.SLOW: 1, Speed.CRUISING: 3, Speed.FLAT_OUT: 5}


def control_check(campaign: SentiusCampaign, vehicle: int, terms: Terms = NO_TERMS) -> Check | None:
    """None if nobody able is at the wheel."""
    handling = campaign.vehicle(vehicle).creature.handling
    if (driver := campaign.driver_of(vehicle)) is None:
        return None
    return skill_check(campaign, driver, DRIVE, terms).plus("handling", handling)


def keep_control(resolution: SentiusResolution, vehicle: int, terms: Terms = NO_TERMS) -> None:
    check = control_check(resolution.campaign, vehicle, terms)
    degree = resolution.roll_and_report(check).degree if check else Degree.CRITICAL_FAILURE
    if degree.successes:
        resolution.put(
            vehicle, resolution.creature(vehicle).without_conditions(ConditionName.SKIDDING)
        )
    elif degree is Degree.FAILURE:
        skid(resolution, vehicle)
    else:
        crash(resolution, vehicle)


def skid(resolution: SentiusResolution, vehicle: int) -> None:
    """A second failure in a row is a crash."""
    if resolution.creature(vehicle).condition(ConditionName.SKIDDING):
        crash(resolution, vehicle)
    else:
        resolution.show(vehicle, "skids")
        resolution.highlight(vehicle, "skids")
        resolution.put(vehicle, resolution.creature(vehicle).with_condition(ConditionName.SKIDDING))


def crash(resolution: SentiusResolution, vehicle: int) -> None:
    ride = resolution.fight.ride(vehicle)
    resolution.tell(vehicle, f"crashes ({ride.speed})")
    resolution.show(vehicle, "crashes")
    resolution.highlight(vehicle, "crashes")
    resolution.fight = resolution.fight.with_ride(ride.but(speed=Speed.STOPPED))
    resolution.put(vehicle, resolution.creature(vehicle).without_conditions(ConditionName.SKIDDING))
    batter(resolution, vehicle, 2)
    for occupant in ride.crew:
        if not resolution.creature(occupant).down:
            braced = resolution.roll_and_report(
                skill_check(resolution.campaign, occupant, PHYSICAL)
            )
            harm(resolution, occupant, _HARM[ride.speed] // (2 if braced.degree.successes else 1))
