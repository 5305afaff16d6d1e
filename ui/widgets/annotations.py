"""What a model's annotations say about its fields, for the forms that are made from them."""

from itertools import chain
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from tracker.model.value import Text


def alternatives(kind: Any) -> list[Any]:
    """The members of a union, or the one type, without their constraints."""
    if get_origin(kind) is Annotated:
        return alternatives(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [each for part in get_args(kind) for each in alternatives(part)]
    return [kind]


def is_tuple(field: FieldInfo) -> bool:
    return get_origin(alternatives(field.annotation)[0]) is tuple


def kinds_of(field: FieldInfo) -> list[Any]:
    """What it may hold, or for a tuple, what each of its items may be."""
    kinds = alternatives(field.annotation)
    return alternatives(get_args(kinds[0])[0]) if is_tuple(field) else kinds


def holds(field: FieldInfo, base: type) -> bool:
    kind = kinds_of(field)[0]
    return isinstance(kind, type) and issubclass(kind, base)


def is_prose(field: FieldInfo) -> bool:
    return get_args(Text)[1] in field.metadata


def bounds(field: FieldInfo, step: float) -> tuple[float | None, float | None]:
    """The least and the most that a number may be, where the field says."""
    notes = [*field.metadata]
    # Those of `Annotated[int, Field(ge=1)] | None` lie within its annotation.
    for part in get_args(field.annotation):
        for note in get_args(part)[1:]:
            notes += note.metadata if isinstance(note, FieldInfo) else [note]

    def bound(closed: str, opened: str, inward: float) -> float | None:
        at = (getattr(each, closed) for each in notes if hasattr(each, closed))
        inside = (getattr(each, opened) + inward for each in notes if hasattr(each, opened))
        return next(chain(at, inside), None)

    return bound("ge", "gt", step), bound("le", "lt", -step)
