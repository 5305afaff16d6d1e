"""The left of the tray: the drafted roll, what it asks for, and its exact odds."""

from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from tracker.dice.operations import as_number
from tracker.dice.rolling import DiceError
from tracker.errors import RuleError
from tracker.games.custom.commands.rolling import MakeRoll
from tracker.games.custom.commands.turns import NextTurn
from tracker.games.custom.model.ruleset.rolls import Question, RollRule
from tracker.games.custom.rules.resolution import CustomResolution
from tracker.words import capitalized
from ui.games.custom.draft import CustomDraft
from ui.games.custom.menus import card_menus
from ui.paint.charts import percent
from ui.paint.parts import Chip
from ui.play.setup_panel import Chance, Setup, headline
from ui.widgets.actions import Action


def setup_of(draft: CustomDraft) -> Setup:
    roll, rule, now = draft.roll, draft.rule, draft.now
    if not (roll and rule):
        return _without_a_roll(draft)
    target = now.label(roll.target_id) if roll.target_id else "?" * (rule.target is True)
    title = headline(now.label(roll.who_id), roll.attack or rule.label, target)
    other = partial(card_menus.rolls, draft, roll.who_id)
    chips = [Chip("Change", menu=other, tip="Another roll or attack", name="Another roll")]
    if not draft.ready:
        return Setup(title, chips=chips)
    try:
        named = roll.scope(CustomResolution(now)).named
        for key, question in rule.asks.items():
            number = 0 if question.options else as_number(named[key])
            chips.append(_chip(draft, roll, question, number))
        chances = replace(roll, faces=()).odds(now) if rule.dice else []
    except (DiceError, RuleError) as error:
        return Setup(title, str(error), chips)
    if not chances:
        return Setup(title, chips=chips)
    outcomes = list(zip(rule.outcomes, chances, strict=True))
    note = " · ".join(f"{each.name} {percent(chance)}" for each, chance in outcomes if chance)
    return Setup(title, note, chips, _chance(rule, chances))


def _without_a_roll(draft: CustomDraft) -> Setup:
    """The rolls of whoever is acting are offered here, since their card may be folded."""
    now = draft.now
    if isinstance(draft.command, NextTurn):
        return Setup(
            "The next turn" if now.encounter and now.encounter.round else "The first round"
        )
    if draft.command:
        return Setup("The rules need dice")
    rolls = draft.at_hand(draft.acting_id) if draft.acting_id else []
    titled = ((each.title(now), each) for each in rolls)
    return Setup(chips=[Chip(t, partial(draft.aim, roll), name=f"Roll {t}") for t, roll in titled])


def _chance(rule: RollRule, chances: list[Fraction]) -> Chance:
    """Of the outcomes that are good or mixed, or else of the first."""
    hoped = [i for i, each in enumerate(rule.outcomes) if each.tone in ("good", "mixed")] or [0]
    share = sum((chances[each] for each in hoped), Fraction(0))
    better = " or better" * (len(hoped) > 1)
    return Chance(share, percent(share), rule.outcomes[hoped[-1]].name + better)


def _chip(draft: CustomDraft, roll: MakeRoll, question: Question, number: int) -> Chip:
    answering = partial(draft.answer, question.key)
    if not question.options:
        ask = partial(draft.ask_answer, question.label, answering)
        return Chip(f"{question.label} {number}", ask, tip="Click to set it.", name=question.label)
    fields, picked = draft.now.rules.fields, roll.picked(question)

    def title(option: str) -> str:
        labelled = question.fields and option in fields
        return fields[option].label if labelled else capitalized(option)

    actions = [
        Action(title(e), partial(answering, e), checked=e == picked) for e in question.options
    ]
    return Chip(title(picked), menu=lambda: actions, tip=question.label, name=question.label)
