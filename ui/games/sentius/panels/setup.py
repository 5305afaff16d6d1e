"""The left of the tray: the drafted action, its modifiers with their reasons, and its chances."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.base import SentiusAction
from tracker.games.sentius.commands.casting import Cast, Channel
from tracker.games.sentius.commands.hazards import Fall, TakeHit, Trap
from tracker.games.sentius.commands.nerve import CheckMorale, Intimidate
from tracker.games.sentius.commands.rounds import GiveTurn, NewRound, NextTurn
from tracker.games.sentius.commands.skills import Contest
from tracker.games.sentius.model.training import Difficulty, skills_of
from tracker.games.sentius.model.weapons import Effect
from tracker.games.sentius.rules.checks import Shift
from tracker.games.sentius.rules.hits import Blow
from tracker.games.sentius.rules.ranges import Source
from tracker.model.grid import square_named
from tracker.words import counted, listed
from ui.games.sentius.draft import SentiusDraft
from ui.keymap import ActionId
from ui.paint.charts import percent
from ui.paint.parts import Chip
from ui.play.setup_panel import Chance, Setup, headline
from ui.widgets.actions import Action, Items, Submenu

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
    if not (action := draft.action):
        return (
            Setup(*_STEPS.get(type(draft.command), ("Ready to apply", "")))
            if draft.command
            else Setup()
        )
    now = draft.now
    title = headline(now.who(action.actor).label, action.name, action.whom(now))
    chips, note, dice = [*_options(draft, action)], "", ""
    if check := action.check(now):
        terms = [*_terms(draft, action)]
        chips += [_gathered(terms)] if len(chips) > 1 else terms
        note, dice = " · ".join(check.reasons), check.notation
    if isinstance(action, Cast | Channel):
        note = " · ".join(filter(None, (note, *action.used(now).details[1:])))
    if not (chances := action.chances(now)):
        return Setup(title, " · ".join(filter(None, (dice, note))), chips)
    told = " · ".join(f"{percent(chance)} {what}" for what, chance in chances.items())
    return Setup(title, note, chips, Chance(next(iter(chances.values())), told, dice))


def ask_distance(draft: SentiusDraft) -> None:
    def answered(units: int) -> None:
        if draft.ranged:
            draft.change(distance=max(1, units))

    held = draft.ranged.range(draft.now).units if draft.ranged else 0
    draft.ask_number("How many Units away?", held, answered)


def _distance(draft: SentiusDraft, action: Attack | Cast) -> Chip:
    """One that is only assumed says so, since range and darkness then count for nothing."""
    distance = action.range(draft.now)
    units, assumed = counted(distance.units, "Unit"), distance.source is Source.ASSUMED
    return Chip(
        ActionId.DISTANCE.hint(units + "?" * assumed),
        partial(ask_distance, draft),
        chosen=assumed and draft.now.surroundings.sight() is not None,
        tip=f"{units} away, {distance.source.value}. Click to set it.",
        name="Distance",
    )


def _blast(draft: SentiusDraft, attack: Attack) -> Chip:
    """Lists those whom the map puts in the blast, so that the GM can leave some out."""
    now = draft.now

    def sparing(who: int) -> Action:
        spared = tuple(sorted({*attack.spared} ^ {who}))
        return Action(
            now.label(who), partial(draft.change, spared=spared), checked=who not in attack.spared
        )

    def aim_at(name: str) -> None:
        square = square_named(name.strip())
        if not (square and now.map and square in now.map.ground):
            draft.context.store.refuse("Name a square of the map, such as C4.")
        else:
            draft.aim_at_square(square)

    asking = partial(draft.context.footer.ask, "At which square?", aim_at)
    items = [*map(sparing, attack.in_radius(now)), None, Action("Aim at a square…", asking)]
    caught = attack.affected(now)
    return Chip(
        f"Catches {len(caught)}" if caught else "Blast",
        menu=lambda: items,
        tip=listed(map(now.label, caught)) or "Nobody is in it",
        name="Blast",
    )


def _options(draft: SentiusDraft, action: SentiusAction) -> Iterator[Chip]:
    if draft.ranged:
        yield _distance(draft, draft.ranged)
    match action:
        case Attack() if draft.now.map and action.wielded(draft.now).area:
            yield _blast(draft, action)
        case Fall():
            toggle = partial(draft.change, into_water=not action.into_water)
            tip = "Yes, which halves the Harm" if action.into_water else "No"
            yield Chip("Into deep water", toggle, chosen=action.into_water, tip=tip)
        case Trap() | TakeHit():
            text = ", ".join([counted(action.blow.wounds, "wound"), *action.blow.effects])
            yield Chip(
                text, menu=partial(_blows, draft, action.blow), tip=text, name="Wounds and effects"
            )
        case Contest() if action.targets and not isinstance(action, Intimidate):
            skills = skills_of(draft.now.being(action.target).creature.skills)
            items = [Action(each.name, partial(draft.change, against=each.name)) for each in skills]
            yield Chip(
                f"vs {action.against}",
                menu=lambda: items,
                tip=action.against,
                name="Defender's skill",
            )


def _blows(draft: SentiusDraft, blow: Blow) -> Items:
    def toggled(effect: Effect) -> Blow:
        effects = (each for each in Effect if (each in blow.effects) != (each is effect))
        return replace(blow, effects=tuple(effects))

    def item(title: str, chosen: Blow, checked: bool) -> Action:
        return Action(title, partial(draft.change, blow=chosen), checked=checked)

    return [
        *(
            item(counted(n, "wound"), replace(blow, wounds=n), n == blow.wounds)
            for n in range(1, 10)
        ),
        None,
        *(item(each.value, toggled(each), each in blow.effects) for each in Effect),
    ]


def _gathered(terms: list[Chip]) -> Chip:
    """One chip in place of the three, where there is no room for them."""
    menus = [Submenu(each.name, each.menu()) for each in terms if each.menu]
    chosen = ", ".join(each.text for each in terms if each.chosen)
    tip = chosen or "No difficulty, modifier or change of die"
    return Chip(chosen or "Terms", menu=lambda: menus, chosen=bool(chosen), tip=tip, name="Terms")


def _terms(draft: SentiusDraft, action: SentiusAction) -> Iterator[Chip]:
    def chip(name: str, field: str, now: object, options: dict[str, object]) -> Chip:
        items = [
            Action(title, partial(draft.change_terms, **{field: value}), checked=value == now)
            for title, value in options.items()
        ]
        chosen = next(title for title, value in options.items() if value == now)
        return Chip(
            chosen if now else name, menu=lambda: items, chosen=bool(now), name=name, tip=chosen
        )

    penalty = draft.now.house_rules.penalty
    difficulties = {f"{each.capitalize()} {penalty(each):+}": each for each in Difficulty}
    shifts, terms = {each.title(): each for each in Shift}, action.terms
    yield chip("Difficulty", "difficulty", terms.difficulty, {"None": None, **difficulties})
    yield chip("Modifier", "modifier", terms.modifier, {f"{n:+}": n for n in range(6, -7, -1)})
    yield chip("Skill die", "shift", terms.shift, {"As it is": None, **shifts})
