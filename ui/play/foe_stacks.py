"""Shares the foes' cards out among columns, leaving room for any one row to open."""

from collections.abc import Mapping, Sequence
from itertools import product

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from ui.paint.sketch import Sketch
from ui.play.foe_card import FoeCard
from ui.play.foe_row import TIGHT, USUAL, Spacing

_NARROWEST = 240
_MOST_THAT_FIT = 40
"""More foes than this never fit, so their cards are not measured."""


class ClosedCards:
    """Keeps the sketch of each card with no open row, until one of its rows is made anew."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, Sketch]] = {}

    def keep_only(self, cards: Sequence[FoeCard]) -> None:
        self._kept = {each.key: self._kept[each.key] for each in cards if each.key in self._kept}

    def sketch(self, card: FoeCard, width: float) -> Sketch:
        looks, kept = (card.rows, card.spacing, width), self._kept.get(card.key)
        if kept and kept[0] == looks and not card.has_an_open_row:
            return kept[1]
        card.draw(sketch := Sketch(width))
        if not card.has_an_open_row:
            self._kept[card.key] = looks, sketch
        return sketch


class Stack(Struct, frozen=True):
    """One column, which the view takes for one card."""

    key: tuple[str, int]
    cards: tuple[FoeCard, ...]
    gap: int
    closed: ClosedCards

    @property
    def title(self) -> str:
        return ", ".join(each.title for each in self.cards)

    def draw(self, sketch: Sketch) -> None:
        top = 0.0
        for card in self.cards:
            top += sketch.include(self.closed.sketch(card, sketch.width), QPointF(0, top))
            top += self.gap
        sketch.height = max(0, top - USUAL.gap)  # which the view adds again


class Arrangement(Struct, frozen=True):
    columns: tuple[tuple[str, ...], ...]
    """The keys of the cards in each."""
    opened: frozenset[str]
    overflow: float
    spacing: Spacing = USUAL

    def stacks(self, cards: Sequence[FoeCard], closed: ClosedCards) -> list[Stack]:
        by_key = {
            each.key: replace(each, opened=each.key in self.opened, spacing=self.spacing)
            for each in cards
        }
        return [
            Stack(("column", place), tuple(by_key[key] for key in keys), self.spacing.gap, closed)
            for place, keys in enumerate(self.columns)
        ]


class _Measured(Struct, frozen=True):
    key: str
    is_lone: bool
    closed: float
    growth: float
    """How much taller it is with a row open."""


Measurements = dict[tuple[Spacing, int], list[_Measured]]
"""Of every card, by spacing and width."""


def arranged(
    cards: Sequence[FoeCard], widths: Mapping[int, int], height: int, known: Measurements
) -> Arrangement:
    """`widths` has a card's width for each number of columns, and the first that fits is taken.

    What it has to measure is added to `known`.
    """
    if sum(len(each.rows) for each in cards) > _MOST_THAT_FIT:
        guessed = [
            _Measured(each.key, each.is_lone, USUAL.head + USUAL.row * len(each.rows), 0)
            for each in cards
        ]
        crowd = _in_columns(guessed, min(next(iter(widths)), len(cards)), height, roomy=False)
        return replace(crowd, opened=frozenset())
    tried = []
    for spacing, (count, width) in product((USUAL, TIGHT), widths.items()):
        if count > 1 and width < _NARROWEST:
            continue
        if not (measured := known.setdefault((spacing, width), [])):
            measured += (_measured(replace(each, spacing=spacing), width) for each in cards)
        for roomy in True, False:
            tried.append(replace(_in_columns(measured, count, height, roomy), spacing=spacing))
            if not tried[-1].overflow:
                return tried[-1]
    return min(tried, key=lambda each: each.overflow)


def _measured(card: FoeCard, width: int) -> _Measured:
    closed, tallest = Sketch(width), Sketch(width)
    card.closed().draw(closed)
    card.at_its_tallest().draw(tallest)
    growth = tallest.height - closed.height
    return _Measured(card.key, card.is_lone, closed.height + card.spacing.gap, growth)


def _in_columns(cards: Sequence[_Measured], count: int, height: int, roomy: bool) -> Arrangement:
    """Each card goes to the shortest column. If `roomy`, every lone foe is open."""
    opened = {each.key for each in cards if roomy and each.is_lone}

    def needed(column: Sequence[_Measured]) -> float:
        fixed = sum(each.closed + each.growth * (each.key in opened) for each in column)
        return fixed + max((e.growth for e in column if e.key not in opened), default=0)

    columns: list[list[_Measured]] = [[] for _ in range(count)]
    for each in cards:
        min(columns, key=needed).append(each)
    for column in columns:  # the first lone foes open in whatever room is left
        for each in column:
            if each.is_lone and each.key not in opened:
                opened.add(each.key)
                if needed(column) > height:
                    opened.remove(each.key)
                    break
    keys = tuple(tuple(each.key for each in column) for column in columns)
    return Arrangement(keys, frozenset(opened), max(0, max(map(needed, columns)) - height))
