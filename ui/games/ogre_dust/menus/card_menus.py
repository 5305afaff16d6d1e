"""A participant's menu, and the questions that its items ask."""

from functools import partial

from tracker.games.ogre_dust.commands.by_hand import Hurt, SetGrade, SetSide
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.commands.leaving import Leave
from tracker.games.ogre_dust.commands.moving import Walk
from tracker.games.ogre_dust.commands.turns import Pass, Pick
from tracker.games.ogre_dust.formats.reading.clauses import read_harm
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.encounter import Side, Way
from tracker.games.ogre_dust.model.roster import OgreParticipant
from ui.games.ogre_dust.draft import Aim, OgreDraft
from ui.play.conditions import condition_actions
from ui.widgets.actions import Action, Items, Submenu

_WAYS = {
    Way.FLED: "Flee",
    Way.SURRENDERED: "Surrender",
    Way.DISARMED: "Drop their weapons",
    Way.HIDING: "Go into hiding",
}


def menu(draft: OgreDraft, who: OgreParticipant) -> Items:
    now, run = draft.now, draft.run
    tests = [Submenu(each.label, _test_actions(draft, who, each)) for each in Attribute]
    leaving = [Action(title, partial(run, Leave(who.id, way))) for way, title in _WAYS.items()]
    back = Action("Come back", partial(run, Leave(who.id, None)), enabled=bool(now.absence(who)))
    items: Items = [
        Action("Act next", partial(run, Pick(who.id)), enabled=bool(now.order)),
        Action("Pass", partial(run, Pass(who.id)), enabled=bool(now.order)),
        Action("Move", partial(move, draft, who), enabled=bool(now.encounter)),
        Submenu("Test", tests),
        Action("Take damage…", partial(_ask_damage, draft, who)),
        Submenu("Status", status_actions(draft, who)),
        Submenu("Leave the fight", [*leaving, None, back] if now.encounter else []),
    ]
    if not who.combatant:
        return items
    side = now.side(who)
    turning = partial(run, SetSide(who.id, side.other))
    return [*items, Action("Fights for the party", turning, checked=side is Side.PARTY)]


def move(draft: OgreDraft, who: OgreParticipant) -> None:
    if draft.now.map:
        draft.select(who.id)
        draft.context.focus_page()  # so that the arrows go to the map, not to a card
        draft.context.footer.prompt("Drag the token, click a square, or use the arrow keys.")
    else:
        draft.run(Walk(who.id))


def _test_actions(draft: OgreDraft, who: OgreParticipant, attribute: Attribute) -> Items:
    def against(theirs: Attribute) -> None:
        what = f"{attribute.label} against {theirs.label}"
        draft.take_aim(Aim(who.id, what, lambda other: Contest(who.id, attribute, (other, theirs))))

    dice = partial(
        draft.ask_amount, "Against how many dice?", 0, partial(Contest, who.id, attribute)
    )
    return [
        Action("Against a number of dice…", dice),
        *(Action(f"Against someone's {each.label}", partial(against, each)) for each in Attribute),
    ]


def status_actions(draft: OgreDraft, who: OgreParticipant) -> Items:
    names = (each.name for each in draft.now.definitions.statuses)
    own = [Action(name, partial(ask_grade, draft, who, name)) for name in names]
    return [*own, None, *condition_actions(draft.context, [who.id])]


def ask_grade(draft: OgreDraft, who: OgreParticipant, status: str) -> None:
    question = f"{who.label}'s {status} (0 lifts it):"
    draft.ask_amount(question, who.creature.grade(status), partial(SetGrade, who.id, status))


def ask_points(draft: OgreDraft, who: OgreParticipant, attribute: Attribute) -> None:
    draft.ask_counter(f"{who.label}'s {attribute.label}:", who.id, attribute)


def _ask_damage(draft: OgreDraft, who: OgreParticipant) -> None:
    def answer(text: str) -> None:
        if harm := read_harm(text):
            draft.run(Hurt(who.id, harm))
        else:
            draft.context.footer.refuse("Type the points and their attribute, such as 12M.")

    draft.context.footer.ask(f"Damage to {who.label}, such as 12M:", answer)
