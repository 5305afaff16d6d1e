"""All that a being can do or undergo, as menus."""

from collections.abc import Callable
from functools import partial

from pydantic import ValidationError

from tracker.errors import refusal_text
from tracker.games.sentius.commands import actions, hazards, nerve, recovery, vehicles
from tracker.games.sentius.commands.base import SentiusCommand
from tracker.games.sentius.commands.by_hand import Equip
from tracker.games.sentius.commands.rounds import GiveTurn, SetInitiative
from tracker.games.sentius.commands.skills import Contest, SkillCheck
from tracker.games.sentius.model.being import Being, shots_key
from tracker.games.sentius.model.creature import ConditionName, UsageDie
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.training import skills_of
from tracker.games.sentius.model.weapons import Weapon
from tracker.games.sentius.rules.armory import ARMORY
from tracker.model.participant import participants_of
from ui.games.sentius.draft import SentiusDraft
from ui.games.sentius.menus.card_menus import Menus
from ui.widgets.actions import Action, Items, Submenu


class BeingMenus(Menus):
    def everything(self) -> Items:
        return [
            *self.doings(),
            None,
            self._doing("Act now", GiveTurn(self._id), bool(self._draft.now.round)),
            self._asking("Initiative…", "Initiative total:", partial(SetInitiative, self._id)),
            Submenu("Give a weapon", armory(self._draft, self._id, self._being)),
            *([] if self._who.combatant else [Action("Edit…", self._edit)]),
        ]

    def doings(self) -> Items:
        who, being = self._id, self._being
        reloads = [
            self._doing(each.name, actions.Reload(who, each.name))
            for each in being.weapons
            if being.shots_left(each) < each.shots and not each.counted
        ]
        attacks = [Action(w.name, partial(self._draft.attack, who, w.name)) for w in being.arms]
        powers = [Action(p.name, partial(self._draft.channel, who, p.name)) for p in being.powers]
        return [
            Submenu("Attack", attacks),
            *([Submenu("Channel", powers)] if powers else []),
            Submenu("Reload", reloads),
            self._doing("Aim", actions.Aim(who)),
            self._doing("Stride", actions.Stride(who)),
            self._doing("Run", actions.Run(who)),
            self._doing("Stand", actions.Stand(who), bool(being.condition(ConditionName.PRONE))),
            self._doing("Bolster", nerve.Bolster(who)),
            self._doing("Intimidate", nerve.Intimidate(who)),
            self._doing("Extinguish", actions.Extinguish(who)),
            self._doing("Treat", recovery.Treat(who)),
            self._doing("Repair armor or a vehicle", recovery.Repair(who)),
            self._doing("Repair cybernetics", recovery.Repair(who, UsageDie.CYBERNETIC)),
            Submenu("Vehicle", self.riding()),
            self._doing("Other action", actions.OtherAction(who)),
            None,
            Submenu("Check", self._skills(partial(SkillCheck, who))),
            Submenu("Contest", self._skills(lambda skill: Contest(who, skill, skill))),
            Submenu("Hazard", self._hazards()),
            Submenu("Conditions", self.conditions()),
        ]

    def weapon(self, weapon: Weapon) -> Items:
        left = self._being.shots_left(weapon)
        attack = Action("Attack", partial(self._draft.attack, self._id, weapon.name))
        question = "How many are carried?" if weapon.counted else "Shots left:"
        ask = partial(self._draft.ask_counter, question, self._id, shots_key(weapon))
        if weapon.counted:
            return [attack, self._doing("Add one", Equip(self._id, weapon)), Action("Count…", ask)]
        return [
            attack,
            self._doing("Reload", actions.Reload(self._id, weapon.name), left < weapon.shots),
            Action("Shots left…", ask, enabled=weapon.shots > 0),
        ]

    def riding(self) -> Items:
        who, ride = self._id, self._draft.now.ride_of(self._id)
        items = []
        if ride and ride.driver == who:
            shifts = {"Drive on": 0, "Drive faster": 1, "Drive slower": -1}
            items = [self._doing(title, vehicles.Drive(who, n)) for title, n in shifts.items()]
        for each in participants_of(self._draft.now):
            if isinstance(each.creature, Vehicle):
                items += [
                    self._doing(
                        f"Take the wheel of {each.label}", vehicles.BoardVehicle(who, each.id, True)
                    ),
                    self._doing(f"Ride in {each.label}", vehicles.BoardVehicle(who, each.id)),
                ]
        return [*items, self._doing("Get out", vehicles.Alight(who))] if ride else items

    @property
    def _being(self) -> Being:
        return self._draft.now.being(self._id).creature

    def _skills(self, action: Callable[[str], SentiusCommand]) -> Items:
        footer = self._draft.context.footer

        def named(name: str) -> None:
            try:
                self._draft.run(action(self._being.skill(name).name))
            except ValidationError as refusal:
                footer.refuse(refusal_text(refusal))

        skills = skills_of(self._being.skills)
        known = (self._doing(f"{s.name}  {s.rank.notation}", action(s.name)) for s in skills)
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

    def _edit(self) -> None:
        from ui.games.sentius.editors.forms import FiguringEditor

        context = self._draft.context
        context.drawer.open(FiguringEditor(context, self._draft.now.character(self._id)))


def armory(draft: SentiusDraft, who: int, being: Being) -> Items:
    owned = {each.name for each in being.weapons if not each.counted}
    return [
        Action(each.name, partial(draft.run, Equip(who, each)), enabled=each.name not in owned)
        for each in ARMORY
    ]
