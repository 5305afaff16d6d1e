"""All that one fighter can do or undergo, as menus."""

from collections.abc import Callable
from functools import partial

from pydantic import ValidationError
from PySide6.QtWidgets import QApplication

from tracker.core.errors import refusal_text
from tracker.core.fighters import Fighter, fighters
from tracker.games.sentius.armory import ARMORY
from tracker.games.sentius.blocks import Vehicle
from tracker.games.sentius.body import Body, Pool, Status
from tracker.games.sentius.commands import actions, hazards, nerve, recovery, vehicles
from tracker.games.sentius.commands.by_hand import Equip, SetShots, SetStatus
from tracker.games.sentius.commands.deed import Play
from tracker.games.sentius.commands.rounds import GiveTurn, SetInitiative
from tracker.games.sentius.commands.skills import Contest, SkillCheck
from tracker.games.sentius.encounter import Speed
from tracker.games.sentius.hits import Blow
from tracker.games.sentius.person import Person
from tracker.games.sentius.training import skills_of
from tracker.games.sentius.weapons import Weapon
from ui.games.sentius.hand import Hand
from ui.shell.turns.editors import GeneratedCharacterEditor
from ui.widgets.actions import Action, Items, Submenu


class Menus:
    def __init__(self, hand: Hand, who: Fighter[Body]) -> None:
        self._hand, self._who, self._id = hand, who, who.id

    def everything(self) -> Items:
        common = Submenu("Conditions", self.conditions()), Action("Copy as text", self._copy)
        if isinstance(self._who.body, Vehicle):
            return [
                Submenu("Speed", self.speeds()),
                Submenu("Crew", self.crew()),
                self._doing("Control check", vehicles.Control(self._id)),
                self._doing("Crash", vehicles.Crash(self._id)),
                self._taking_a_hit(),
                *common,
            ]
        fighting, owned = bool(self._hand.now.round), {w.name for w in self._person.weapons}
        armory = [self._doing(w.name, Equip(self._id, w), w.name not in owned) for w in ARMORY]
        return [
            *self.deeds(),
            None,
            self._doing("Act now", GiveTurn(self._id), fighting),
            self._asking("Initiative…", "Initiative total:", partial(SetInitiative, self._id)),
            Submenu("Give a weapon", armory),
            *common,
            *([] if self._who.copy else [Action("Edit…", self._edit)]),
        ]

    def deeds(self) -> Items:
        who, person = self._id, self._person
        reloads = [
            self._doing(each.name, actions.Reload(who, each.name))
            for each in person.weapons
            if person.shots_left(each) < each.shots
        ]
        attacks = [Action(w.name, partial(self._hand.attack, who, w.name)) for w in person.arms]
        return [
            Submenu("Attack", attacks),
            Submenu("Reload", reloads),
            self._doing("Aim", actions.Aim(who)),
            self._doing("Stride", actions.Stride(who)),
            self._doing("Run", actions.Run(who)),
            self._doing("Stand", actions.Stand(who), bool(person.has(Status.PRONE))),
            self._doing("Bolster", nerve.Bolster(who)),
            self._doing("Intimidate", nerve.Intimidate(who)),
            self._doing("Extinguish", actions.Extinguish(who)),
            self._doing("Treat", recovery.Treat(who)),
            self._doing("Repair armor or a vehicle", recovery.Repair(who)),
            self._doing("Repair cybernetics", recovery.Repair(who, Pool.CYBERNETIC)),
            Submenu("Vehicle", self.riding()),
            self._doing("Other action", actions.OtherAction(who)),
            None,
            Submenu("Check", self._skills(partial(SkillCheck, who))),
            Submenu("Contest", self._skills(lambda skill: Contest(who, skill, skill))),
            Submenu("Hazard", self._hazards()),
        ]

    def weapon(self, weapon: Weapon) -> Items:
        left, ask = self._person.shots_left(weapon), self._hand.table.ask_amount
        setting = partial(SetShots, self._id, weapon.name)
        return [
            Action("Attack", partial(self._hand.attack, self._id, weapon.name)),
            self._doing("Reload", actions.Reload(self._id, weapon.name), left < weapon.shots),
            Action(
                "Shots left…", partial(ask, "Shots left:", left, setting), enabled=weapon.shots > 0
            ),
        ]

    def conditions(self) -> Items:
        body = self._who.body
        return [
            self._doing(
                each, SetStatus(self._id, each, not body.has(each)), checked=bool(body.has(each))
            )
            for each in body.statuses
        ]

    def condition(self, status: Status) -> Items:
        return [
            self._doing("Lift it", SetStatus(self._id, status, held=False)),
            self._asking(
                "Count…", f"{status}, how many left?", partial(SetStatus, self._id, status, True)
            ),
        ]

    def riding(self) -> Items:
        who, ride = self._id, self._hand.now.ride_of(self._id)
        items = []
        if ride and ride.driver == who:
            shifts = {"Drive on": 0, "Drive faster": 1, "Drive slower": -1}
            items = [self._doing(title, vehicles.Drive(who, n)) for title, n in shifts.items()]
        for each in fighters(self._hand.now):
            if isinstance(each.body, Vehicle):
                items += [
                    self._doing(
                        f"Take the wheel of {each.label}", vehicles.Board(who, each.id, True)
                    ),
                    self._doing(f"Ride in {each.label}", vehicles.Board(who, each.id)),
                ]
        return [*items, self._doing("Get out", vehicles.Alight(who))] if ride else items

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

    @property
    def _person(self) -> Person:
        return self._hand.now.person(self._id).body

    def _skills(self, deed: Callable[[str], Play]) -> Items:
        footer = self._hand.desk.footer

        def named(name: str) -> None:
            try:
                self._hand.do(deed(self._person.skill(name).name))
            except ValidationError as refusal:
                footer.refuse(refusal_text(refusal))

        skills = skills_of(self._person.skills)
        known = (self._doing(f"{s.name}  {s.rank.notation}", deed(s.name)) for s in skills)
        return [*known, None, Action("Another skill…", partial(footer.ask, "Which skill?", named))]

    def _hazards(self) -> Items:
        who, fall = self._id, "How many Units do they fall?"
        return [
            self._asking("Fall…", fall, partial(hazards.Fall, who)),
            self._doing("Fear", nerve.Fear(who)),
            self._doing("Swim", hazards.Swim(who)),
            *(self._doing(f"{s.title()} a trap", hazards.Trap(who, s)) for s in hazards.TrapStep),
            self._taking_a_hit(),
            self._asking("Harm, ignoring armor…", "How much Harm?", partial(hazards.Harm, who)),
        ]

    def _taking_a_hit(self) -> Action:
        hit = hazards.TakeHit(self._id, Blow(3))
        return Action("Take a hit", partial(self._hand.hold, hit))

    def _doing(
        self, title: str, play: Play, enabled: bool = True, checked: bool | None = None
    ) -> Action:
        return Action(title, partial(self._hand.do, play), enabled=enabled, checked=checked)

    def _asking(self, title: str, question: str, play: Callable[[int], Play]) -> Action:
        return Action(title, partial(self._hand.ask, question, lambda n: self._hand.do(play(n))))

    def _copy(self) -> None:
        desk = self._hand.desk
        QApplication.clipboard().setText(desk.store.game.text_of(self._who.body))
        desk.footer.say(f"{self._who.label} is on the clipboard. Paste it into any campaign.")

    def _edit(self) -> None:
        desk, body = self._hand.desk, self._who.body
        desk.drawer.open(GeneratedCharacterEditor(desk, type(body), body))
