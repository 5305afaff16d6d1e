"""A vehicle's speed, crew and mishaps, as menus."""

from functools import partial

from tracker.core.fighters import fighters
from tracker.games.sentius.commands import vehicles
from tracker.games.sentius.encounter import Speed
from tracker.games.sentius.person import Person
from ui.games.sentius.menus import Menus
from ui.widgets.actions import Items, Submenu


class VehicleMenus(Menus):
    def everything(self) -> Items:
        return [
            Submenu("Speed", self.speeds()),
            Submenu("Crew", self.crew()),
            self._doing("Control check", vehicles.Control(self._id)),
            self._doing("Crash", vehicles.Crash(self._id)),
            self._taking_a_hit(),
            Submenu("Conditions", self.conditions()),
        ]

    def speeds(self) -> Items:
        now = self._hand.now.running.ride(self._id).speed
        return [
            self._doing(each.capitalize(), vehicles.SetSpeed(self._id, each), checked=each is now)
            for each in Speed
        ]

    def crew(self) -> Items:
        ride = self._hand.now.running.ride(self._id)

        def seats(who: int) -> Items:
            board = partial(vehicles.Board, who, self._id)
            return [
                self._doing("Driver", board(True), checked=who == ride.driver),
                self._doing("Passenger", board(False), checked=who in ride.passengers),
                self._doing("Get out", vehicles.Alight(who), who in ride.crew),
            ]

        people = (each for each in fighters(self._hand.now) if isinstance(each.body, Person))
        return [Submenu(each.label, seats(each.id)) for each in people]
