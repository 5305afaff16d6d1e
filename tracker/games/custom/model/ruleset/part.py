"""What every part of a ruleset is made of."""

import re
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field, PlainValidator

from tracker.dice.formula import Formula, parse_formula
from tracker.model.value import Label, Value

LARGEST = 999_999_999
"""No figure or counter is further than this from zero."""

Place = tuple[str | int, ...]
"""The keys and indexes that lead to something in the file."""


class Mistake(ValueError):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(cause)
        self.place = place


def _key(text: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", text):
        raise ValueError("a key is lower-case letters, digits and _, and begins with a letter")
    return text


def _formula(written: object) -> Formula:
    if isinstance(written, bool) or not isinstance(written, int | str):
        raise ValueError('write a whole number, or a formula in quotes such as "dex + 2"')
    return parse_formula(str(written))


Key = Annotated[str, AfterValidator(_key)]
Sum = Annotated[Formula, PlainValidator(_formula)]
"""A formula, or a plain number."""
Figure = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]


class Owner(StrEnum):
    BOTH = "both"
    CHARACTERS = "characters"
    ADVERSARIES = "adversaries"
    PARTY = "party"
    GM = "gm"

    @property
    def is_pool(self) -> bool:
        return self in (Owner.PARTY, Owner.GM)

    def covers(self, side: "Owner") -> bool:
        return self is side or (self is Owner.BOTH and not side.is_pool)


class Part(Value):
    model_config = ConfigDict(arbitrary_types_allowed=True)


class Owned(Part):
    owner: Owner = Field(default=Owner.BOTH, alias="for")


class Labelled(Owned):
    key: Key
    label: Label
    """Both are filled in from the table's name. A label that is written takes precedence."""


def with_keys(tables: object) -> object:
    """Gives each table of `[counters.hp]` and the like its key, and a label if it has none."""
    if not isinstance(tables, dict):
        return tables
    return {
        key: {"label": key.replace("_", " ").capitalize(), **table, "key": key}
        if isinstance(table, dict)
        else table
        for key, table in tables.items()
    }
