"""The line that says whose turn it is, and who comes or may be picked next."""

import math
from collections.abc import Collection, Iterator

from PySide6.QtCore import QRectF

from tracker.engine.public_view import PublicTurns, TurnState
from ui.display.fitting import LEADING, Unit, first_fitting, write
from ui.display.names import run_together, short_name, unbroken
from ui.display.parts import rounded
from ui.paint.sketch import CENTER, Sketch
from ui.theme import Ink

_NAME_WIDTHS = (14, 8, 5, 3.5)
"""In units. Names are shortened before any is left out."""


def turns(
    shown: PublicTurns, party: Collection[str], width: float, unit: Unit, lines: int, caption: bool
) -> Sketch:
    """`party` has the characters' names. With `caption`, it begins with the round."""
    acting = short_name(
        shown.acting, unit.type(bold=True), width / 5, (), shown.acting not in party
    )
    lists = _lists_of_the_waiting(shown, party, unit, lines)
    layouts = (_layout(shown, acting, each, width, unit, lines, caption) for each in lists)
    return first_fitting(layouts, math.inf)


def _lists_of_the_waiting(
    shown: PublicTurns, party: Collection[str], unit: Unit, lines: int
) -> Iterator[str]:
    """Ever shorter."""
    waiting = shown.choices or [name for name, turn in shown.order if turn is TurnState.WAITING]
    everyone, style = run_together(waiting), unit.type()
    names = [name for name, _ in everyone]
    for widest in _NAME_WIDTHS if len(everyone) <= 20 * lines else ():
        labels = (
            f"{short_name(name, style, unit(widest), names, name not in party)} {numbers}"
            for name, numbers in everyone
        )
        yield "\N{NO-BREAK SPACE}· ".join(unbroken(each.strip()) for each in labels)
    yield "anyone who has not acted" if shown.choices else " · ".join(waiting[:40])


def _layout(
    shown: PublicTurns,
    acting: str,
    waiting: str,
    width: float,
    unit: Unit,
    lines: int,
    caption: bool,
) -> Sketch:
    sketch, style, bold = Sketch(width), unit.type(), unit.type(bold=True)
    line = QRectF(0, unit(0.15), width, unit(LEADING))
    if caption:
        words = short_name(shown.caption, bold, width / 3)
        line.setLeft(sketch.text(line, words, bold) + unit(0.9))
    if shown.acting:
        words = f"{acting}’s turn"
        badge = QRectF(line.left(), 0, bold.width(words) + unit(1.2), line.height() + unit(0.3))
        sketch.shape(rounded(badge, badge.height() / 2), Ink.SELECTION)
        sketch.text(badge, words, bold, Ink.INK, CENTER)
        line.setLeft(badge.right() + unit(0.9))
    area = QRectF(line.left(), line.top(), line.width(), 0)
    if waiting:
        lead = "Pick next" if shown.choices else "Then" if shown.acting else "To act"
        area.setLeft(area.left() + sketch.text(line, lead, style, Ink.MUTED) + unit(0.6))
        write(sketch, area, waiting, style, most_lines=lines)
    sketch.height = max(area.top(), line.bottom()) + unit(0.15)
    return sketch
