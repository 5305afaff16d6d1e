"""The lines under the heading: the public clocks, and whose turn it is."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from tracker.engine.public_view import PublicCounter, PublicTurns, TurnState
from ui.display.fitting import Unit, draw_pool
from ui.paint import parts
from ui.paint.sketch import CENTER, Sketch
from ui.theme import Ink

_MOST_CLOCKS = 4


def clocks(shown: Sequence[PublicCounter], width: float, unit: Unit) -> Sketch:
    sketch, style = Sketch(width, unit(2) if shown else 0), unit.type(1.1)
    more = len(shown) - _MOST_CLOCKS
    if more > 0:
        tail = QRectF(width - unit(5), 0, unit(5), unit(1.7))
        sketch.text(tail, f"+{more} more", unit.type(), Ink.MUTED)
        width = tail.left()
    share, left = width / max(2, min(len(shown), _MOST_CLOCKS)), 0.0
    for clock in shown[:_MOST_CLOCKS]:
        count = f"{clock.value} left"
        as_tokens = style.width(clock.name) + unit(1.1) * clock.most + unit(2) <= share
        tally = unit(1.1) * clock.most if as_tokens else style.width(count)
        left += sketch.text(QRectF(left, 0, share - tally - unit(2), unit(1.7)), clock.name, style)
        area = QRectF(left + unit(0.5), 0, tally, unit(1.7))
        if as_tokens:
            draw_pool(sketch, area.adjusted(0, unit(0.43), 0, -unit(0.42)), clock)
        else:
            sketch.text(area, count, style, Ink.STRESS)
        left = area.right() + unit(1.5)
    return sketch


def turns(shown: PublicTurns | None, width: float, unit: Unit) -> Sketch:
    """If the turns do not all fit, finished ones are dropped first."""
    sketch, style, height = Sketch(width), unit.type(), unit(1.8)
    if shown is None:
        return sketch
    sketch.height = height + unit(0.3)
    bold = unit.type(bold=True)
    left = sketch.text(QRectF(0, 0, width / 3, height), shown.caption, bold) + unit(1)
    order = list(shown.order)
    if sum(style.width(name) + unit(1.5) for name, _ in order) > width - left:
        order = [
            each
            for turn in (TurnState.ACTING, TurnState.WAITING)
            for each in order
            if each[1] is turn
        ]
    for place, (name, turn) in enumerate(order):
        cell = QRectF(left, 0, min(style.width(name) + unit(1.2), width / 3), height)
        if cell.right() > width - (unit(5) if place < len(order) - 1 else 0):
            sketch.text(
                QRectF(left, 0, unit(5), height), f"+{len(order) - place} more", style, Ink.MUTED
            )
            break
        if turn is TurnState.ACTING:
            parts.highlight(sketch, cell)
        elif turn is TurnState.WAITING:
            sketch.box(cell, Ink.CARD)
        sketch.text(
            cell.adjusted(2, 0, -2, 0),
            name,
            style,
            Ink.FAINT if turn is TurnState.DONE else Ink.TEXT,
            CENTER,
        )
        left = cell.right() + unit(0.3)
    return sketch
