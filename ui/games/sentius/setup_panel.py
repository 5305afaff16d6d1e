"""The left of the tray: the deed in hand, its modifiers with their reasons, and its chances."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tracker.core.words import counted
from tracker.games.sentius.checks import Shift
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.deed import Deed
from tracker.games.sentius.commands.hazards import Fall, TakeHit, Trap
from tracker.games.sentius.commands.nerve import CheckMorale, Intimidate
from tracker.games.sentius.commands.rounds import GiveTurn, NewRound, NextTurn
from tracker.games.sentius.commands.skills import Contest
from tracker.games.sentius.hits import Blow
from tracker.games.sentius.training import Difficulty, skills_of
from tracker.games.sentius.weapons import Effect
from ui.games.sentius.hand import Hand
from ui.shell.turns.setup import Chance, Setup, headline
from ui.widgets.actions import Action, Items
from ui.widgets.charts import percent
from ui.widgets.parts import Chip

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


def setup_of(hand: Hand) -> Setup:
    if not (deed := hand.deed):
        return Setup(*_STEPS.get(type(hand.held), ("Your call", ""))) if hand.held else Setup()
    now = hand.now
    title = headline(now.who(deed.actor).label, deed.name, deed.whom(now))
    chips, note, dice = [*_options(hand, deed)], "", ""
    if check := deed.check(now):
        chips += _terms(hand, deed)
        note, dice = " · ".join(check.reasons), check.notation
    if not (chances := deed.chances(now)):
        return Setup(title, " · ".join(filter(None, (dice, note))), chips)
    told = " · ".join(f"{percent(chance)} {what}" for what, chance in chances.items())
    return Setup(title, note, chips, Chance(next(iter(chances.values())), told, dice))


def ask_distance(hand: Hand) -> None:
    def answered(units: int) -> None:
        if isinstance(hand.held, Attack):
            hand.amend(distance=max(1, units))

    held = hand.held.distance if isinstance(hand.held, Attack) else 0
    hand.table.ask_number("How many Units away?", held, answered)


def _options(hand: Hand, deed: Deed) -> Iterator[Chip]:
    match deed:
        case Attack() if deed.wielded(hand.now).ranged:
            distance = counted(deed.distance, "Unit")
            tip = f"{distance} away. Click to set it."
            yield Chip(f"{distance} (U)", partial(ask_distance, hand), tip=tip, name="Distance")
        case Fall():
            toggle = partial(hand.amend, into_water=not deed.into_water)
            tip = "Yes, which halves the Harm" if deed.into_water else "No"
            yield Chip("Into deep water", toggle, chosen=deed.into_water, tip=tip)
        case Trap() | TakeHit():
            text = ", ".join([counted(deed.blow.wounds, "wound"), *deed.blow.effects])
            yield Chip(
                text, menu=partial(_blows, hand, deed.blow), tip=text, name="Wounds and effects"
            )
        case Contest() if deed.targets and not isinstance(deed, Intimidate):
            skills = skills_of(hand.now.person(deed.target).body.skills)
            items = [Action(each.name, partial(hand.amend, against=each.name)) for each in skills]
            yield Chip(
                f"vs {deed.against}", menu=lambda: items, tip=deed.against, name="Defender's skill"
            )


def _blows(hand: Hand, blow: Blow) -> Items:
    def toggled(effect: Effect) -> Blow:
        effects = (each for each in Effect if (each in blow.effects) != (each is effect))
        return replace(blow, effects=tuple(effects))

    def item(title: str, chosen: Blow, checked: bool) -> Action:
        return Action(title, partial(hand.amend, blow=chosen), checked=checked)

    return [
        *(
            item(counted(n, "wound"), replace(blow, wounds=n), n == blow.wounds)
            for n in range(1, 10)
        ),
        None,
        *(item(each.value, toggled(each), each in blow.effects) for each in Effect),
    ]


def _terms(hand: Hand, deed: Deed) -> Iterator[Chip]:
    def chip(name: str, field: str, options: dict[str, object]) -> Chip:
        now = getattr(deed.terms, field)
        items = [
            Action(title, partial(hand.amend_terms, **{field: value}), checked=value == now)
            for title, value in options.items()
        ]
        chosen = next(title for title, value in options.items() if value == now)
        return Chip(
            chosen if now else name, menu=lambda: items, chosen=bool(now), name=name, tip=chosen
        )

    penalty = hand.now.house_rules.penalty
    difficulties = {f"{each.capitalize()} {penalty(each):+}": each for each in Difficulty}
    yield chip("Difficulty", "difficulty", {"None": None, **difficulties})
    yield chip("Modifier", "modifier", {f"{n:+}": n for n in range(6, -7, -1)})
    yield chip("Skill die", "shift", {"As it is": None, **{each.title(): each for each in Shift}})
