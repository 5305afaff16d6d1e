"""What a fighter's card shows, and what its menu offers."""

from dataclasses import replace
from functools import partial

from tracker.games.ogre_dust.attributes import Attribute
from tracker.games.ogre_dust.body import Body
from tracker.games.ogre_dust.campaign import Who
from tracker.games.ogre_dust.commands.by_hand import Hurt, SetGrade, SetPoints, SetSide
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.commands.leaving import Leave
from tracker.games.ogre_dust.commands.moving import Walk
from tracker.games.ogre_dust.commands.turns import Pass, Pick
from tracker.games.ogre_dust.fight import Side, Way
from tracker.games.ogre_dust.offers import uses_left
from tracker.games.ogre_dust.reading.clauses import read_harm
from tracker.games.ogre_dust.writing import attack_text, hook_text, protection_text, strike_text
from ui.games.ogre_dust.gauges import GaugePairs
from ui.games.ogre_dust.hand import Aim, Hand
from ui.shell.turns.fighter_card import Face, Gauge
from ui.theme import Ink
from ui.widgets.actions import Action, Items, Submenu
from ui.widgets.parts import Chip

_INKS = dict(zip(Attribute, (Ink.STRESS, Ink.MUTED, Ink.SELECTION, Ink.FEAR), strict=True))
_WAYS = {
    Way.FLED: "Flee",
    Way.SURRENDERED: "Surrender",
    Way.DISARMED: "Drop their weapons",
    Way.HIDING: "Go into hiding",
}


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
            partial(_ask_grade, hand, who, each.name),
            chosen=True,
            tip="Click to set its grade.",
            name=f"{who.label} {each.name}",
        )
        for each in who.body.statuses
    )
    adding = Chip(
        "" if who.body.statuses else "Status",
        menu=partial(_status_actions, hand, who),
        dimmed=True,
        name=f"{who.label} status",
    )
    gauges = [
        replace(_gauge(who.body, coming, each), click=partial(_ask_points, hand, who, each))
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


def menu(hand: Hand, who: Who) -> Items:
    now, run = hand.now, hand.table.run
    tests = [Submenu(each.label, _test_actions(hand, who, each)) for each in Attribute]
    leaving = [Action(title, partial(run, Leave(who.id, way))) for way, title in _WAYS.items()]
    back = Action("Come back", partial(run, Leave(who.id, None)), enabled=bool(now.absence(who)))
    items: Items = [
        Action("Act next", partial(run, Pick(who.id)), enabled=bool(now.order)),
        Action("Pass", partial(run, Pass(who.id)), enabled=bool(now.order)),
        Action("Move", partial(move, hand, who), enabled=bool(now.encounter)),
        Submenu("Test", tests),
        Action("Take damage…", partial(_ask_damage, hand, who)),
        Submenu("Status", _status_actions(hand, who)),
        Submenu("Leave the fight", [*leaving, None, back] if now.encounter else []),
    ]
    if not who.copy:
        return items
    side = now.side(who)
    turning = partial(run, SetSide(who.id, side.other))
    return [*items, Action("Fights for the party", turning, checked=side is Side.PARTY)]


def move(hand: Hand, who: Who) -> None:
    if hand.now.board:
        hand.select(who.id)
        hand.table.desk.footer.prompt("Drag the token, click a square, or use the arrow keys.")
    else:
        hand.table.run(Walk(who.id))


def _test_actions(hand: Hand, who: Who, attribute: Attribute) -> Items:
    def against(theirs: Attribute) -> None:
        what = f"{attribute.label} against {theirs.label}"
        hand.take_aim(Aim(who.id, what, lambda other: Contest(who.id, attribute, (other, theirs))))

    dice = partial(
        hand.table.ask_amount, "Against how many dice?", 0, partial(Contest, who.id, attribute)
    )
    return [
        Action("Against a number of dice…", dice),
        *(Action(f"Against someone's {each.label}", partial(against, each)) for each in Attribute),
    ]


def _status_actions(hand: Hand, who: Who) -> Items:
    names = (each.name for each in hand.now.lore.statuses)
    return [Action(name, partial(_ask_grade, hand, who, name)) for name in names]


def _ask_grade(hand: Hand, who: Who, status: str) -> None:
    question = f"{who.label}'s {status} (0 lifts it):"
    hand.table.ask_amount(question, who.body.grade(status), partial(SetGrade, who.id, status))


def _ask_points(hand: Hand, who: Who, attribute: Attribute) -> None:
    question, setting = f"{who.label}'s {attribute.label}:", partial(SetPoints, who.id, attribute)
    hand.table.ask_amount(question, who.body.left(attribute), setting)


def _ask_damage(hand: Hand, who: Who) -> None:
    def answer(text: str) -> None:
        if harm := read_harm(text):
            hand.table.run(Hurt(who.id, harm))
        else:
            hand.table.desk.footer.refuse("Type the points and their attribute, such as 12M.")

    hand.table.desk.footer.ask(f"Damage to {who.label}, such as 12M:", answer)
