"""The mark on a card that says what the players see of it, and hides or reveals it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from tracker.engine.public_view import PublicCombatant
from ui import theme
from ui.paint import parts, shapes
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink

_WIDEST = 210


def _seen_as(combatant: PublicCombatant | None, true_name: str) -> str:
    if combatant is None:
        return "Hidden"
    state = "a bar" if combatant.harm is not None else "" if combatant.out else combatant.state
    alias = f"“{combatant.label}”" if combatant.name != true_name else ""
    return " · ".join(filter(None, [alias, state]))


def seen_mark(
    sketch: Sketch,
    line: QRectF,
    name: str,
    seen: PublicCombatant | None,
    true_name: str,
    toggle: Callable[[], object],
    fogged: bool = False,
    worded: bool = True,
) -> float:
    """Draws the mark at the right of `line`, and returns its left edge."""
    text, hidden = "Under fog" if fogged else _seen_as(seen, true_name), seen is None
    ink = Ink.HOPE if hidden else Ink.MUTED
    shape = shapes.closed_eye if hidden else shapes.eye
    eye = parts.icon(sketch, line.right() - parts.ICON, line.center().y(), shape, ink)
    width = min(_WIDEST, line.width() / 2)
    words = QRectF(eye.left() - width, line.top(), width, line.height())
    left = eye.left() - sketch.text(words, text * worded, theme.SMALL, ink, RIGHT) - 5
    hint = "The players cannot see it." if hidden else f"The players see {text or 'it'}."
    verb = "Reveal" if hidden and not fogged else "Hide"
    area = QRectF(left, eye.top() + 1, eye.right() - left, eye.height() - 2)
    sketch.region(area, f"{verb} {name}", toggle, tip=f"{hint} Click to {verb.lower()} it.")
    return left
