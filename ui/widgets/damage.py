"""Where a picture must be painted again, now that its strokes have changed."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, floor

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QRegion

from ui.widgets.strokes import Box, Edges, Group, Stroke, moved


def differences(old: Sequence[Stroke], new: Sequence[Stroke]) -> Iterator[Edges]:
    """Between them, they hold every pixel in which the two drawings can differ."""
    shorter, longer = sorted((old, new), key=len)
    others, surplus = iter(longer), len(longer) - len(shorter)
    for stroke in shorter:
        other = next(others)
        while surplus and other.reach != stroke.reach:  # it has come or gone
            yield other.reach
            other, surplus = next(others), surplus - 1
        if other is not stroke and other != stroke:
            yield from _between(stroke, other)
    yield from (each.reach for each in others)


def region_of(areas: Iterable[Edges]) -> QRegion:
    region = QRegion()
    for left, top, right, bottom in set(areas):
        x, y = floor(left), floor(top)
        region = region.united(QRect(x, y, ceil(right) - x, ceil(bottom) - y))
    return region


def areas_of(region: QRegion) -> list[Edges]:
    rects: Iterable[QRect] = region  # type: ignore[assignment]
    return [(x, y, x + width, y + height) for x, y, width, height in map(_numbers, rects)]


def rect_of(area: Edges) -> QRectF:
    return QRectF(QPointF(*area[:2]), QPointF(*area[2:]))


def _numbers(rect: QRect) -> tuple[int, int, int, int]:
    return rect.getRect()  # type: ignore[return-value]


def _between(one: Stroke, other: Stroke) -> Iterable[Edges]:
    if isinstance(one, Group) and isinstance(other, Group) and (one.x, one.y) == (other.x, other.y):
        return (moved(each, one.x, one.y) for each in differences(one.strokes, other.strokes))
    if isinstance(one, Box) and isinstance(other, Box) and one.differs_only_in_line_from(other):
        return one.rim()
    return one.reach, other.reach
