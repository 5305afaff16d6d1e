"""Boarding, driving and crashing."""

from tracker.core.errors import RuleError
from tracker.core.receipt import Change, Receipt, Tone
from tracker.games.sentius.body import Status
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.checks import Check
from tracker.games.sentius.commands.deed import Deed, Outcome, Play
from tracker.games.sentius.crashes import control_check, crash, keep_control
from tracker.games.sentius.encounter import Act, Speed
from tracker.games.sentius.scene import Scene


class Board(Play, frozen=True):
    """Whoever gives up the wheel stays aboard."""

    who: int
    vehicle: int
    driving: bool = False

    def play(self, scene: Scene) -> Receipt:
        label, vehicle = scene.campaign.person(self.who).label, scene.campaign.vehicle(self.vehicle)
        _step_out(scene, self.who)
        ride = scene.fight.ride(self.vehicle)
        if len(ride.crew) >= vehicle.body.seats:
            scene.bar(f"{vehicle.label} has no seat left.")
        if self.driving:
            ride = ride.but(driver=self.who, passengers=ride.crew)
        else:
            ride = ride.but(passengers=(*ride.passengers, self.who))
        scene.fight = scene.fight.with_ride(ride)
        title = "At the wheel" if self.driving else "Aboard"
        return Receipt(title=title, subject=f"{label} in {vehicle.label}")


class Alight(Play, frozen=True):
    who: int

    def play(self, scene: Scene) -> Receipt:
        if not scene.campaign.ride_of(self.who):
            raise RuleError(f"{scene.label(self.who)} is not aboard anything.")
        _step_out(scene, self.who)
        return Receipt(title="On foot", subject=scene.label(self.who))


class SetSpeed(Play, frozen=True):
    vehicle: int
    speed: Speed

    def play(self, scene: Scene) -> Receipt:
        label = scene.campaign.vehicle(self.vehicle).label
        was = scene.fight.ride(self.vehicle).speed
        set_speed(scene, self.vehicle, self.speed)
        change = Change(owner=label, what="Speed", before=was.value, after=self.speed.value)
        return Receipt(title="Set speed", subject=label, changes=(change,))


class Drive(Deed, frozen=True):
    bands: int = 0
    """1 speeds up, and -1 slows down."""

    def resolve(self, scene: Scene) -> Outcome:
        ride = scene.campaign.ride_of(self.actor)
        if not ride or ride.driver != self.actor:
            raise RuleError(f"{scene.label(self.actor)} is not driving. Put them at a wheel first.")
        scene.spend(self.actor, Act.DRIVE)
        speed = ride.speed.shifted(self.bands)
        set_speed(scene, ride.id, speed)
        scene.tell(
            ride.id, f"is {speed}" + ("" if speed is ride.speed else f", and was {ride.speed}")
        )
        return Outcome(speed.capitalize())


class Control(Deed, frozen=True):
    """The actor is the vehicle."""

    name = "Control check"

    def check(self, campaign: SentiusCampaign) -> Check | None:
        return control_check(campaign, self.actor, self.terms)

    def resolve(self, scene: Scene) -> Outcome:
        _require_motion(scene, self.actor)
        keep_control(scene, self.actor, self.terms)
        if not scene.fight.ride(self.actor).moving:
            return Outcome("Crash", Tone.DISASTER)
        if scene.body(self.actor).has(Status.SKIDDING):
            return Outcome("Skidding", Tone.FEAR)
        return Outcome("Under control", Tone.HOPE)


class Crash(Deed, frozen=True):
    """The actor is the vehicle."""

    name = "Out of control"

    def resolve(self, scene: Scene) -> Outcome:
        _require_motion(scene, self.actor)
        crash(scene, self.actor)
        return Outcome("Crash", Tone.DISASTER)


def _require_motion(scene: Scene, vehicle: int) -> None:
    label = scene.campaign.vehicle(vehicle).label
    if not scene.fight.ride(vehicle).moving:
        raise RuleError(f"{label} is stopped. Give it a speed first.")


def set_speed(scene: Scene, vehicle: int, speed: Speed) -> None:
    if speed is Speed.STOPPED:
        scene.put(vehicle, scene.body(vehicle).free_of(Status.SKIDDING))
    elif scene.body(vehicle).down:
        raise RuleError(f"{scene.label(vehicle)} is a wreck. Repair it first.")
    scene.fight = scene.fight.with_ride(scene.fight.ride(vehicle).but(speed=speed))


def _step_out(scene: Scene, who: int) -> None:
    if ride := scene.fight.ride_of(who):
        scene.fight = scene.fight.with_ride(ride.keeping(set(ride.crew) - {who}))
