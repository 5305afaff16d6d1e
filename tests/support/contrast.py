"""Measures what a sketch paints against what lies under it, as WCAG does."""

from functools import reduce

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from tests.support.clipping import sketches_in
from ui.paint.strokes import Figure, Lettering, StrokeGroup
from ui.theme import Ink

FOR_TEXT = 4.5
FOR_ICONS = 3
_THICKEST_RULE, _THICKEST_BAR, _LARGEST_DIE = 2, 16, 24


def contrast(one, other):
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def too_faint(sketch, ground, scale=1):
    """Its words and marks that cannot be made out, when it is painted on the colour `ground`.

    `scale` is how much larger things are drawn than in the GM's window.
    """
    fills = []

    def under(point):
        return reduce(_covered, (fill for path, fill in fills if path.contains(point)), ground)

    for stroke, at in _flattened(sketch.strokes, QPointF()):
        if isinstance(stroke, Lettering) and stroke.text:
            behind = under(stroke.covered.center() + at)
            if (ratio := contrast(stroke.ink.color(), behind)) < FOR_TEXT:
                yield f"{stroke.text}: {stroke.ink.name} on {behind.name()} is {ratio:.2f}"
        elif isinstance(stroke, Figure):
            area = stroke.path.boundingRect()
            if _is_mark(area.size() / scale):
                behind = under(area.center() + at)
                if (ratio := _strongest(stroke, behind)) < FOR_ICONS:
                    ink, size = (
                        stroke.line or stroke.fill,
                        f"{area.width():.0f}x{area.height():.0f}",
                    )
                    yield f"a mark of {size}: {ink.name} on {behind.name()} is {ratio:.2f}"
            if stroke.fill:
                fills.append((stroke.path.translated(at), stroke.fill.color(stroke.opacity)))


def _is_mark(size):
    """An icon, a pip, a die or a bar. A rule is thinner, and a button is known by its words."""
    shorter, longer = sorted(size.toTuple())
    return shorter > _THICKEST_RULE and (shorter <= _THICKEST_BAR or longer <= _LARGEST_DIE)


def _strongest(figure, behind):
    """The contrast of its outline or of its fill, since either is enough to see it by."""
    outline = [figure.line.color()] if figure.line else []
    fill = [_covered(behind, figure.fill.color(figure.opacity))] if figure.fill else []
    return max(contrast(each, behind) for each in outline + fill)


def _flattened(strokes, origin):
    for stroke in strokes:
        if isinstance(stroke, StrokeGroup):
            yield from _flattened(stroke.strokes, origin + stroke.at)
        else:
            yield stroke, origin


def _covered(under, top):
    pairs = zip(top.getRgbF()[:3], under.getRgbF()[:3], strict=True)
    return QColor.fromRgbF(*(a * top.alphaF() + b * (1 - top.alphaF()) for a, b in pairs))


def _luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def faint_in(within):
    """In all that a window or a part of it paints, whether on the page or on a panel."""
    grounds = Ink.INK.color(), Ink.PANEL.color()
    return {fault for s in sketches_in(within) for on in grounds for fault in too_faint(s, on)}
