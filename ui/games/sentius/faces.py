"""What a fighter's card shows."""

from collections.abc import Callable
from functools import partial

from tracker.core.fighters import Fighter
from tracker.core.words import shortened
from tracker.games.sentius.blocks import Vehicle
from tracker.games.sentius.body import Body, Status
from tracker.games.sentius.campaign import in_the_fight
from tracker.games.sentius.commands.actions import Reload
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.by_hand import (
    SetActions,
    SetDie,
    SetPenalty,
    SetRating,
    SetStatus,
)
from tracker.games.sentius.commands.vehicles import Control
from tracker.games.sentius.person import Person
from tracker.games.sentius.weapons import Weapon
from ui.games.sentius.hand import Hand
from ui.games.sentius.menus import Menus
from ui.games.sentius.person_menus import PersonMenus
from ui.games.sentius.stepping_dice import Setters, SteppingDice
from ui.games.sentius.vehicle_menus import VehicleMenus
from ui.games.sentius.wording import facts_of
from ui.shell.turns.fighter_card import Face
from ui.widgets.parts import Chip


def face_of(hand: Hand, who: Fighter[Body], coming: Body, folded: bool = False) -> Face:
    is_vehicle = isinstance(who.body, Vehicle)
    strip, actions = _vehicle_chips(hand, who) if is_vehicle else _person_chips(hand, who)
    return Face(
        facts=facts_of(who.body),
        extra=_dice(hand, who, coming, folded),
        badge=_badge(hand, who),
        out=not in_the_fight(who),
        conditions=(*strip, *_conditions(hand, who)),
        actions=tuple(actions),
    )


def weapon_chips(hand: Hand, who: Fighter[Person], prefix: str) -> list[Chip]:
    return [_weapon_chip(hand, who, each, prefix) for each in who.body.weapons or who.body.arms]


def _weapon_chip(hand: Hand, who: Fighter[Person], weapon: Weapon, prefix: str) -> Chip:
    """An empty weapon reloads instead of firing."""
    text, tip, held = weapon.name, ", ".join(weapon.details), hand.held
    click: Callable[[], object] = partial(hand.attack, who.id, weapon.name)
    ready = in_the_fight(who)
    if weapon.needs_reloading and hand.now.house_rules.track_ammo:
        left = who.body.shots_left(weapon)
        text, tip = f"{text} {left}", f"{left} of {weapon.shots} left. {tip}"
        if not left:
            click, tip = partial(hand.do, Reload(who.id, weapon.name)), "Empty. Click to reload it."
            ready = False
    return Chip(
        text,
        click,
        dimmed=not ready,
        chosen=isinstance(held, Attack) and (held.actor, held.weapon) == (who.id, weapon.name),
        tip=tip,
        menu=partial(PersonMenus(hand, who).weapon, weapon),
        name=f"{prefix} {weapon.name}",
    )


def _dice(hand: Hand, who: Fighter[Body], coming: Body, folded: bool) -> SteppingDice:
    body, ask, slot = who.body, hand.table.ask_amount, hand.now.slot_of(who.id)
    setters = Setters(
        die=lambda pool, size: hand.do(SetDie(who.id, pool, size)),
        rating=partial(
            ask, f"{who.label}'s Armor Rating:", body.rating, partial(SetRating, who.id)
        ),
        penalty=partial(
            ask, f"{who.label}'s wound penalty:", body.wear.penalty, partial(SetPenalty, who.id)
        ),
        actions=lambda left: hand.do(SetActions(who.id, left)),
    )
    actions = slot.actions if slot and in_the_fight(who) else None
    short = hand.now.house_rules.short_ladder
    return SteppingDice(who.label, body, coming, short, actions, setters, folded)


def _badge(hand: Hand, who: Fighter[Body]) -> str:
    if who.copy and who.copy.fate:
        return who.copy.fate.title()
    if isinstance(who.body, Vehicle):
        runaway = hand.now.running.ride(who.id).moving and hand.now.driver_of(who.id) is None
        return "Wreck" if who.body.down else "No driver" if runaway else ""
    if who.body.down:
        return "Dying" if who.body.has(Status.DYING) else "Dead"
    return ""


def _person_chips(hand: Hand, who: Fighter[Body]) -> tuple[list[Chip], list[Chip]]:
    """Those that a folded card keeps, and those that it does not."""
    menus, tip = PersonMenus(hand, who), "Actions, checks, hazards and conditions"
    strip = [Chip("Do", menu=menus.deeds, tip=tip, name=f"What {who.label} does")]
    if ride := hand.now.ride_of(who.id):
        seat = "Driving" if ride.driver == who.id else "Aboard"
        tip = f"{seat} {hand.now.who(ride.id).label}"
        strip.append(Chip(seat, menu=menus.riding, tip=tip, name=f"{who.label} seat"))
    return strip, weapon_chips(hand, hand.now.person(who.id), who.label)


def _vehicle_chips(hand: Hand, who: Fighter[Body]) -> tuple[list[Chip], list[Chip]]:
    menus, ride = VehicleMenus(hand, who), hand.now.running.ride(who.id)
    speed = ride.speed.capitalize()
    crew = ", ".join(
        hand.now.who(each).label + (" (driving)" if each == ride.driver else "")
        for each in ride.crew
    )
    control = Chip(
        "Control check",
        partial(hand.do, Control(who.id)),
        dimmed=not ride.moving,
        tip="The driver's Drive and its handling"
        if ride.moving
        else "It is stopped, and needs none",
        name=f"{who.label} control check",
    )
    seats = Chip(
        shortened(crew, 26) or "Crew",
        menu=menus.crew,
        tip=crew or "Nobody is aboard. Click to seat someone.",
        name=f"{who.label} crew",
    )
    return [Chip(speed, menu=menus.speeds, tip=speed, name=f"{who.label} speed")], [seats, control]


def _conditions(hand: Hand, who: Fighter[Body]) -> list[Chip]:
    """With none, a chip that offers them."""
    menus = Menus(hand, who)
    held = [(status, found) for status in Status if (found := who.body.has(status))]
    if not held:
        name, tip = f"{who.label} conditions", "None. Click to give one."
        return [Chip("Condition", menu=menus.conditions, dimmed=True, tip=tip, name=name)]
    return [
        Chip(
            f"{found.name} {found.count or ''}".strip(),
            partial(hand.do, SetStatus(who.id, status, held=False)),
            chosen=True,
            tip=f"{found}. Click to lift it, or right-click to set its count.",
            menu=partial(menus.condition, status),
            name=f"{who.label} {status}",
        )
        for status, found in held
    ]
