"""Giving, counting and lifting conditions from a card, in any game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from tracker.commands.conditions import SetConditions
from tracker.errors import RuleError
from tracker.model.condition import Condition
from tracker.words import capitalized, listed
from ui.context.game_context import AnyContext
from ui.paint import parts
from ui.paint.sketch import Sketch
from ui.theme import Ink
from ui.widgets.actions import Action, Items, Submenu

_OFFERED = 12
_PILL_ROW = 21


def condition_text(held: Condition) -> str:
    return f"{capitalized(held.name)} {held.count or ''}".strip() + (" (secret)" * held.secret)


def condition_actions(context: AnyContext, ids: Sequence[int]) -> Items:
    """For one participant or several: those that they hold, those used before, and a new one."""
    now, ids = context.store.now, tuple(ids)
    held = {each.name: each for one in ids for each in now.creature(one).conditions}
    used = [name for name in now.conditions_used if name not in held][:_OFFERED]
    question = f"A condition for {listed(map(now.label, ids), most=2)}, and any count:"

    def give(secret: bool, text: str) -> None:
        try:
            if text.strip():
                context.store.apply_or_raise(SetConditions.typed(ids, text, secret=secret))
        except RuleError as refusal:
            context.store.refuse(str(refusal))

    return [
        *(Submenu(condition_text(e), held_actions(context, ids, e)) for e in held.values()),
        *(Action(e, partial(context.store.try_apply, SetConditions(ids, e))) for e in used),
        Action("New condition…", partial(context.footer.ask, question, partial(give, False))),
        Action("New secret condition…", partial(context.footer.ask, question, partial(give, True))),
    ]


def held_actions(context: AnyContext, ids: tuple[int, ...], held: Condition) -> Items:
    bearers = tuple(each for each in ids if context.store.now.creature(each).condition(held.name))

    def action(title: str, command: SetConditions, checked: bool | None = None) -> Action:
        return Action(title, partial(context.store.try_apply, command), checked=checked)

    command = partial(SetConditions, bearers, held.name)
    left = (held.count or 0) - 1
    return [
        action("Lift it", command(held=False)),
        *([action(f"Count down to {left}", command(count=left))] if left > 0 else []),
        action("Secret", command(secret=not held.secret), held.secret),
    ]


def draw_conditions(
    sketch: Sketch,
    area: QRectF,
    context: AnyContext,
    owner: tuple[int, str],
    conditions: Sequence[Condition],
) -> float:
    """Flows a pill for each from the top of `area`. `owner` is an id and a label."""
    left, top = area.left(), area.top()
    for held in conditions:
        text = condition_text(held)
        width = min(parts.pill_width(text), area.width())
        if left + width > area.right():
            left, top = area.left(), top + _PILL_ROW
        ink = Ink.MUTED if held.secret else Ink.STRESS
        pill = parts.pill(sketch, left + width, top + 9, text, ink, area.width())
        menu = partial(held_actions, context, owner[:1], held)
        sketch.region(pill, f"{owner[1]} {held.name}", menu=menu, tip=text)
        left += width + 4
    return top + _PILL_ROW - area.top() if conditions else 0
