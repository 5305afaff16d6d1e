"""The party's cards, in as much detail as there is room for."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QPointF, QRectF

from tracker.engine.public_view import PublicCharacter
from ui.display.character_card import Detail, character_card
from ui.display.fitting import Unit, column_width, write
from ui.display.parts import close_card, grid
from ui.paint.sketch import Sketch

_GAP, _COLUMN_GAP = 0.6, 0.35
_IN_A_ROW = tuple(each for each in Detail if each is not Detail.CLOSE)
"""Cards there can be so narrow that one line has room for little of a keyword."""
_NARROWEST = 8
_FEWEST_COLUMNS = 3
_ENLARGEMENTS = (1.2, 1.1)
_SHARE_IF_ENLARGED = 0.55
"""Of the height. Larger text is a luxury, and must leave the adversaries their room."""


@lru_cache(maxsize=2)  # most actions change only one part of the screen
def party_row(
    party: Sequence[PublicCharacter],
    marked: frozenset[str],
    width: float,
    height: float,
    units: Sequence[Unit],
) -> Sketch:
    """Along the foot of the screen. `units` are the GM's text size, and the smallest."""
    if not party:
        return Sketch(width)
    for columns, times in product(_column_counts(len(party))[:2], _ENLARGEMENTS):
        unit = units[0].enlarged(times)
        if column_width(width, columns, unit(_GAP)) >= unit(14):
            row = _cards(party, marked, width, columns, unit, Detail.ALL)
            if row.height <= height * _SHARE_IF_ENLARGED and not row.elided:
                return row
    layouts = _rows(party, marked, width, units)
    fitting = (each for each in layouts if each.height <= height)
    return next(fitting, None) or _crowd(party, width, height, units[-1])


@lru_cache(maxsize=2)
def party_column(
    party: Sequence[PublicCharacter],
    marked: frozenset[str],
    width: float,
    height: float,
    unit: Unit,
) -> Sketch:
    """Beside a map. Uneven cards are better there than cards that all tell less."""
    if not party:
        return Sketch(width)
    if not (cards := _fullest_in_a_column(party, width, height, unit)):
        return _crowd(party, width, height, unit)
    column, gap = Sketch(width), unit(_COLUMN_GAP)
    tallest, top = max(each.height for each in cards), 0.0
    even = len(cards) * (tallest + gap) - gap <= height
    for contents, character in zip(cards, party, strict=True):
        card = Sketch(width)
        card.place(contents, QPointF())
        close_card(card, tallest if even else contents.height, unit, character.name in marked)
        column.place(card, QPointF(0, top))
        column.height = top + card.height
        top = column.height + gap
    return column


@lru_cache(maxsize=2)  # a new turn only marks another card
def _fullest_in_a_column(
    party: Sequence[PublicCharacter], width: float, height: float, unit: Unit
) -> Sequence[Sketch]:
    names, room = [each.name for each in party], height - (len(party) - 1) * unit(_COLUMN_GAP)
    for detail in Detail:
        cards = [character_card(each, width, unit, detail, names) for each in party]
        if sum(each.height for each in cards) <= room:
            return cards
    return ()


def _column_counts(cards: int) -> list[int]:
    """For one row, two and three."""
    return [*dict.fromkeys(max(math.ceil(cards / rows), _FEWEST_COLUMNS) for rows in (1, 2, 3))]


def _rows(
    party: Sequence[PublicCharacter], marked: frozenset[str], width: float, units: Sequence[Unit]
) -> Iterator[Sketch]:
    for unit in units:
        for detail in _IN_A_ROW:
            for columns in _column_counts(len(party)):
                if column_width(width, columns, unit(_GAP)) >= unit(_NARROWEST):
                    yield _cards(party, marked, width, columns, unit, detail)


def _cards(
    party: Sequence[PublicCharacter],
    marked: frozenset[str],
    width: float,
    columns: int,
    unit: Unit,
    detail: Detail,
) -> Sketch:
    gap = unit(_GAP)
    width, names = column_width(width, columns, gap), tuple(each.name for each in party)
    cards = [_contents(each, width, unit, detail, names).copy() for each in party]
    height = max(card.height for card in cards)
    for card, name in zip(cards, names, strict=True):
        close_card(card, height, unit, name in marked)
    return grid(cards, columns, gap)


_contents = lru_cache(maxsize=64)(character_card)
"""An action changes few of the party, though it moves the marks."""


def _crowd(party: Sequence[PublicCharacter], width: float, height: float, unit: Unit) -> Sketch:
    sketch, area = Sketch(width), QRectF(unit(0.6), unit(0.4), width - unit(1.2), 0)
    lines = max(1, int(height / unit(1.3)) - 1)
    write(sketch, area, " · ".join(each.name for each in party), unit.type(), most_lines=lines)
    close_card(sketch, area.top() + unit(0.4), unit)
    return sketch
