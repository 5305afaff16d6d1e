"""A vehicle's speed, crew and mishaps, as menus."""

from functools import partial

from tracker.games.sentius.commands import vehicles
from tracker.games.sentius.commands.owning import GiveUpVehicle, OwnVehicle
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.encounter import Speed
from tracker.model.participant import participants_of
from ui.games.sentius.menus.card_menus import Menus
from ui.widgets.actions import Action, Items, Submenu


class VehicleMenus(Menus):
    def everything(self) -> Items:
        return [
            Submenu("Speed", self.speeds()),
            Submenu("Crew", self.crew()),
            self._doing("Control check", vehicles.Control(self._id)),
            self._doing("Crash", vehicles.Crash(self._id)),
            self._taking_a_hit(),
            Submenu("Conditions", self.conditions()),
            self._owning(),
        ]

    def _owning(self) -> Action:
        block = self._draft.now.running.combatant(self._id).block
        owned = self._draft.now.owns(block)
        command = GiveUpVehicle(block.id) if owned else OwnVehicle(self._id)
        return self._doing("The party owns it", command, checked=owned)

    def speeds(self) -> Items:
        now = self._draft.now.running.ride(self._id).speed
        return [
            self._doing(each.capitalize(), vehicles.SetSpeed(self._id, each), checked=each is now)
            for each in Speed
        ]

    def crew(self) -> Items:
        ride = self._draft.now.running.ride(self._id)

        def seats(who: int) -> Items:
            board = partial(vehicles.BoardVehicle, who, self._id)
            return [
                self._doing("Driver", board(True), checked=who == ride.driver),
                self._doing("Passenger", board(False), checked=who in ride.passengers),
                self._doing("Get out", vehicles.Alight(who), who in ride.crew),
            ]

        beings = (
            each for each in participants_of(self._draft.now) if isinstance(each.creature, Being)
        )
        return [Submenu(each.label, seats(each.id)) for each in beings]
