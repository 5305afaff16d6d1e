"""The menu actions for a combatant that every game has."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tracker.commands.combatants import (
    RemoveCombatant,
    SetFate,
    SetFates,
    SetHidden,
    SetMajor,
    SetPublicName,
)
from tracker.commands.encounters import SetPosition
from tracker.engine.public_view import PublicCombatant
from tracker.model.encounter import Combatant, Fate
from ui.context.game_context import AnyContext
from ui.pictures.actions import combatant_portrait_actions
from ui.play.conditions import condition_actions
from ui.widgets.actions import Action, Items, Submenu


def fate_actions(context: AnyContext, combatant: Combatant[Any]) -> Items:
    def action(title: str, fate: Fate | None) -> Action:
        run = partial(context.store.try_apply, SetFate(combatant.id, fate))
        return Action(title, run, checked=combatant.fate is fate)

    undecided = "Not said yet" if combatant.block.defeated else "Still fighting"
    return [*(action(fate.title(), fate) for fate in Fate), None, action(undecided, None)]


def position_action(context: AnyContext, participant_id: int, name: str, where: str) -> Action:
    def place(text: str) -> None:
        context.store.try_apply(SetPosition(participant_id, text))

    ask = partial(context.footer.ask, f"Where is {name}?", place, where)
    return Action("Position…", ask, enabled=context.store.now.encounter is not None)


def secrecy_actions(context: AnyContext, combatants: Sequence[Combatant[Any]]) -> Items:
    """For one combatant, or for all that share a card."""
    ids, block = tuple(each.id for each in combatants), combatants[0].block

    def rename(name: str) -> None:
        context.store.try_apply(SetPublicName(ids, name))

    whom = " them all" if len(combatants) > 1 else ""
    hidden = any(each.hidden for each in combatants)
    ask = partial(
        context.footer.ask, f"The players know {block.name} as:", rename, block.public_name
    )
    masked = any(each.block.public_name for each in combatants)
    return [
        Action(
            ("Reveal" if hidden else "Hide") + whom, partial(toggle_hidden, context, combatants)
        ),
        Action("Public name…", ask),
        Action("Reveal the true name", partial(rename, ""), enabled=masked),
        *combatant_portrait_actions(context, combatants[0]),
    ]


def toggle_hidden(context: AnyContext, combatants: Sequence[Combatant[Any]]) -> None:
    hiding = not any(each.hidden for each in combatants)
    context.store.try_apply(
        SetHidden(tuple(each.id for each in combatants if each.hidden != hiding), hiding)
    )


def kind_actions(context: AnyContext, combatants: Sequence[Combatant[Any]]) -> Items:
    """What can be done to several at once."""
    ids = tuple(each.id for each in combatants)
    fates: dict[str, Fate | None] = {**{each.title(): each for each in Fate}, "Not said": None}
    setting = [
        Action(title, partial(context.store.try_apply, SetFates(ids, fate)))
        for title, fate in fates.items()
    ]
    return [
        *secrecy_actions(context, combatants),
        Submenu("Conditions of them all", condition_actions(context, ids)),
        Submenu("Fate of them all", setting),
    ]


def combatant_actions(
    context: AnyContext, combatant: Combatant[Any], seen: PublicCombatant
) -> Items:
    """`seen` is what the players see of it, or will once it is revealed."""
    resize = partial(context.store.try_apply, SetMajor(combatant.id, not seen.major))
    label = context.store.now.running.label(combatant)
    name = combatant.block.name
    kind = [each for each in context.store.now.combatants if each.block.name == name]
    return [
        *([Submenu(f"Every {name}", kind_actions(context, kind))] if len(kind) > 1 else []),
        *secrecy_actions(context, [combatant]),
        Action("Large on the TV", resize, checked=seen.major),
        None,
        position_action(context, combatant.id, label, combatant.position),
        Submenu("Fate", fate_actions(context, combatant)),
        Action(
            "Remove from the table", partial(context.store.try_apply, RemoveCombatant(combatant.id))
        ),
    ]
