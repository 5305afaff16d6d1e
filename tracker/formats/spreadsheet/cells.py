"""A field's value from a cell, and the cell for a value."""

import json
import re
from enum import Enum
from functools import cache
from types import GenericAlias
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from tracker.formats.field_spec import FieldSpec, field_specs
from tracker.formats.spreadsheet.layout import Column, Warn
from tracker.formats.spreadsheet.numbers import number_in
from tracker.model.value import Value
from tracker.words import listed, words_of

_YES = {"yes", "y", "true", "1", "1.0", "1,0", "x", "✓", "✔", "ja", "wahr", "oui", "vrai"}
_NO = {"no", "n", "false", "0", "0.0", "0,0", "nein", "falsch", "non", "faux"}
_JSON = re.compile(r'\[\s*[{"\]]|\{\s*"')
_RECORD = re.compile(r"(?P<first>.*?)(?:\((?P<rest>[^():]*:[^()]*)\))?", re.DOTALL)


class Reading(NamedTuple):
    value: Any
    says_more: bool = False
    """The cell holds more than the value, as in `135 (18d10 + 36)`."""


def read_cell(column: Column, text: str, warn: Warn) -> Reading:
    """Warnings and the `ValueError` of an unreadable cell follow on from its title and text."""
    spec = column.spec
    if (spec.is_list or spec.holds(Value)) and _JSON.match(text):
        return Reading(_json_reader(spec.kind, spec.is_list).validate_json(text))
    if column.wording:
        return Reading(column.wording.read(text, lambda cause: warn(f"has a doubt: {cause}")))
    return _read(spec, text, warn)


def write_cell(column: Column, value: Any) -> str | int | float:
    """In words if they read back as the same value, and otherwise as JSON."""
    spec = column.spec
    if type(value) in (int, float) and not column.wording:
        return value if isinstance(value, int) else float(value)
    if value is None:
        return ""
    text = column.wording.write(value) if column.wording else _written(spec, value)
    if not (spec.is_list or spec.holds(Value)):
        return text
    doubts: list[str] = []
    try:
        again = read_cell(column, text, doubts.append).value if text else spec.default or ()
        if again == value and not doubts:
            return text
    except ValueError:
        pass
    return json.dumps(to_jsonable_python(value), ensure_ascii=False)


def _read(spec: FieldSpec, text: str, warn: Warn) -> Reading:
    if not spec.is_list:
        return _read_one(spec, text, warn)
    separator = r"\n" if "\n" in text or (spec.holds(Value) and ":" in text) else r"[,;]"
    items = filter(None, map(str.strip, re.split(separator, text)))
    return Reading(tuple(_read_one(spec, item, warn).value for item in items))


def _read_one(spec: FieldSpec, text: str, warn: Warn) -> Reading:
    if spec.holds(bool):
        if text.casefold() not in _YES | _NO:
            raise ValueError("is neither yes nor no")
        return Reading(text.casefold() in _YES)
    if spec.holds(Enum):
        return Reading(_member(spec.kind, text))
    if spec.holds(Value):
        return Reading(_record(spec.kind, text, warn))
    if not (spec.holds(int) or spec.holds(float)):
        return Reading(text)
    number, says_more = number_in(text, warn, whole=spec.holds(int))
    if spec.least is not None and number < spec.least:
        raise ValueError(f"is below the least, {spec.least:,}")
    if spec.most is not None and number > spec.most:
        raise ValueError(f"is above the most, {spec.most:,}")
    return Reading(number, says_more)


def _member(choices: type[Enum], text: str) -> Enum:
    words = words_of(re.sub(r"(?<=\d)[.,]0+$", "", text))
    for each in choices:
        if words in (words_of(str(each)), words_of(str(each.value)), words_of(each.name)):
            return each
    raise ValueError(f"is not {listed(map(str, choices), 'or')}")


def _record(model: type[Value], text: str, warn: Warn) -> Value:
    """Reads `Spade (WC: 12; Dam: 10)`, which begins with the model's first field."""
    first, *others = field_specs(model).values()
    by_title = {words_of(each.title or each.key): each for each in others}
    found = _RECORD.fullmatch(text)
    assert found
    fields = {first.key: _read(first, found["first"].strip(), warn).value}
    for part in filter(str.strip, (found["rest"] or "").split(";")):
        title, _, said = part.partition(":")
        if (spec := by_title.get(words_of(title))) is None:
            raise ValueError(f"has a part that is not {listed(map(' '.join, by_title), 'or')}")
        fields[spec.key] = _read(spec, said.strip(), warn).value
    if not found["rest"] and re.search(r"[(:]|\d", text):
        warn("is taken as a name alone. Give figures as in Spade (WC: 12; Dam: 10)")
    return model.model_validate(fields)


def _written(spec: FieldSpec, value: Any) -> str:
    if isinstance(value, tuple):
        return ("\n" if spec.holds(Value) else ", ").join(_written(spec, each) for each in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, Value):
        return str(value)
    first, *others = field_specs(type(value)).values()
    parts = "; ".join(
        f"{each.title or each.key}: {_written(each, held)}"
        for each in others
        if (held := getattr(value, each.key)) != each.default
    )
    return _written(first, getattr(value, first.key)) + (f" ({parts})" if parts else "")


@cache
def _json_reader(kind: Any, is_list: bool) -> TypeAdapter[Any]:
    whole: Any = GenericAlias(tuple, (kind, ...)) if is_list else kind
    return TypeAdapter(whole)
