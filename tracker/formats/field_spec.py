"""A description of a model's field, from which forms and readers are made."""

from functools import cache
from itertools import chain
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import Struct
from pydantic.fields import FieldInfo

from tracker.model.value import Text, Value

DECIMAL_STEP = 0.001


class FieldSpec(Struct, frozen=True):
    key: str
    title: str
    """Empty for a field that people neither see nor type."""
    description: str
    kinds: tuple[Any, ...]
    """The types that it may hold, or that its items may. `NoneType` is among them if optional."""
    is_list: bool
    is_prose: bool
    least: float | None
    most: float | None
    default: Any
    """None if it is required."""

    @property
    def kind(self) -> Any:
        return self.kinds[0]

    @property
    def optional(self) -> bool:
        return NoneType in self.kinds

    def holds(self, base: type) -> bool:
        return isinstance(self.kind, type) and issubclass(self.kind, base)


@cache
def field_specs(model: type[Value]) -> dict[str, FieldSpec]:
    return {key: _spec(key, field) for key, field in model.model_fields.items()}


def _spec(key: str, field: FieldInfo) -> FieldSpec:
    kinds = _alternatives(field.annotation)
    if is_list := get_origin(kinds[0]) is tuple:
        kinds = _alternatives(get_args(kinds[0])[0])
    step = DECIMAL_STEP if kinds[0] is float else 1
    return FieldSpec(
        key,
        field.title or "",
        field.description or "",
        tuple(kinds),
        is_list,
        is_prose=get_args(Text)[1] in field.metadata,
        least=_bound(field, "ge", "gt", step),
        most=_bound(field, "le", "lt", -step),
        default=None if field.is_required() else field.get_default(call_default_factory=True),
    )


def _alternatives(kind: Any) -> list[Any]:
    """The members of a union, or the one type, without their constraints."""
    if get_origin(kind) is Annotated:
        return _alternatives(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [each for part in get_args(kind) for each in _alternatives(part)]
    return [kind]


def _bound(field: FieldInfo, closed: str, opened: str, inward: float) -> float | None:
    notes = [*field.metadata]
    # The bounds of `Annotated[int, Field(ge=1)] | None` are inside its annotation.
    for part in get_args(field.annotation):
        for note in get_args(part)[1:]:
            notes += note.metadata if isinstance(note, FieldInfo) else [note]
    at = (getattr(each, closed) for each in notes if hasattr(each, closed))
    inside = (getattr(each, opened) + inward for each in notes if hasattr(each, opened))
    return next(chain(at, inside), None)
