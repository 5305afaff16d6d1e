"""Draws the round and similar counts in the window's header."""

from PySide6.QtCore import QRectF

from ui import theme
from ui.paint.sketch import Sketch
from ui.theme import Ink


def draw_counters(sketch: Sketch, counters: dict[str, int]) -> QRectF:
    """A count of 0 is drawn as a dash. Returns the area that is left."""
    rest = QRectF(0, 0, sketch.width, sketch.height)
    for name, count in counters.items():
        rest = rest.adjusted(sketch.text(rest, name.upper(), theme.CAPTION, Ink.MUTED) + 8, 0, 0, 0)
        rest = rest.adjusted(sketch.text(rest, str(count or "–"), theme.FIGURE) + 20, 0, 0, 0)
    told = ", ".join(f"{name} {count or 'none'}" for name, count in counters.items())
    sketch.region(QRectF(0, 0, rest.left(), rest.height()), "Round", tip=told)
    return rest
