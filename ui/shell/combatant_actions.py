"""What can be done to a copy on the table, in any game."""

from functools import partial
from typing import Any

from tracker.core.commands.combatants import Remove, SetFate
from tracker.core.commands.encounters import Place
from tracker.core.encounter import Combatant, Fate
from ui.shell.desk import AnyDesk
from ui.widgets.actions import Action, Items, Submenu


def fate_actions(desk: AnyDesk, combatant: Combatant[Any]) -> Items:
    def action(title: str, fate: Fate | None) -> Action:
        run = partial(desk.store.run, SetFate(combatant.id, fate))
        return Action(title, run, checked=combatant.fate is fate)

    undecided = "Not said yet" if combatant.block.defeated else "Still fighting"
    return [*(action(fate.title(), fate) for fate in Fate), None, action(undecided, None)]


def position_action(desk: AnyDesk, who_id: int, name: str, where: str) -> Action:
    def place(text: str) -> None:
        desk.store.run(Place(who_id, text))

    ask = partial(desk.footer.ask, f"Where is {name}?", place, where)
    return Action("Position…", ask, enabled=desk.store.now.encounter is not None)


def combatant_actions(desk: AnyDesk, combatant: Combatant[Any]) -> Items:
    label = desk.store.now.running.label(combatant)
    return [
        position_action(desk, combatant.id, label, combatant.position),
        Submenu("Fate", fate_actions(desk, combatant)),
        Action("Remove from the table", partial(desk.store.run, Remove(combatant.id))),
    ]
