"""What a fighter's card shows."""

from functools import partial

from msgspec.structs import replace

from tracker.core.conditions import listed_conditions
from tracker.games.ogre_dust.attributes import Attribute
from tracker.games.ogre_dust.body import Body
from tracker.games.ogre_dust.fight import Side
from tracker.games.ogre_dust.muster import Who
from tracker.games.ogre_dust.offers import uses_left
from tracker.games.ogre_dust.writing import attack_text, hook_text, protection_text, strike_text
from ui.games.ogre_dust.gauges import GaugePairs
from ui.games.ogre_dust.hand import Hand
from ui.games.ogre_dust.menus import ask_grade, ask_points, status_actions
from ui.shell.turns.fighter_card import Face, Gauge
from ui.theme import Ink
from ui.widgets.parts import Chip

_INKS = dict(zip(Attribute, (Ink.STRESS, Ink.MUTED, Ink.SELECTION, Ink.FEAR), strict=True))


def facts(body: Body) -> str:
    strike, protection = strike_text(body), protection_text(body)
    return f"Level {body.level} · Strike {strike} · Prot. {protection} · Move {body.movement}"


def _brief_facts(body: Body) -> str:
    strike, protection = f"{body.strike:+}", f"{body.protection:+}{'d' * body.protection_dice}"
    return f"L{body.level} · SB {strike} · P {protection} · Mv {body.movement}"


def _gauge(body: Body, coming: Body, attribute: Attribute) -> Gauge:
    points = body.left(attribute), body.most(attribute), coming.left(attribute)
    return Gauge(attribute.label, *points, note=f"{body.dice(attribute)}d", ink=_INKS[attribute])


def plain_face(body: Body) -> Face:
    """With nothing to click, as the library shows it."""
    return Face(
        facts(body),
        extra=GaugePairs(body.name, [_gauge(body, body, each) for each in Attribute]),
        badge=body.state,
        actions=(
            *(Chip(each.name, lambda: None, tip=attack_text(each)) for each in body.attacks),
            *(
                Chip(each.name, lambda: None, dimmed=True, tip=hook_text(each))
                for each in body.hooks
            ),
        ),
    )


def face(hand: Hand, who: Who, coming: Body) -> Face:
    absence = hand.now.absence(who)
    ally = who.copy and hand.now.side(who) is Side.PARTY
    statuses = (
        Chip(
            str(each),
            partial(ask_grade, hand, who, each.name),
            chosen=True,
            tip=f"{each}. Click to set its grade.",
            name=f"{who.label} {each.name}",
        )
        for each in who.body.statuses
    )
    adding = Chip(
        "" if who.body.statuses else "Status",
        menu=partial(status_actions, hand, who),
        dimmed=True,
        tip=f"Statuses: {listed_conditions(who.body.statuses)}. Click to give one.",
        name=f"Give {who.label} a status",
    )
    gauges = [
        replace(_gauge(who.body, coming, each), click=partial(ask_points, hand, who, each))
        for each in Attribute
    ]
    return Face(
        _brief_facts(who.body) if who.copy and hand.now.board else facts(who.body),
        extra=GaugePairs(who.label, gauges),
        badge=absence.capitalize() or who.body.state or ("Ally" if ally else ""),
        out=bool(absence),
        conditions=(*statuses, adding),
        actions=action_chips(hand, who, f"{who.label} "),
    )


def action_chips(hand: Hand, who: Who, prefix: str = "") -> tuple[Chip, ...]:
    aimed = hand.aim.what if hand.aim and hand.aim.actor_id == who.id else None
    chips = [
        Chip(each.name, partial(hand.attack, who, each), tip=attack_text(each))
        for each in who.body.attacks
    ]
    for hook in who.body.hooks:
        left = uses_left(hand.now, who, hook)
        hint = hook_text(hook) + ("" if left is None else f" ({left} left)")
        chips.append(
            Chip(
                hook.name,
                partial(hand.use, who, hook),
                dimmed=left == 0 or not hook.is_used,
                tip=hint,
            )
        )
    return tuple(replace(c, chosen=c.text == aimed, name=prefix + c.text) for c in chips)
