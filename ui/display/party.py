"""The party along the foot of the screen, in as much detail as there is room for."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QRectF

from tracker.engine.public_view import PublicCharacter, PublicRow
from ui.display.fitting import Unit, column_width, draw_pool, first_fitting, grid
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink


class _Detail(Enum):
    ALL = auto()
    TROUBLED = auto()
    COUNTS = auto()
    NAMES = auto()


@lru_cache(maxsize=2)  # most actions change only one part of the screen
def party_row(
    party: Sequence[PublicCharacter], width: float, height: float, units: Sequence[Unit]
) -> Sketch:
    return first_fitting(_layouts(party, width, units), height) if party else Sketch(width)


def _layouts(
    party: Sequence[PublicCharacter], width: float, units: Sequence[Unit]
) -> Iterator[Sketch]:
    for unit in units:
        for detail in _Detail:
            for rows in 1, 2, 3:
                columns = max(math.ceil(len(party) / rows), 3)
                card_width = column_width(width, columns, unit(0.7))
                narrowest = unit(13 if detail in (_Detail.ALL, _Detail.TROUBLED) else 9)
                if card_width >= narrowest and (rows == 1 or len(party) > 3):
                    cards = [_card(character, card_width, unit, detail) for character in party]
                    yield grid(cards, columns, width, unit(0.7))
    crowd = Sketch(width)
    names = " · ".join(character.name for character in party)
    crowd.height = crowd.paragraph(QRectF(0, 0, width, 0), names, units[-1].type(), most_lines=8)
    yield crowd


def _card(character: PublicCharacter, width: float, unit: Unit, detail: _Detail) -> Sketch:
    sketch = Sketch(width)
    area = QRectF(unit(0.8), unit(0.5), width - unit(1.6), 0)
    area.translate(0, _head(sketch, area, character, unit, roomy=detail is _Detail.ALL))
    figures = [
        *(PublicRow(str(e.value), e.name) for e in (*character.gauges, *character.supplies)),
        *(PublicRow(each.figure, each.name) for each in character.ladders),
        *(PublicRow("", each) for each in character.tags),
    ]
    rows = [row for row in (*figures, *character.rows) if detail is _Detail.ALL or row.trouble]
    if detail is _Detail.COUNTS or (detail is _Detail.TROUBLED and not rows):
        area.translate(0, sketch.paragraph(area, character.summary, unit.type(), Ink.MUTED, 2))
    elif detail is not _Detail.NAMES:
        for row in rows[:20]:  # more than this fits on no screen
            area.translate(0, _row(sketch, area, row, unit))
    sketch.height = area.top() + unit(0.6)
    return sketch


def _head(
    sketch: Sketch, area: QRectF, character: PublicCharacter, unit: Unit, roomy: bool
) -> float:
    """The badge and the pool share the name's line if they can, and go under it if not."""
    small = unit.type()
    pool = unit(1.15) * character.pool.most if character.pool else 0
    badge = small.width(character.badge) + unit(0.6) if character.badge else 0
    for size in (1.5, 1.2) if roomy else (1.2,):
        style = unit.type(size, serif=True)
        if one_line := style.width(character.name) + badge + pool + unit(0.4) <= area.width():
            break
    height = sketch.paragraph(area, character.name, style, most_lines=3)
    line = QRectF(area.left(), area.top(), area.width(), height)
    left = area.left() + style.width(character.name) + unit(0.6)
    if not one_line and (pool or badge):
        line = QRectF(area.left(), line.bottom(), area.width(), small.line_height)
        left = area.left()
    if character.pool:
        at = line.right() - pool if one_line or 0 < badge <= area.width() - pool else line.left()
        draw_pool(
            sketch, QRectF(at, line.center().y() - unit(0.45), pool, unit(0.9)), character.pool
        )
    if character.badge:
        if badge + pool > area.width():
            line.translate(0, line.height())
        sketch.text(
            QRectF(left, line.top(), area.right() - left, line.height()),
            character.badge,
            small,
            Ink.STRESS,
        )
    return line.bottom() - area.top()


def _row(sketch: Sketch, area: QRectF, row: PublicRow, unit: Unit) -> float:
    style, bold = unit.type(), unit.type(bold=True)
    line = QRectF(area.left(), area.top(), area.width(), style.line_height)
    used = sketch.text(line, row.figure, bold, Ink.STRESS if row.trouble else Ink.TEXT)
    name = line.adjusted(max(used + unit(0.5), unit(2)) if row.figure else 0, 0, 0, 0)
    height = sketch.paragraph(name, row.name, style, most_lines=3)
    if not row.trouble:
        return height
    if style.width(sketch.texts[-1].text) + style.width(row.trouble) + unit(0.5) > name.width():
        height += line.height()
    sketch.text(line.translated(0, height - line.height()), row.trouble, style, Ink.STRESS, RIGHT)
    return height
