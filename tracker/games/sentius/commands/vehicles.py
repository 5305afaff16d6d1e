"""Boarding, driving and crashing."""

from tracker.errors import RuleError
from tracker.games.sentius.commands.base import ActionResult, SentiusAction, SentiusCommand
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.creature import ConditionName
from tracker.games.sentius.model.encounter import Speed, TurnAction
from tracker.games.sentius.rules.checks import Check
from tracker.games.sentius.rules.crashes import control_check, crash, keep_control
from tracker.games.sentius.rules.resolution import SentiusResolution
from tracker.model.receipt import Change, Receipt, Tone


class BoardVehicle(SentiusCommand, frozen=True):
    """Whoever gives up the wheel stays aboard."""

    who: int
    vehicle: int
    driving: bool = False

    def play(self, resolution: SentiusResolution) -> Receipt:
        label = resolution.campaign.being(self.who).label
        vehicle = resolution.campaign.vehicle(self.vehicle)
        _step_out(resolution, self.who)
        ride = resolution.fight.ride(self.vehicle)
        if len(ride.crew) >= vehicle.creature.seats:
            resolution.forbid(f"{vehicle.label} has no seat left.")
        if self.driving:
            ride = ride.but(driver=self.who, passengers=ride.crew)
        else:
            ride = ride.but(passengers=(*ride.passengers, self.who))
        resolution.fight = resolution.fight.with_ride(ride)
        title = "At the wheel" if self.driving else "Aboard"
        return Receipt(title=title, subject=f"{label} in {vehicle.label}")


class Alight(SentiusCommand, frozen=True):
    who: int

    def play(self, resolution: SentiusResolution) -> Receipt:
        if not resolution.campaign.ride_of(self.who):
            raise RuleError(f"{resolution.label(self.who)} is not aboard anything.")
        _step_out(resolution, self.who)
        return Receipt(title="On foot", subject=resolution.label(self.who))


class SetSpeed(SentiusCommand, frozen=True):
    vehicle: int
    speed: Speed

    def play(self, resolution: SentiusResolution) -> Receipt:
        label = resolution.campaign.vehicle(self.vehicle).label
        was = resolution.fight.ride(self.vehicle).speed
        set_speed(resolution, self.vehicle, self.speed)
        change = Change(
            owner_id=self.vehicle,
            owner=label,
            what="Speed",
            before=was.value,
            after=self.speed.value,
        )
        return Receipt(title="Set speed", subject=label, changes=(change,))


class Drive(SentiusAction, frozen=True):
    bands: int = 0
    """1 speeds up, and -1 slows down."""

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        ride = resolution.campaign.ride_of(self.actor)
        if not ride or ride.driver != self.actor:
            raise RuleError(
                f"{resolution.label(self.actor)} is not driving. Put them at a wheel first."
            )
        resolution.spend(self.actor, TurnAction.DRIVE)
        speed = ride.speed.shifted(self.bands)
        set_speed(resolution, ride.id, speed)
        resolution.tell(
            ride.id, f"is {speed}" + ("" if speed is ride.speed else f", and was {ride.speed}")
        )
        return ActionResult(speed.capitalize())


class Control(SentiusAction, frozen=True):
    """The actor is the vehicle."""

    name = "Control check"

    def check(self, campaign: SentiusCampaign) -> Check | None:
        return control_check(campaign, self.actor, self.terms)

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        _require_motion(resolution, self.actor)
        keep_control(resolution, self.actor, self.terms)
        if not resolution.fight.ride(self.actor).moving:
            return ActionResult("Crash", Tone.DISASTER)
        if resolution.creature(self.actor).condition(ConditionName.SKIDDING):
            return ActionResult("Skidding", Tone.FEAR)
        return ActionResult("Under control", Tone.HOPE)


class Crash(SentiusAction, frozen=True):
    """The actor is the vehicle."""

    name = "Out of control"

    def resolve(self, resolution: SentiusResolution) -> ActionResult:
        _require_motion(resolution, self.actor)
        crash(resolution, self.actor)
        return ActionResult("Crash", Tone.DISASTER)


def _require_motion(resolution: SentiusResolution, vehicle: int) -> None:
    label = resolution.campaign.vehicle(vehicle).label
    if not resolution.fight.ride(vehicle).moving:
        raise RuleError(f"{label} is stopped. Give it a speed first.")


def set_speed(resolution: SentiusResolution, vehicle: int, speed: Speed) -> None:
    if speed is Speed.STOPPED:
        resolution.put(
            vehicle, resolution.creature(vehicle).without_conditions(ConditionName.SKIDDING)
        )
    elif resolution.creature(vehicle).down:
        raise RuleError(f"{resolution.label(vehicle)} is a wreck. Repair it first.")
    resolution.fight = resolution.fight.with_ride(resolution.fight.ride(vehicle).but(speed=speed))


def _step_out(resolution: SentiusResolution, who: int) -> None:
    if ride := resolution.fight.ride_of(who):
        resolution.fight = resolution.fight.with_ride(ride.keeping(set(ride.crew) - {who}))
