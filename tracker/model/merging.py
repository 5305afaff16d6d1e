"""Carries what was changed in a form over to a value that may have moved on meanwhile."""

from typing import Any, TypeVar, cast

from tracker.model.value import Value

T = TypeVar("T")


def merged(opened: T, edited: T, current: T) -> T:
    """`current`, with whatever differs between `opened` and `edited`."""
    if edited == opened:
        return current
    if current == opened or not type(opened) is type(edited) is type(current):
        return edited
    if isinstance(current, Value):
        fields: dict[str, Any] = {
            key: merged(getattr(opened, key), getattr(edited, key), held) for key, held in current
        }
        return cast(T, current.but(**fields))
    lists = [each for each in (opened, edited, current) if isinstance(each, tuple)]
    if len({len(each) for each in lists}) == 1:
        return cast(T, tuple(map(merged, *lists)))
    return edited
