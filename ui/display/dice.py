"""Dice on the players' screen: those that were thrown, and those that are to be."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from tracker.engine.public_view import PublicDie, WantedDice
from ui.display.fitting import LEADING, Unit, next_line, write
from ui.display.names import short_name
from ui.paint.die_shapes import die_face, die_outline
from ui.paint.sketch import CENTER, Sketch
from ui.theme import TONES, Ink

_MOST_DRAWN = 12
"""Of a handful. Its notation gives the count."""
_MOST_SIDE_BY_SIDE = 3
_FATE_FACES = {-1: "–", 1: "+"}


def draw_thrown(
    sketch: Sketch, area: QRectF, dice: Sequence[PublicDie], unit: Unit, size: float
) -> None:
    """From the top of `area`, which is moved down past them. A sum is a bare figure."""
    if not dice:
        return
    label, sums = unit.type(bold=True), not any(each.sides for each in dice)
    named = max(label.width(each.label) for each in dice) + unit(1)
    pitch = min(max(unit(3), unit(7.4 * size), named), area.width() / len(dice))
    side = min(unit(max(2.5, 6.2 * size)), pitch * 0.86)
    row = next_line(area, side * (0.8 if sums else 1.04))
    under = next_line(area, unit(LEADING) if any(each.label for each in dice) else 0)
    for place, die in enumerate(dice):
        middle, ink = row.center().x() + (place - (len(dice) - 1) / 2) * pitch, TONES[die.tone]
        cell, digits = QRectF(middle - side / 2, row.top(), side, side), len(str(die.value))
        if die.sides:
            face = _FATE_FACES.get(die.value, "") if die.fudge else str(die.value)
            _draw_die(sketch, cell, die.sides, face, ink, unit)
        else:
            figure = unit.type(
                max(1, min(side * 0.7, pitch * 1.3 / digits) / unit.pixels), bold=True
            )
            cell = QRectF(middle - pitch / 2, row.top(), pitch, row.height())
            sketch.text(cell, str(die.value), figure, ink, CENTER)
        cell = QRectF(middle - pitch / 2, under.top(), pitch, under.height())
        name = short_name(die.label, label, pitch - unit(0.3))
        sketch.text(cell, name, label, Ink.MUTED if sums else ink, CENTER)


def draw_wanted(
    sketch: Sketch, area: QRectF, dice: Sequence[WantedDice], unit: Unit, size: float
) -> None:
    """Side by side while they are few, and otherwise a line each."""
    if not dice:
        return
    width = min(area.width() / len(dice), unit(max(7, 8.5 * size)) if dice[1:] else area.width())
    crowded = any(unit.type().width(each.purpose) > 1.7 * width for each in dice)
    if len(dice) > _MOST_SIDE_BY_SIDE or width < unit(4.5) or crowded:
        for each in dice:
            write(
                sketch,
                area,
                f"{each.purpose} {each.notation}",
                unit.type(max(1, 1.4 * size)),
                align=CENTER,
            )
        return
    left, bottom = area.center().x() - width * len(dice) / 2, area.top()
    for place, each in enumerate(dice):
        column = QRectF(left + place * width, area.top(), width, 0)
        _draw_handful(sketch, column, each, unit, size)
        bottom = max(bottom, column.top())
    area.moveTop(bottom)


def _draw_handful(sketch: Sketch, area: QRectF, dice: WantedDice, unit: Unit, size: float) -> None:
    """A single die has its size written on it, and several have their notation under them."""
    ink, count = TONES[dice.tone], min(dice.count, _MOST_DRAWN)
    pitch = min(
        unit(max(3.6, 6.4 * size) if count == 1 else max(1.5, 3 * size)), area.width() / count
    )
    row, side = next_line(area, pitch), pitch * 0.86
    for place in range(count):
        left = row.center().x() + (place - count / 2) * pitch + (pitch - side) / 2
        cell = QRectF(left, row.top() + (pitch - side) / 2, side, side)
        _draw_die(sketch, cell, dice.sides, dice.notation if count == 1 else "", ink, unit)
    if count > 1:
        write(
            sketch, area, dice.notation, unit.type(max(1.3, 2.6 * size), bold=True), ink, 1, CENTER
        )
    write(sketch, area, dice.purpose, unit.type(max(1, 1.15 * size), bold=True), ink, 3, CENTER)


def _draw_die(sketch: Sketch, cell: QRectF, sides: int, text: str, ink: Ink, unit: Unit) -> None:
    """A thick edge in its own colour rounds its corners."""
    edge = cell.width() / 7
    inside = cell.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2) if sides != 6 else cell
    sketch.shape(die_outline(sides, inside), ink, ink, thickness=edge)
    share = (0.36 if sides == 4 else 0.46) * min(1, 2.3 / max(1, len(text)))
    if text in _FATE_FACES.values():  # a sign is much smaller than a digit
        share *= 2
    figure = unit.type(max(1, cell.width() * share / unit.pixels), bold=True)
    sketch.text(die_face(sides, inside).adjusted(-edge, 0, edge, 0), text, figure, Ink.INK, CENTER)
