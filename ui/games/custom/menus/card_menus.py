"""All that can be done to one participant."""

from functools import partial

from tracker.commands.counters import SetCondition
from tracker.games.custom.commands.by_hand import Heal, SetDefeat
from tracker.games.custom.commands.rolling import MakeRoll
from tracker.games.custom.commands.turns import NextTurn, SetInitiative
from tracker.games.custom.model.creature import DEAD
from tracker.games.custom.model.ruleset.ruleset import Order, of_side
from tracker.model.condition import Condition
from tracker.model.value import find
from ui.games.custom.draft import CustomDraft
from ui.play.conditions import condition_actions, held_actions
from ui.widgets.actions import Action, Items, Submenu


def menu(draft: CustomDraft, who_id: int) -> Items:
    now = draft.now
    creature, label = now.creature(who_id), now.label(who_id)
    counters = [
        Action(f"{each.label} ({each.reading})…", partial(draft.ask_to_set, who_id, each.key))
        for each in creature.meters
    ]
    healing = partial(draft.ask_amount, f"Healing for {label}:", 0, partial(Heal, who_id))
    back, harmable = bool(creature.defeat), bool(now.rules.harm.path)
    return [
        Submenu("Roll", rolls(draft, who_id)),
        Action("Hurt…", partial(draft.ask_harm, who_id), enabled=harmable),
        Action("Heal…", healing, enabled=harmable),
        Submenu("Set", counters),
        Submenu("Conditions", conditions(draft, who_id)),
        *_turn_actions(draft, who_id),
        Action(
            "Back in the fight" if back else "Dead",
            partial(draft.run, SetDefeat(who_id, "" if back else DEAD)),
        ),
        Action("Read…", partial(read, draft, who_id)),
    ]


def rolls(draft: CustomDraft, who_id: int) -> Items:
    def title(roll: MakeRoll) -> str:
        return ": ".join(filter(None, (draft.now.rules.rolls[roll.roll].label, roll.attack)))

    return [Action(title(each), partial(draft.aim, each)) for each in draft.choices(who_id)]


def conditions(draft: CustomDraft, who_id: int) -> Items:
    creature, actions = draft.now.creature(who_id), []
    for rule in of_side(draft.now.rules.conditions, creature.side):
        held = creature.condition(rule.label) is not None
        toggle = SetCondition(who_id, rule.label, not held, rule.first_count)
        actions.append(Action(rule.label, partial(draft.run, toggle), checked=held))
    listed = {each.title.casefold() for each in actions}
    shared = condition_actions(draft.context, [who_id])
    others = (e for e in shared if isinstance(e, Action) and e.title.casefold() not in listed)
    return [*actions, None, *others]


def held_condition(draft: CustomDraft, who_id: int, held: Condition) -> Items:
    def counted(count: int) -> SetCondition:
        return SetCondition(who_id, held.name, count > 0, count)

    recount = partial(draft.ask_amount, f"{held.name}, level or rounds:", held.count or 0, counted)
    return [*held_actions(draft.context, (who_id,), held), Action("Level or rounds…", recount)]


def read(draft: CustomDraft, who_id: int) -> None:
    from ui.games.custom.cards.profile import ReadingSheet

    now = draft.now
    draft.context.drawer.open(ReadingSheet(now.label(who_id), now, now.creature(who_id)))


def _turn_actions(draft: CustomDraft, who_id: int) -> Items:
    now, order = draft.now, draft.now.rules.turns.order
    if order is Order.NONE or not now.encounter:
        return []
    actions = [Action("Give them the turn", partial(draft.run, NextTurn(who_id)))]
    if order.is_rolled and (turn := find(now.encounter.turns, who_id)):
        question, setting = f"Initiative of {now.label(who_id)}:", partial(SetInitiative, who_id)
        ask = partial(draft.ask_amount, question, turn.initiative or 0, setting)
        actions.append(Action("Initiative…", ask))
    return actions
