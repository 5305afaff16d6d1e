"""Frozen values, and the kinds of field that they share."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Annotated, Protocol, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from tracker import limits

# Python's stand-ins for undecodable bytes in an argument. A campaign with one could not be saved.
_SURROGATE = re.compile(r"[\ud800-\udfff]")


ModelT = TypeVar("ModelT", covariant=True)


class FieldOf(Protocol[ModelT]):
    """Marks `**changes` as fields of that model, for the project's mypy plugin to check."""


class Value(BaseModel):
    """State never changes in place, so an undo step shares all that it did not touch."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def check(self) -> None:
        """Raises `ValueError` if its fields contradict each other."""

    def model_post_init(self, context: object) -> None:
        # A model validator would run again on every shared child whenever its parent changed.
        self.check()

    def but(self, **changes: FieldOf[Self]) -> Self:
        """A changed copy. Unlike `model_copy`, it validates."""
        # `dict(self)` takes several times as long. The underscore marks a cached property.
        fields = {key: value for key, value in vars(self).items() if key[0] != "_"}
        return self.model_validate(fields | changes)


def _within(text: str, limit: int, kind: str) -> str:
    if len(text) > limit:
        raise ValueError(f"a {kind} has at most {limit:,} characters, and this has {len(text):,}")
    if not text.isascii() and _SURROGATE.search(text):
        raise ValueError(f"a {kind} cannot hold bytes that are not UTF-8")
    return text


def _label(text: str) -> str:
    return _within(" ".join(text.split()), limits.NAME_LENGTH, "name")


def _name(text: str) -> str:
    if label := _label(text):
        return label
    raise ValueError("a name cannot be empty")


def _text(text: str) -> str:
    return _within(text, limits.TEXT_LENGTH, "text field")


Id = Annotated[int, Field(ge=0)]
Name = Annotated[str, AfterValidator(_name)]
Label = Annotated[str, AfterValidator(_label)]
"""A name that may be left empty."""
Text = Annotated[str, AfterValidator(_text)]


class Identified(Protocol):
    @property
    def id(self) -> int: ...


IdentifiedT = TypeVar("IdentifiedT", bound=Identified)


def find(items: Iterable[IdentifiedT], wanted: int | None) -> IdentifiedT | None:
    return next((item for item in items if item.id == wanted), None)


def replacing(items: Iterable[IdentifiedT], new: IdentifiedT) -> tuple[IdentifiedT, ...]:
    return tuple(new if item.id == new.id else item for item in items)


def without(items: Iterable[IdentifiedT], unwanted: int) -> tuple[IdentifiedT, ...]:
    return tuple(item for item in items if item.id != unwanted)


def require_distinct(keys: Iterable[Hashable], what: str) -> None:
    every = list(keys)
    if len(set(every)) < len(every):
        [(twin, _)] = Counter(every).most_common(1)
        raise ValueError(f"the {what} {twin!r} is used twice")
