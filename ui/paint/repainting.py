"""Finds the part of a drawing that has changed, so that only that part is painted again."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QRegion, QTransform

from ui.paint.strokes import Stroke, StrokeGroup, bounds_of, pixels_under

_MOST_PATCHES = 40
"""Qt clips slowly to a ragged region, so more patches than this are joined into one."""


def changes(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[QRectF]:
    """Outside these rectangles, the two paint the same."""
    return list(_changes(before, after, QPointF()))


def joined(patches: Sequence[QRectF]) -> QRectF:
    whole = QRectF()
    for each in patches:
        whole |= each
    return whole


def region_of(patches: Sequence[QRectF], transform: QTransform) -> QRegion:
    region = QRegion()
    for each in patches if len(patches) <= _MOST_PATCHES else [joined(patches)]:
        region += pixels_under(transform.mapRect(each))
    return region


def _changes(before: Sequence[Stroke], after: Sequence[Stroke], at: QPointF) -> Iterator[QRectF]:
    for old, new in _paired(before, after):
        if old == new:
            continue
        if isinstance(old, StrokeGroup) and isinstance(new, StrokeGroup) and old.at == new.at:
            yield from _changes(old.strokes, new.strokes, at + new.at)
        else:
            yield joined([bounds_of(each) for each in (old, new) if each]).translated(at)


def _paired(
    before: Sequence[Stroke], after: Sequence[Stroke]
) -> Iterator[tuple[Stroke | None, Stroke | None]]:
    """In order, but without a common end, which a stroke added before it would put out of step."""
    old, new = list(before), list(after)
    while len(old) != len(new) and old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    return zip_longest(old, new)
