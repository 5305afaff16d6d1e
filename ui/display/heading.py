"""The top of the players' screen: the title and the objective, the pools and the clocks."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from tracker.engine.public_view import PublicCounter, PublicView
from ui.display.fitting import Unit, first_fitting, next_line, write
from ui.display.names import short_name
from ui.display.parts import draw_pool
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import TONES, Ink

_MOST_TOKENS = 100
"""A larger pool, or one with no limit, shows only its figure."""
_MOST_POOLS = 4
_MOST_CLOCKS = 4
_TITLES = ((2.2, 1), (1.8, 1), (1.5, 2), (1.2, 3), (1.0, 3))
"""Sizes to try, each with the lines it may take."""


def heading(view: PublicView, width: float, unit: Unit) -> Sketch:
    return first_fitting((_heading(view, width, unit, *each) for each in _TITLES), unit(12))


def _heading(view: PublicView, width: float, unit: Unit, size: float, lines: int) -> Sketch:
    sketch, left, pools = Sketch(width), width, QRectF(0, 0, width, 0)
    pool_size = 1 if len(view.pools) == 1 else 0.65
    for pool in view.pools[:_MOST_POOLS]:
        line = next_line(pools, unit(2.8 * pool_size))
        left = min(left, draw_named_pool(sketch, line, pool, unit, pool_size) - unit(1.5))
    area = QRectF(0, 0, left, 0)
    write(sketch, area, view.title, unit.type(size, serif=True), most_lines=lines)
    style, strip = unit.type(1.1 if size > 1.5 else 1), clocks(view.clocks, width, unit)
    if area.top() + unit(0.2) >= pools.top():
        area.setRight(width)
    # The clocks take a line of their own only if the objective leaves them no room.
    beside = style.width(view.subtitle) + unit(2) + strip.width <= width and strip.height < unit(2)
    top = max(area.top(), pools.top())
    write(sketch, area, view.subtitle, style)
    at = QPointF(width - strip.width, top) if beside else QPointF(0, max(area.top(), top))
    sketch.place(strip, at)
    sketch.height = max(area.top(), at.y() + strip.height)
    return sketch


def draw_named_pool(
    sketch: Sketch, line: QRectF, pool: PublicCounter, unit: Unit, size: float
) -> float:
    """At the right of `line`. Returns its left edge."""
    figure, name = unit.type(2.2 * size, bold=True), unit.type(max(1, 1.1 * size))
    used = sketch.text(line, str(pool.value), figure, TONES[pool.tone], RIGHT)
    left = line.right() - max(used, figure.width("00")) - unit(0.3)
    if 0 < pool.most <= _MOST_TOKENS:
        pitch = min(unit(1.7 * size), line.width() * 0.33 / pool.most)
        side, left = pitch * 0.78, left - pitch * pool.most
        draw_pool(sketch, QRectF(left, line.center().y() - side / 2, pitch * pool.most, side), pool)
    words = QRectF(line.left(), line.top(), left - unit(0.5) - line.left(), line.height())
    shown = short_name(pool.name.upper(), name, line.width() / 6)
    return words.right() - sketch.text(words, shown, name, align=RIGHT)


def clocks(shown: Sequence[PublicCounter], width: float, unit: Unit) -> Sketch:
    """In rows of up to four. It is only as wide as they are."""
    sketch, style, area = Sketch(0), unit.type(), QRectF(0, 0, width, 0)
    across = max(1, min(len(shown), _MOST_CLOCKS, int(width // unit(13))))
    share, line = width / across, QRectF()
    for place, clock in enumerate(shown[: 2 * _MOST_CLOCKS]):
        line = line if place % across else next_line(area, unit(1.45))
        count, room = f"{clock.value} left", share - (unit(1.2) if across > 1 else 0)
        as_tokens = style.width(clock.name) + unit(1.05) * clock.most + unit(0.5) <= room
        tally = unit(1.05) * clock.most if as_tokens else style.width(count)
        name = short_name(clock.name, style, room - tally - unit(0.5))
        line.setLeft(line.left() + sketch.text(line, name, style) + unit(0.5))
        if as_tokens:
            draw_pool(sketch, QRectF(line.left(), line.top() + unit(0.33), tally, unit(0.8)), clock)
        else:
            sketch.text(line, count, style, Ink.STRESS)
        sketch.width = max(sketch.width, line.left() + tally)
        line.setLeft(line.left() + tally + unit(1.2))
    if (more := len(shown) - 2 * _MOST_CLOCKS) > 0:
        write(sketch, area, f"and {more} more", style, Ink.MUTED)
    sketch.height = area.top()
    return sketch
