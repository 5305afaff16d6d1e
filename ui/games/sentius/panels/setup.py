"""The left of the tray: the deed in hand, its modifiers with their reasons, and its chances."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.base import SentiusAction
from tracker.games.sentius.commands.hazards import Fall, TakeHit, Trap
from tracker.games.sentius.commands.nerve import CheckMorale, Intimidate
from tracker.games.sentius.commands.rounds import GiveTurn, NewRound, NextTurn
from tracker.games.sentius.commands.skills import Contest
from tracker.games.sentius.model.training import Difficulty, skills_of
from tracker.games.sentius.model.weapons import Effect
from tracker.games.sentius.rules.checks import Shift
from tracker.games.sentius.rules.hits import Blow
from tracker.words import counted
from ui.games.sentius.draft import SentiusDraft
from ui.paint.charts import percent
from ui.paint.parts import Chip
from ui.play.setup_panel import Chance, Setup, headline
from ui.widgets.actions import Action, Items

_BETWEEN_TURNS = (
    "Between turns",
    "Fire, drowning, fear and driving are settled as a turn begins or ends.",
)
_STEPS: dict[type, tuple[str, str]] = {
    NewRound: (
        "Initiative",
        "Type each face alone, as it is called. The bonuses are added for you.",
    ),
    CheckMorale: ("Morale", "Each rolls the Grit die alone, and flees on a low face."),
    NextTurn: _BETWEEN_TURNS,
    GiveTurn: _BETWEEN_TURNS,
}


def setup_of(draft: SentiusDraft) -> Setup:
    if not (deed := draft.deed):
        return Setup(*_STEPS.get(type(draft.held), ("Your call", ""))) if draft.held else Setup()
    now = draft.now
    title = headline(now.who(deed.actor).label, deed.name, deed.whom(now))
    chips, note, dice = [*_options(draft, deed)], "", ""
    if check := deed.check(now):
        chips += _terms(draft, deed)
        note, dice = " · ".join(check.reasons), check.notation
    if not (chances := deed.chances(now)):
        return Setup(title, " · ".join(filter(None, (dice, note))), chips)
    told = " · ".join(f"{percent(chance)} {what}" for what, chance in chances.items())
    return Setup(title, note, chips, Chance(next(iter(chances.values())), told, dice))


def ask_distance(draft: SentiusDraft) -> None:
    def answered(units: int) -> None:
        if isinstance(draft.held, Attack):
            draft.amend(distance=max(1, units))

    held = draft.held.distance if isinstance(draft.held, Attack) else 0
    draft.table.ask_number("How many Units away?", held, answered)


def _options(draft: SentiusDraft, deed: SentiusAction) -> Iterator[Chip]:
    match deed:
        case Attack() if deed.wielded(draft.now).ranged:
            distance = counted(deed.distance, "Unit")
            tip = f"{distance} away. Click to set it."
            yield Chip(f"{distance} (U)", partial(ask_distance, draft), tip=tip, name="Distance")
        case Fall():
            toggle = partial(draft.amend, into_water=not deed.into_water)
            tip = "Yes, which halves the Harm" if deed.into_water else "No"
            yield Chip("Into deep water", toggle, chosen=deed.into_water, tip=tip)
        case Trap() | TakeHit():
            text = ", ".join([counted(deed.blow.wounds, "wound"), *deed.blow.effects])
            yield Chip(
                text, menu=partial(_blows, draft, deed.blow), tip=text, name="Wounds and effects"
            )
        case Contest() if deed.targets and not isinstance(deed, Intimidate):
            skills = skills_of(draft.now.person(deed.target).creature.skills)
            items = [Action(each.name, partial(draft.amend, against=each.name)) for each in skills]
            yield Chip(
                f"vs {deed.against}", menu=lambda: items, tip=deed.against, name="Defender's skill"
            )


def _blows(draft: SentiusDraft, blow: Blow) -> Items:
    def toggled(effect: Effect) -> Blow:
        effects = (each for each in Effect if (each in blow.effects) != (each is effect))
        return replace(blow, effects=tuple(effects))

    def item(title: str, chosen: Blow, checked: bool) -> Action:
        return Action(title, partial(draft.amend, blow=chosen), checked=checked)

    return [
        *(
            item(counted(n, "wound"), replace(blow, wounds=n), n == blow.wounds)
            for n in range(1, 10)
        ),
        None,
        *(item(each.value, toggled(each), each in blow.effects) for each in Effect),
    ]


def _terms(draft: SentiusDraft, deed: SentiusAction) -> Iterator[Chip]:
    def chip(name: str, field: str, options: dict[str, object]) -> Chip:
        now = getattr(deed.terms, field)
        items = [
            Action(title, partial(draft.amend_terms, **{field: value}), checked=value == now)
            for title, value in options.items()
        ]
        chosen = next(title for title, value in options.items() if value == now)
        return Chip(
            chosen if now else name, menu=lambda: items, chosen=bool(now), name=name, tip=chosen
        )

    penalty = draft.now.house_rules.penalty
    difficulties = {f"{each.capitalize()} {penalty(each):+}": each for each in Difficulty}
    yield chip("Difficulty", "difficulty", {"None": None, **difficulties})
    yield chip("Modifier", "modifier", {f"{n:+}": n for n in range(6, -7, -1)})
    yield chip("Skill die", "shift", {"As it is": None, **{each.title(): each for each in Shift}})
