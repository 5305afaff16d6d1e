"""Measures what a sketch paints against what lies under it, as WCAG does."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from ui.paint.strokes import Figure, Lettering, StrokeGroup

FOR_TEXT = 4.5
FOR_ICONS = 3
_LARGEST_ICON = 16


def contrast(one, other):
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def too_faint(sketch, ground):
    """Its words and outlined icons that cannot be made out, when it is painted on `ground`."""
    fills = []
    for stroke, at in _flattened(sketch.strokes, QPointF()):
        if isinstance(stroke, Lettering) and stroke.text:
            what, ink, least, area = stroke.text, stroke.ink, FOR_TEXT, stroke.covered
        elif isinstance(stroke, Figure) and stroke.fill:
            fills.append((stroke.path.translated(at), stroke.fill.color(stroke.opacity)))
            continue
        elif isinstance(stroke, Figure) and stroke.line and _is_small(stroke.path.boundingRect()):
            what, ink, least, area = (
                "an icon",
                stroke.line,
                FOR_ICONS,
                stroke.path.boundingRect(),
            )
        else:
            continue
        under = ground.color()
        for path, colour in fills:
            if path.contains(area.center() + at):
                under = _over(colour, under)
        if (ratio := contrast(ink.color(), under)) < least:
            yield f"{what}: {ink.name} on {under.name()} is {ratio:.2f}"


def _is_small(rect):
    return max(rect.width(), rect.height()) <= _LARGEST_ICON


def _flattened(strokes, origin):
    for stroke in strokes:
        if isinstance(stroke, StrokeGroup):
            yield from _flattened(stroke.strokes, origin + stroke.at)
        else:
            yield stroke, origin


def _over(top, under):
    pairs = zip(top.getRgbF()[:3], under.getRgbF()[:3], strict=True)
    return QColor.fromRgbF(*(a * top.alphaF() + b * (1 - top.alphaF()) for a, b in pairs))


def _luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
