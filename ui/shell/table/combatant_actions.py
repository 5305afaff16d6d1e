"""What can be done to a copy on the table, in any game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tracker.core.commands.combatants import Remove, SetFate, SetHidden, SetPublicName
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


def secrecy_actions(desk: AnyDesk, copies: Sequence[Combatant[Any]]) -> Items:
    """For one copy, or for all that share a card."""
    ids, block = tuple(each.id for each in copies), copies[0].block

    def rename(name: str) -> None:
        desk.store.run(SetPublicName(ids, name))

    whom = " them all" if len(copies) > 1 else ""
    hidden = any(each.hidden for each in copies)
    ask = partial(desk.footer.ask, f"The players know {block.name} as:", rename, block.public_name)
    masked = any(each.block.public_name for each in copies)
    return [
        Action(("Reveal" if hidden else "Hide") + whom, partial(toggle_hidden, desk, copies)),
        Action("Public name…", ask),
        Action("Reveal the true name", partial(rename, ""), enabled=masked),
    ]


def toggle_hidden(desk: AnyDesk, copies: Sequence[Combatant[Any]]) -> None:
    hiding = not any(each.hidden for each in copies)
    desk.store.run(SetHidden(tuple(each.id for each in copies if each.hidden != hiding), hiding))


def combatant_actions(desk: AnyDesk, combatant: Combatant[Any]) -> Items:
    label = desk.store.now.running.label(combatant)
    return [
        *secrecy_actions(desk, [combatant]),
        None,
        position_action(desk, combatant.id, label, combatant.position),
        Submenu("Fate", fate_actions(desk, combatant)),
        Action("Remove from the table", partial(desk.store.run, Remove(combatant.id))),
    ]
