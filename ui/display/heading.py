"""The top of the players' screen: title and objective, beside the pools."""

from PySide6.QtCore import QRectF

from tracker.engine.public_view import PublicCounter, PublicView
from ui.display.fitting import Unit, draw_pool, first_fitting
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import TONES, Ink

_MOST_TOKENS = 100
"""A larger pool, or one with no limit, shows only its figure."""
_TITLES = ((2.5, 1), (2.0, 1), (1.6, 2), (1.2, 3), (1.0, 3))
"""Sizes to try, each with the lines it may take."""


def heading(view: PublicView, width: float, unit: Unit) -> Sketch:
    return first_fitting((_heading(view, width, unit, *each) for each in _TITLES), unit(9))


def _heading(view: PublicView, width: float, unit: Unit, size: float, lines: int) -> Sketch:
    sketch, left, top = Sketch(width), width, 0.0
    for pool in view.pools:
        left = min(left, _pool(sketch, pool, top, unit) - unit(1.5))
        top += unit(3)
    title = unit.type(size, serif=True)
    height = sketch.paragraph(QRectF(0, 0, left, 0), view.title, title, most_lines=lines)
    subtitle = QRectF(0, max(height, top), width, 0)
    style = unit.type(1.15 if size > 1.5 else 1)
    sketch.height = subtitle.top() + sketch.paragraph(subtitle, view.subtitle, style, Ink.MUTED, 3)
    return sketch


def _pool(sketch: Sketch, pool: PublicCounter, top: float, unit: Unit) -> float:
    """Draws a pool at the right edge, and returns its left edge."""
    figure = QRectF(sketch.width - unit(3.8), top, unit(3.8), unit(3.2))
    sketch.text(figure, str(pool.value), unit.type(2.5, bold=True), TONES[pool.tone], RIGHT)
    left = figure.left()
    if 0 < pool.most <= _MOST_TOKENS:
        pitch = min(unit(1.8), sketch.width * 0.36 / pool.most)
        size, left = pitch * 0.78, left - pitch * pool.most
        tokens = QRectF(left, figure.center().y() - size / 2, pitch * pool.most, size)
        draw_pool(sketch, tokens, pool)
    name = QRectF(0, top, left - unit(0.5), figure.height())
    return name.right() - sketch.text(name, pool.name.upper(), unit.type(1.1), Ink.MUTED, RIGHT)
