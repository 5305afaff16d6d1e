"""Odds, drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QRectF

from tracker.dice.odds import Odds
from ui.theme import Ink
from ui.widgets.sketch import Sketch


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that is not one."""
    whole = int(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and whole in (0, 100):
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%"


@dataclass(frozen=True)
class Share:
    name: str
    chance: Fraction
    ink: Ink
    faded: bool
    tip: str


def share_bar(sketch: Sketch, rect: QRectF, shares: Sequence[Share]) -> None:
    left = rect.left()
    for share in shares:
        width = float(share.chance) * (rect.width() + 2)
        if width:
            cell = QRectF(left, rect.top(), max(1, width - 2), rect.height())
            sketch.box(cell, share.ink, radius=2, opacity=0.35 if share.faded else 1)
            sketch.spot(cell, share.name, tip=share.tip)
        left += width


def histogram(sketch: Sketch, rect: QRectF, odds: Odds, threshold: int | None) -> None:
    """Totals that fall short of the threshold are faded."""
    ways = odds.ways[:: max(1, len(odds.ways) // int(rect.width() / 3))]
    pitch, tallest = rect.width() / len(ways), max(count for _, count in ways)
    for place, (total, count) in enumerate(ways):
        height = max(1, rect.height() * float(Fraction(count, tallest)))
        cell = QRectF(rect.left() + place * pitch, rect.bottom() - height, pitch - 1, height)
        short = threshold is not None and total < threshold
        sketch.box(cell, Ink.SELECTION, radius=1, opacity=0.3 if short else 1)
        chance, or_more = percent(Fraction(count, odds.throws)), percent(odds.at_least(total))
        column = QRectF(cell.left(), rect.top(), pitch, rect.height())
        sketch.spot(column, str(total), tip=f"{total}: {chance}\n{total} or more: {or_more}")
