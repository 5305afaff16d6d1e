"""What a fighter's card shows."""

from functools import partial

from tracker.core.fighters import Fighter
from tracker.core.value import find
from tracker.games.sentius.blocks import Vehicle
from tracker.games.sentius.body import Body, Side, Status
from tracker.games.sentius.campaign import in_the_fight
from tracker.games.sentius.commands.actions import Reload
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
from tracker.games.sentius.writing import traits_of
from ui.games.sentius.hand import Hand
from ui.games.sentius.menus import Menus
from ui.games.sentius.stepping_dice import Setters, SteppingDice
from ui.shell.turns.fighter_card import Face
from ui.widgets.parts import Chip


def face_of(hand: Hand, who: Fighter[Body], coming: Body, folded: bool = False) -> Face:
    body, menus, ask = who.body, Menus(hand, who), hand.table.ask_amount
    slot = find(hand.now.encounter.order, who.id) if hand.now.encounter else None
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
    return Face(
        facts=facts_of(body),
        extra=SteppingDice(who.label, body, coming, short, actions, setters, folded),
        badge=_badge(who),
        out=not in_the_fight(who),
        conditions=(
            Chip("+", menu=menus.conditions, tip="Conditions", name=f"{who.label} conditions"),
            *_seating(hand, who, menus),
            *_conditions(hand, who),
        ),
        actions=_actions(hand, who, menus),
    )


def facts_of(body: Body) -> str:
    if isinstance(body, Vehicle):
        facts = [f"Defense {body.defense}", f"Handling {body.handling:+}"]
    else:
        assert isinstance(body, Person)
        melee, ranged = body.defense_against(ranged=False), body.defense_against(ranged=True)
        facts = [f"Melee {melee}", f"Ranged {ranged}", f"Pace {body.pace}"]
    traits = traits_of(body) if body.side is not Side.PLAYER else []
    return " · ".join(["Ally"] * (body.side is Side.ALLY) + facts + traits)


def weapon_chips(hand: Hand, who: Fighter[Person], prefix: str) -> list[Chip]:
    """An empty weapon reloads instead of firing."""

    def chip(weapon: Weapon) -> Chip:
        counting = weapon.needs_reloading and hand.now.house_rules.track_ammo
        left = who.body.shots_left(weapon)
        empty = counting and not left
        return Chip(
            f"{weapon.name} {left}" if counting else weapon.name,
            partial(hand.do, Reload(who.id, weapon.name))
            if empty
            else partial(hand.attack, who.id, weapon.name),
            dimmed=empty or not in_the_fight(who),
            tip="Empty. Click to reload it." if empty else ", ".join(weapon.details),
            menu=partial(Menus(hand, who).weapon, weapon),
            name=f"{prefix} {weapon.name}",
        )

    return [chip(each) for each in who.body.weapons or who.body.arms]


def _actions(hand: Hand, who: Fighter[Body], menus: Menus) -> tuple[Chip, ...]:
    if isinstance(who.body, Person):
        return (
            *weapon_chips(hand, hand.now.person(who.id), who.label),
            Chip(
                "Do", menu=menus.deeds, tip="Actions, checks and hazards", name=f"{who.label} does"
            ),
        )
    speed = hand.now.running.ride(who.id).speed
    return (
        Chip(speed.capitalize(), menu=menus.speeds, name=f"{who.label} speed"),
        Chip("Crew", menu=menus.crew, name=f"{who.label} crew"),
        Chip("Control check", partial(hand.do, Control(who.id)), name=f"{who.label} control"),
    )


def _badge(who: Fighter[Body]) -> str:
    if who.copy and who.copy.fate:
        return who.copy.fate.title()
    if not who.body.down:
        return ""
    return (
        "Wreck"
        if isinstance(who.body, Vehicle)
        else "Dying"
        if who.body.has(Status.DYING)
        else "Dead"
    )


def _seating(hand: Hand, who: Fighter[Body], menus: Menus) -> list[Chip]:
    if isinstance(who.body, Vehicle):
        ride = hand.now.running.ride(who.id)
        crew = (
            hand.now.who(each).label + " (driving)" * (each == ride.driver) for each in ride.crew
        )
        return [Chip(", ".join(crew), menu=menus.crew, dimmed=True)] if ride.crew else []
    if not (aboard := hand.now.ride_of(who.id)):
        return []
    seat, tip = "Driving" if aboard.driver == who.id else "Aboard", hand.now.who(aboard.id).label
    return [Chip(seat, menu=menus.riding, tip=tip, name=f"{who.label} seat")]


def _conditions(hand: Hand, who: Fighter[Body]) -> list[Chip]:
    held = ((status, who.body.has(status)) for status in Status)
    return [
        Chip(
            f"{found.name} {found.count or ''}".strip(),
            partial(hand.do, SetStatus(who.id, status, held=False)),
            chosen=True,
            tip=f"{found}. Click to lift it, or right-click to set its count.",
            menu=partial(Menus(hand, who).condition, status),
            name=f"{who.label} {status}",
        )
        for status, found in held
        if found
    ]
