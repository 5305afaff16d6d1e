"""What a fighter's menu offers, and the questions that some of it asks."""

from functools import partial

from tracker.games.ogre_dust.attributes import Attribute
from tracker.games.ogre_dust.commands.by_hand import Hurt, SetGrade, SetPoints, SetSide
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.commands.leaving import Leave
from tracker.games.ogre_dust.commands.moving import Walk
from tracker.games.ogre_dust.commands.turns import Pass, Pick
from tracker.games.ogre_dust.fight import Side, Way
from tracker.games.ogre_dust.muster import Who
from tracker.games.ogre_dust.reading.clauses import read_harm
from ui.games.ogre_dust.hand import Aim, Hand
from ui.widgets.actions import Action, Items, Submenu

_WAYS = {
    Way.FLED: "Flee",
    Way.SURRENDERED: "Surrender",
    Way.DISARMED: "Drop their weapons",
    Way.HIDING: "Go into hiding",
}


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
        Submenu("Status", status_actions(hand, who)),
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
        hand.table.desk.footer.left.emit()  # so that the arrows go to the map, not to a card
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


def status_actions(hand: Hand, who: Who) -> Items:
    names = (each.name for each in hand.now.lore.statuses)
    return [Action(name, partial(ask_grade, hand, who, name)) for name in names]


def ask_grade(hand: Hand, who: Who, status: str) -> None:
    question = f"{who.label}'s {status} (0 lifts it):"
    hand.table.ask_amount(question, who.body.grade(status), partial(SetGrade, who.id, status))


def ask_points(hand: Hand, who: Who, attribute: Attribute) -> None:
    question, setting = f"{who.label}'s {attribute.label}:", partial(SetPoints, who.id, attribute)
    hand.table.ask_amount(question, who.body.left(attribute), setting)


def _ask_damage(hand: Hand, who: Who) -> None:
    def answer(text: str) -> None:
        if harm := read_harm(text):
            hand.table.run(Hurt(who.id, harm))
        else:
            hand.table.desk.footer.refuse("Type the points and their attribute, such as 12M.")

    hand.table.desk.footer.ask(f"Damage to {who.label}, such as 12M:", answer)
