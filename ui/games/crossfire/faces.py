"""What a card shows of a character or a monster."""

from collections.abc import Callable
from functools import partial

from tracker.core.fighters import Fighter
from tracker.games.crossfire import wording
from tracker.games.crossfire.campaign import Anyone
from tracker.games.crossfire.character import Character
from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.commands.restoring import BringBack
from ui.games.crossfire.details import Details
from ui.games.crossfire.menus import Menus
from ui.shell.turns.fighter_card import Face, Gauge
from ui.theme import Ink
from ui.widgets.parts import Chip


def face_of(
    who: Fighter[Anyone],
    coming: Anyone,
    menus: Menus,
    take_up: Callable[[int, int], object],
    in_hand: UseAttack | None = None,
    brief: bool = False,
) -> Face:
    body = who.body
    out = body.out if isinstance(body, Character) else bool(who.copy and not who.copy.standing)
    held = in_hand.place if in_hand and in_hand.actor_id == who.id else None
    attacks = tuple(
        Chip(
            f"{each.name} · {wording.figures(body, each)}" if who.copy else each.name,
            partial(take_up, who.id, place),
            dimmed=out or each.shots == 0,
            chosen=place == held,
            tip=f"{wording.attack_line(body, each)}\n{each.skill.capitalize()}",
            name=f"{who.label} {each.name}",
        )
        for place, each in enumerate(body.attacks)
    )
    if isinstance(body, Character):
        facts = wording.facts(body, with_wc=True)
        dying = isinstance(coming, Character) and coming.out and not body.out
        details = Details(
            who.label,
            body,
            attacks,
            partial(menus.ask_stat, body),
            partial(menus.experience, body),
            partial(menus.inventory, body),
            brief,
        )
    else:
        facts, dying = wording.facts(body), False
        details = Details(who.label, body, attacks)
    ink = Ink.FAINT if out else Ink.SELECTION
    hp = Gauge(
        "hp", body.hp, body.most_hp, 0 if dying else coming.hp, partial(menus.ask_hp, who), ink=ink
    )
    return Face(facts, (hp,), details, _badge(who), out, _conditions(who, menus))


def _badge(who: Fighter[Anyone]) -> str:
    body = who.body
    if isinstance(body, Character):
        return "Dead" * body.out
    if who.copy and who.copy.fate:
        return who.copy.fate.title()
    if body.defeated:
        return "Vanished" if body.vanished else "Dead"
    return "Wants to flee" * body.wants_to_flee


def _conditions(who: Fighter[Anyone], menus: Menus) -> tuple[Chip, ...]:
    body = who.body
    if not isinstance(body, Character):
        return (_crediting(who, menus),) if body.unclaimed else _held(who, menus)
    lost = ", ".join(f"{each} −{body.lost.count(each)}" for each in dict.fromkeys(body.lost))
    offer = partial(menus.restoring, body)
    restoring = Chip("Restore", menu=offer, tip=lost, name=f"Restore {who.label}")
    back = partial(menus.run, BringBack(who.id))
    hint = "Dead. They return at full hit points, free of conditions."
    returning = Chip("Bring back", back, tip=hint, name=f"Bring back {who.label}")
    state = (returning,) if body.out else _held(who, menus)
    return (*state, restoring) if body.lost else state


def _held(who: Fighter[Anyone], menus: Menus) -> tuple[Chip, ...]:
    if not who.body.conditions:
        offer, hint = partial(menus.afflictions, who), "None. Click to give one."
        return (Chip("Condition", menu=offer, dimmed=True, tip=hint, name=f"Afflict {who.label}"),)
    return tuple(
        Chip(
            str(each),
            menu=partial(menus.condition, who, each),
            chosen=True,
            tip=wording.meaning(each),
            name=f"{who.label} {each.name}",
        )
        for each in who.body.conditions
    )


def _crediting(who: Fighter[Anyone], menus: Menus) -> Chip:
    return Chip(
        "Credit the kill",
        menu=partial(menus.killers, who),
        tip=f"Nobody has had its {who.body.worth:,} exp yet.",
        name=f"Credit the kill of {who.label}",
    )
