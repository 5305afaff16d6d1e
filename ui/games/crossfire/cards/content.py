"""What a card shows of a character or a monster."""

from collections.abc import Callable
from functools import partial

from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.commands.restoring import BringBack
from tracker.games.crossfire.formats import wording
from tracker.games.crossfire.model.campaign import Anyone
from tracker.games.crossfire.model.character import Character
from tracker.model.participant import Participant
from ui.games.crossfire.cards.details import Details
from ui.games.crossfire.menus.card_menus import Menus
from ui.paint.parts import Chip
from ui.play.card_content import CardContent
from ui.play.conditions import condition_text
from ui.play.gauges import Gauge
from ui.theme import Ink


def content_of(
    who: Participant[Anyone],
    coming: Anyone,
    menus: Menus,
    take_up: Callable[[int, int], object],
    drafted: UseAttack | None = None,
    brief: bool = False,
) -> CardContent:
    creature = who.creature
    out = (
        creature.out
        if isinstance(creature, Character)
        else bool(who.combatant and not who.combatant.standing)
    )
    held = drafted.place if drafted and drafted.actor_id == who.id else None
    attacks = tuple(
        Chip(
            f"{wording.with_chance(each)} · {wording.figures(creature, each)}"
            if who.combatant
            else each.name,
            partial(take_up, who.id, place),
            dimmed=out or each.shots == 0,
            chosen=place == held,
            tip=f"{wording.attack_line(creature, each)}\n{each.skill.capitalize()}",
            name=f"{who.label} {each.name}",
        )
        for place, each in enumerate(creature.attacks)
    )
    if isinstance(creature, Character):
        facts = wording.facts(creature, with_wc=True)
        dying = isinstance(coming, Character) and coming.out and not creature.out
        details = Details(
            who.label,
            creature,
            attacks,
            partial(menus.ask_stat, creature),
            partial(menus.experience, creature),
            partial(menus.inventory, creature),
            brief,
        )
    else:
        facts, dying = wording.facts(creature), False
        details = Details(who.label, creature, attacks)
    ink = Ink.FAINT if out else Ink.SELECTION
    hp = Gauge(
        creature.counters()["hp"],
        0 if dying else coming.hp,
        partial(menus.ask_hp, who),
        ink=ink,
    )
    owed = _owed(who, menus)
    return CardContent(
        facts,
        (hp,),
        details,
        _badge(who),
        out,
        () if owed and who.combatant else _conditions(who, menus),
        brief=f"AC {creature.present_ac}",
        owed=owed,
    )


def _badge(who: Participant[Anyone]) -> str:
    creature = who.creature
    if isinstance(creature, Character):
        return "Dead" * creature.out
    if who.combatant and who.combatant.fate:
        return who.combatant.fate.title()
    if creature.defeated:
        return "Vanished" if creature.vanished else "Dead"
    return "Wants to flee" * creature.wants_to_flee


def _owed(who: Participant[Anyone], menus: Menus) -> tuple[Chip, ...]:
    creature = who.creature
    if not isinstance(creature, Character):
        return (_crediting(who, menus),) if creature.unclaimed else ()
    back = partial(menus.run, BringBack(who.id))
    hint = "Dead. They return at full hit points, free of conditions."
    returning = Chip("Bring back", back, tip=hint, name=f"Bring back {who.label}")
    return (returning,) if creature.out else ()


def _conditions(who: Participant[Anyone], menus: Menus) -> tuple[Chip, ...]:
    creature = who.creature
    if not isinstance(creature, Character):
        return _condition_chips(who, menus)
    lost = ", ".join(
        f"{each} −{creature.lost.count(each)}" for each in dict.fromkeys(creature.lost)
    )
    offer = partial(menus.restoring, creature)
    restoring = Chip("Restore", menu=offer, tip=lost, name=f"Restore {who.label}")
    state = _owed(who, menus) or _condition_chips(who, menus)
    return (*state, restoring) if creature.lost else state


def _condition_chips(who: Participant[Anyone], menus: Menus) -> tuple[Chip, ...]:
    if not who.creature.conditions:
        offer, hint = partial(menus.afflictions, who), "None. Click to give one."
        return (Chip("Condition", menu=offer, dimmed=True, tip=hint, name=f"Afflict {who.label}"),)
    return tuple(
        Chip(
            condition_text(each),
            menu=partial(menus.condition, who, each),
            chosen=True,
            tip=wording.meaning(each),
            name=f"{who.label} {each.name}",
        )
        for each in who.creature.conditions
    )


def _crediting(who: Participant[Anyone], menus: Menus) -> Chip:
    return Chip(
        "Credit the kill",
        menu=partial(menus.killers, who),
        tip=f"Nobody has had its {who.creature.worth:,} exp yet.",
        name=f"Credit the kill of {who.label}",
    )
