"""The left of the tray: the deed in hand, its modifiers with their reasons, and its chances."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tracker.core.words import counted
from tracker.games.sentius.checks import Check, Shift
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.deed import Deed
from tracker.games.sentius.commands.hazards import Fall, TakeHit, Trap
from tracker.games.sentius.commands.nerve import CheckMorale, Intimidate
from tracker.games.sentius.commands.rounds import GiveTurn, NewRound, NextTurn
from tracker.games.sentius.commands.skills import Contest
from tracker.games.sentius.hits import Blow
from tracker.games.sentius.training import Difficulty, skills_of
from tracker.games.sentius.weapons import Effect
from ui import theme
from ui.games.sentius.hand import Hand
from ui.theme import Ink
from ui.widgets import parts
from ui.widgets.actions import Action, Items
from ui.widgets.charts import percent
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch

_GAP = 4
_BAR = 64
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


def draw_setup(hand: Hand, sketch: Sketch) -> None:
    title, deed = QRectF(0, 0, sketch.width, 24), hand.deed
    if hand.table.chain.barred:
        tip = "Does it anyway, and says so in the log"
        overrule = Chip("Overrule (O)", hand.overrule, chosen=True, tip=tip, name="Overrule")
        title.setRight(sketch.width - overrule.width - 6)
        parts.chip(sketch, QRectF(title.right() + 6, 0, overrule.width, 24), overrule)
    if deed is None:
        heading, advice = "Nothing in hand", _what_next(hand)
        if hand.held:
            heading, advice = _STEPS.get(type(hand.held), ("Your call", ""))
        sketch.text(title, heading, theme.STRONG, Ink.TEXT if hand.held else Ink.MUTED)
        sketch.paragraph(QRectF(0, 29, sketch.width, 0), advice, theme.SMALL, Ink.MUTED)
        return
    subject, check = deed.subject(hand.now), deed.check(hand.now)
    sketch.text(title, subject, theme.STRONG)
    sketch.spot(title, "In hand", tip=subject)
    _draw_options(sketch, [*_options(hand, deed), *(_terms(hand, deed) if check else ())])
    if check:
        _draw_check(sketch, check)
    _draw_chances(sketch, deed.chances(hand.now))


def _what_next(hand: Hand) -> str:
    now = hand.now
    if not now.party and not now.combatants:
        return "Make a character, or add adversaries, and their dice come here."
    if not now.encounter:
        return 'Use "Do" on a card to make a check, treat a wound or repair armor.'
    if now.encounter.won:
        return "Treat the wounded if you like, and then end the encounter."
    if not (slot := now.encounter.acting):
        return f"N {'moves the fight on' if now.round else 'rolls initiative'}."
    left = f"{now.who(slot.id).label} has {counted(slot.actions, 'action')} left"
    if not slot.actions:
        return f"{left}. N ends the turn."
    return f"{left}. A attacks, M offers all else, and N ends the turn."


def _draw_options(sketch: Sketch, options: list[Chip]) -> None:
    """On one line, however they must be squeezed."""
    wanted, left = sum(each.width + _GAP for each in options), 0.0
    for option in options:
        pitch = (option.width + _GAP) * min(1, (sketch.width + _GAP) / wanted)
        parts.chip(sketch, QRectF(left, 27, pitch - _GAP, 24), option)
        left += pitch


def _draw_check(sketch: Sketch, check: Check) -> None:
    line = QRectF(0, 56, sketch.width, 18)
    used = sketch.text(line, check.notation, theme.STRONG, Ink.SELECTION)
    reasons = " · ".join(check.reasons)
    sketch.paragraph(line.adjusted(used + 9, 1, 0, 0), reasons, theme.SMALL, Ink.MUTED, 2)
    sketch.spot(line.adjusted(0, 0, 0, 16), "Modifiers", tip="\n".join(check.reasons))


def _draw_chances(sketch: Sketch, chances: dict[str, Fraction]) -> None:
    if not chances:
        return
    line = QRectF(0, 92, sketch.width, 20)
    told = [f"{percent(chance)} {what}" for what, chance in chances.items()]
    sketch.spot(QRectF(line), "Chances", tip="\n".join(told))
    foremost = next(iter(chances.values()))
    bar = QRectF(0, line.top() + 6, _BAR, 8)
    parts.gauge(
        sketch, bar, foremost.numerator, foremost.numerator, foremost.denominator, Ink.SELECTION
    )
    line = line.adjusted(_BAR + 9, 0, 0, 0)
    for what, chance in chances.items():
        line = line.adjusted(sketch.text(line, percent(chance), theme.STRONG) + 4, 0, 0, 0)
        line = line.adjusted(sketch.text(line, what, ink=Ink.MUTED) + 12, 0, 0, 0)


def ask_distance(hand: Hand) -> None:
    def answered(units: int) -> None:
        if isinstance(hand.held, Attack):
            hand.amend(distance=max(1, units))

    hand.ask("How many Units away?", answered)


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
