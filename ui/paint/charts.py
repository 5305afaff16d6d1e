"""Charts and percentages for odds."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.dice.group import Target
from tracker.dice.odds import Odds
from tracker.words import counted
from ui import theme
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink


def percent(chance: Fraction) -> str:
    """Rounds, but never shows an uncertain chance as 0% or 100%."""
    whole = int(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and whole in (0, 100):
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%"


class Share(Struct, frozen=True):
    name: str
    chance: Fraction
    ink: Ink
    faded: bool
    tip: str


def _bar(sketch: Sketch, rect: QRectF, ink: Ink, faded: bool, radius: float = 1) -> None:
    """A faded one has an outline, since its fill alone is too weak to make out."""
    if faded:
        sketch.box(rect, ink, Ink.EDGE, radius, opacity=0.25)
    else:
        sketch.box(rect, ink, radius=radius)


def share_bar(sketch: Sketch, rect: QRectF, shares: Sequence[Share]) -> None:
    left = rect.left()
    for share in shares:
        width = float(share.chance) * (rect.width() + 2)
        if width:
            cell = QRectF(left, rect.top(), max(1, width - 2), rect.height())
            _bar(sketch, cell, share.ink, share.faded, radius=2)
            sketch.region(cell, share.name, tip=share.tip)
        left += width


def charted(odds: Odds) -> tuple[tuple[int, int], ...]:
    """Leaves out the long, flat tail of exploding dice, which would squeeze all the rest."""
    rarest = min(odds.ways[0][1], max(count for _, count in odds.ways) // 200)
    last = max(place for place, (_, count) in enumerate(odds.ways) if count >= rarest)
    return odds.ways[: last + 1]


def histogram(sketch: Sketch, rect: QRectF, odds: Odds, target: Target | None) -> None:
    """Totals that miss the target are faded."""
    ways = charted(odds)
    ways = ways[:: max(1, len(ways) // int(rect.width() / 3))]
    pitch, tallest = rect.width() / len(ways), max(count for _, count in ways)
    for place, (total, count) in enumerate(ways):
        height = max(1, rect.height() * float(Fraction(count, tallest)))
        cell = QRectF(rect.left() + place * pitch, rect.bottom() - height, pitch - 1, height)
        short = target is not None and not target.met_by(total)
        _bar(sketch, cell, Ink.SELECTION, faded=short)
        chance, or_more = percent(Fraction(count, odds.throws)), percent(odds.at_least(total))
        column = QRectF(cell.left(), rect.top(), pitch, rect.height())
        sketch.region(column, str(total), tip=f"{total}: {chance}\n{total} or more: {or_more}")


def length_chart(sketch: Sketch, chances: Sequence[float], unit: str) -> None:
    """Adds, under what the sketch holds, the chance of a fight lasting 0, 1, 2... `unit`s."""
    if not any(chances[1:]):
        return
    area = QRectF(0, sketch.height + 6, sketch.width, 64)
    step = math.ceil(len(chances) / (area.width() / 9))
    bins = [sum(chances[start : start + step]) for start in range(0, len(chances), step)]
    pitch, tallest = area.width() / len(bins), max(bins)
    for place, (chance, so_far) in enumerate(zip(bins, accumulate(bins), strict=True)):
        column = QRectF(area.left() + place * pitch, area.top(), pitch, area.height())
        bar = column.adjusted(0, area.height() * (1 - chance / tallest), -1, 0)
        _bar(sketch, bar, Ink.SELECTION, faded=so_far - chance >= 0.9)
        last = (place + 1) * step - 1
        hint = f"Over within {counted(last, unit)}: {percent(Fraction(min(so_far, 1)))}"
        sketch.region(column, f"{last} {unit}s", tip=hint)
    sketch.box(QRectF(area.left(), area.bottom(), area.width(), 1), Ink.LINE, radius=0)
    axis = QRectF(area.left(), area.bottom() + 2, area.width(), 16)
    sketch.text(axis, "0", theme.SMALL, Ink.MUTED)
    sketch.text(axis, counted(len(chances) - 1, unit), theme.SMALL, Ink.MUTED, RIGHT)
    sketch.height = axis.bottom()
