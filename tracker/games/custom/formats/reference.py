"""The rules reference, made from the ruleset so that it is never out of date."""

from tracker.formats.markdown_writing import blocks, inline, prose, table
from tracker.games.custom.formats.outline import Lasts
from tracker.games.custom.model.ruleset.rolls import RollRule
from tracker.games.custom.model.ruleset.ruleset import Order, Ruleset
from tracker.games.custom.model.ruleset.sheet import ConditionRule, Ends
from tracker.words import counted

_ORDERS = {
    Order.NONE: "There are no turns. Anyone may roll at any time.",
    Order.ROLLED_ONCE: "Everyone rolls initiative once, and the highest goes first.",
    Order.ROLLED_EACH_ROUND: "Everyone rolls initiative each round, and the highest goes first.",
    Order.SIDES: "All of one side act, in any order, and then all of the other.",
    Order.NOMINATED: "Whoever has just acted names who goes next.",
}


def reference(rules: Ruleset) -> str:
    conditions = ((c.label, c.reminder, _lasts(c)) for c in rules.conditions.values())
    initiative = f"The roll is {inline(rules.turns.roll.text)}." if rules.turns.roll else ""
    sections = {
        "Conditions": table(("Condition", "Reminder", "Lasts"), conditions),
        "Harm": _harm(rules),
        "Turns": blocks(_ORDERS[rules.turns.order], initiative),
        **{f"Roll: {inline(each.label)}": _roll(each) for each in rules.rolls.values()},
    }
    made = (blocks(f"## {title}", text) for title, text in sections.items() if text)
    return blocks(f"# {inline(rules.name)}", prose(rules.credit), rules.notes.strip(), *made)


def _lasts(condition: ConditionRule) -> str:
    if condition.ends is Ends.ROUNDS:
        return f"For {counted(condition.rounds, 'round')}"
    return Lasts[condition.ends.name].value


def _harm(rules: Ruleset) -> str:
    labels = {key: each.label for key, each in (rules.counters | rules.slots).items()}
    if not (path := [inline(labels[key]) for key in rules.harm.path]):
        return "Nothing takes harm by itself. Click a counter to set it."
    if rules.harm.chosen:
        return f"The player shares harm among these: {', '.join(path)}."
    return f"Harm goes to {', then '.join(path)}."


def _roll(roll: RollRule) -> str:
    steps = ((key, each.text) for key, each in (roll.dice | roll.let).items())
    outcomes = ((each.name, each.when or "otherwise") for each in roll.outcomes)
    return blocks(table(("Name", "Is"), steps), table(("Outcome", "When"), outcomes))
