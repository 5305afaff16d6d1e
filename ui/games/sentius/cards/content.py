"""What a participant's card shows."""

from collections.abc import Callable
from functools import partial

from tracker.commands.counters import SetCondition
from tracker.games.sentius.commands.actions import Reload
from tracker.games.sentius.commands.attack import Attack
from tracker.games.sentius.commands.by_hand import SetActions, SetDie
from tracker.games.sentius.commands.vehicles import Control
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import in_the_fight
from tracker.games.sentius.model.creature import ConditionName, SentiusCreature, Side
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.weapons import Weapon
from tracker.model.participant import Participant
from tracker.words import shortened
from ui.games.sentius.cards.dice_in_brief import DiceInBrief
from ui.games.sentius.cards.powers import channeling_chips, power_chips
from ui.games.sentius.cards.stepping_dice import Setters, SteppingDice
from ui.games.sentius.cards.wording import facts_of
from ui.games.sentius.draft import SentiusDraft
from ui.games.sentius.menus.being import BeingMenus
from ui.games.sentius.menus.card_menus import Menus
from ui.games.sentius.menus.vehicle import VehicleMenus
from ui.paint.parts import Chip
from ui.play.card_content import CardContent
from ui.play.conditions import condition_text


def content_of(
    draft: SentiusDraft,
    who: Participant[SentiusCreature],
    coming: SentiusCreature,
    folded: bool = False,
) -> CardContent:
    is_vehicle = isinstance(who.creature, Vehicle)
    strip, actions = _vehicle_chips(draft, who) if is_vehicle else _being_chips(draft, who)
    facts = facts_of(who.creature).removeprefix("Ally · ")  # which the badge says
    return CardContent(
        facts=facts,
        extra=_dice(draft, who, coming, folded),
        badge=_badge(draft, who),
        out=not in_the_fight(who),
        conditions=(*strip, *_conditions(draft, who)),
        actions=tuple(actions),
        vital=DiceInBrief(who.label, who.creature, coming),
        brief=" · ".join(facts.split(" · ")[:2]),
    )


def weapon_chips(draft: SentiusDraft, who: Participant[Being], prefix: str) -> list[Chip]:
    return [
        _weapon_chip(draft, who, each, prefix) for each in who.creature.weapons or who.creature.arms
    ]


def _weapon_chip(draft: SentiusDraft, who: Participant[Being], weapon: Weapon, prefix: str) -> Chip:
    """An empty weapon reloads instead of firing."""
    text, tip, held = weapon.name, ", ".join(weapon.details), draft.command
    click: Callable[[], object] = partial(draft.attack, who.id, weapon.name)
    ready = in_the_fight(who)
    if weapon.counted and draft.now.house_rules.track_ammo:
        left = who.creature.shots_left(weapon)
        text, tip, ready = f"{text} ×{left}", f"{left} carried. {tip}", ready and left > 0
    elif weapon.needs_reloading and draft.now.house_rules.track_ammo:
        left = who.creature.shots_left(weapon)
        text, tip = f"{text} {left}", f"{left} of {weapon.shots} left. {tip}"
        if not left:
            click = partial(draft.run, Reload(who.id, weapon.name))
            tip = "Empty. Click to reload it."
            ready = False
    return Chip(
        text,
        click,
        dimmed=not ready,
        chosen=isinstance(held, Attack) and (held.actor, held.weapon) == (who.id, weapon.name),
        tip=tip,
        menu=partial(BeingMenus(draft, who).weapon, weapon),
        name=f"{prefix} {weapon.name}",
    )


def _dice(
    draft: SentiusDraft, who: Participant[SentiusCreature], coming: SentiusCreature, folded: bool
) -> SteppingDice:
    creature, ask, slot = who.creature, draft.ask_counter, draft.now.slot_of(who.id)
    setters = Setters(
        die=lambda pool, size: draft.run(SetDie(who.id, pool, size)),
        rating=partial(ask, f"{who.label}'s Armor Rating:", who.id, "rating"),
        penalty=partial(ask, f"{who.label}'s wound penalty:", who.id, "penalty"),
        actions=lambda left: draft.run(SetActions(who.id, left)),
    )
    actions = slot.actions if slot and in_the_fight(who) else None
    short = draft.now.house_rules.short_ladder
    return SteppingDice(who.label, creature, coming, short, actions, setters, folded)


def _badge(draft: SentiusDraft, who: Participant[SentiusCreature]) -> str:
    if who.combatant and who.combatant.fate:
        return who.combatant.fate.title()
    ally = "Ally" if who.creature.side is Side.ALLY else ""
    if isinstance(who.creature, Vehicle):
        runaway = draft.now.running.ride(who.id).moving and draft.now.driver_of(who.id) is None
        return "Wreck" if who.creature.down else "No driver" if runaway else ally
    if who.creature.down:
        return "Dying" if who.creature.condition(ConditionName.DYING) else "Dead"
    return ally


def _being_chips(
    draft: SentiusDraft, who: Participant[SentiusCreature]
) -> tuple[list[Chip], list[Chip]]:
    """The chips that a folded card keeps, and those that it hides."""
    menus, tip = BeingMenus(draft, who), "Actions, checks, hazards and conditions"
    strip = [Chip("Do", menu=menus.doings, tip=tip, name=f"What {who.label} does")]
    if ride := draft.now.ride_of(who.id):
        seat = "Driving" if ride.driver == who.id else "Aboard"
        tip = f"{seat} {draft.now.who(ride.id).label}"
        strip.append(Chip(seat, menu=menus.riding, tip=tip, name=f"{who.label} seat"))
    being = draft.now.being(who.id)
    actions = weapon_chips(draft, being, who.label) + power_chips(draft, being, who.label)
    return strip + channeling_chips(draft, being), actions


def _vehicle_chips(
    draft: SentiusDraft, who: Participant[SentiusCreature]
) -> tuple[list[Chip], list[Chip]]:
    menus, ride = VehicleMenus(draft, who), draft.now.running.ride(who.id)
    speed = ride.speed.capitalize()
    crew = ", ".join(
        draft.now.who(each).label + (" (driving)" if each == ride.driver else "")
        for each in ride.crew
    )
    control = Chip(
        "Control check",
        partial(draft.run, Control(who.id)),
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


def _conditions(draft: SentiusDraft, who: Participant[SentiusCreature]) -> list[Chip]:
    """A chip for each condition, or one that adds a condition if there are none."""
    menus = Menus(draft, who)
    order = [*ConditionName, *(each.name for each in who.creature.conditions)]
    held = sorted(who.creature.conditions, key=lambda each: order.index(each.name))
    if not held and isinstance(who.creature, Being) and who.creature.channeled_power:
        return []  # its chip has the room
    if not held:
        name, tip = f"{who.label} conditions", "None. Click to give one."
        return [Chip("Condition", menu=menus.conditions, dimmed=True, tip=tip, name=name)]
    return [
        Chip(
            condition_text(found),
            partial(draft.run, SetCondition(who.id, found.name, held=False)),
            chosen=True,
            tip=f"{found}. Click to lift it, or right-click to change it.",
            menu=partial(menus.condition, found),
            name=f"{who.label} {found.name}",
        )
        for found in held
    ]
