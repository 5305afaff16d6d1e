"""Finds the part of a drawing that has changed, so that only that part is painted again."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QRegion, QTransform

from ui.paint.strokes import Stroke, StrokeGroup, bounds_of, joined, pixels_under

_MOST_PATCHES = 80
"""Qt clips slowly to a ragged region, so more patches than this are joined into one."""


def changes(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[QRectF]:
    """Outside these rectangles, the two paint the same."""
    return list(_changes(before, after, QPointF()))


def region_of(patches: Sequence[QRectF], transform: QTransform) -> QRegion:
    region = QRegion()
    for each in fewer(patches):
        region += pixels_under(transform.mapRect(each))
    return region


def fewer(patches: Sequence[QRectF]) -> Sequence[QRectF]:
    return patches if len(patches) <= _MOST_PATCHES else [joined(patches)]


def clip_for(exposed: QRegion) -> QRegion:
    """The clip for a paint event's region, outside which strokes are skipped.

    It is a little larger, since at a scale such as 125% Qt also clears the pixels on its edge.
    """
    wider = exposed | exposed.translated(-1, 0) | exposed.translated(1, 0)
    return wider | wider.translated(0, -1) | wider.translated(0, 1)


def _changes(before: Sequence[Stroke], after: Sequence[Stroke], at: QPointF) -> Iterator[QRectF]:
    for old, new in _differing(before, after):
        if isinstance(old, StrokeGroup) and isinstance(new, StrokeGroup) and old.at == new.at:
            yield from _changes(old.strokes, new.strokes, at + new.at)
        else:
            yield from (bounds_of(each).translated(at) for each in (old, new) if each)


def _differing(
    before: Sequence[Stroke], after: Sequence[Stroke]
) -> Iterator[tuple[Stroke | None, Stroke | None]]:
    """Pairs them in order, and gets back in step after strokes that were added or removed."""
    old, new = deque(before), deque(after)
    while len(old) != len(new) and old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    while old and new:
        if old[0] == new[0]:
            del old[0], new[0]
        elif len(old) > 1 and old[1] == new[0]:
            yield old.popleft(), None
        elif len(new) > 1 and old[0] == new[1]:
            yield None, new.popleft()
        else:
            yield old.popleft(), new.popleft()
    yield from zip_longest(old, new)
