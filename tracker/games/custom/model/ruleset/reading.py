"""Reads a ruleset's text, and says on which line a mistake is."""

import re
import tomllib
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from tracker import limits
from tracker.errors import InputError, explain
from tracker.games.custom.model.ruleset.checking import check, nearest
from tracker.games.custom.model.ruleset.part import Mistake, Part, Place
from tracker.games.custom.model.ruleset.rolls import Simple
from tracker.games.custom.model.ruleset.ruleset import Ruleset
from tracker.words import shortened

RULESET_BYTES = limits.MEGABYTE
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_MARK = "\u241fhere\u241f"
# tomlkit takes about a second for this much, and a refusal must be quick.
_MOST_TO_SEARCH = 100_000


class RulesetError(InputError):
    def __init__(self, reason: str, line: int | None = None, place: Place = ()) -> None:
        steps = (f"[{s + 1}]" if isinstance(s, int) else f".{shortened(s, 40)}" for s in place)
        self.reason, self.line, self.place = reason, line, place
        self.cause = f"{''.join(steps).removeprefix('.')}: {reason}" if place else reason
        super().__init__(self.cause if line is None else f"Line {line}: {self.cause}")


@lru_cache(maxsize=16)
def read_ruleset(text: str) -> Ruleset:
    tables = _tables(text)
    try:
        rules = Ruleset.model_validate(tables)
        check(rules)
    except ValidationError as error:
        raise _located(text, tables, _mistake(error)) from None
    except Mistake as mistake:
        raise _located(text, tables, mistake) from None
    return rules


def _tables(text: str) -> dict[str, Any]:
    if len(text.encode(errors="replace")) > RULESET_BYTES:
        raise RulesetError("A ruleset is at most 1 MB.")
    # tomllib takes time in the square of the number of parts in a key.
    if deep := re.search(rf"(?m)^[\[ \t]*+(?:[\w\"' \t-]++\.){{{limits.NESTING}}}[\w\"']", text):
        raise RulesetError("This key has too many parts.", text.count("\n", 0, deep.start()) + 1)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise RulesetError("Its lists and tables are nested too deeply.") from None
    except ValueError as error:
        place = _TOML_PLACE.search(str(error))
        line = int(place[1] or len(text.splitlines())) if place else None
        cause = shortened(_TOML_PLACE.sub("", str(error)), 120)
        hint = ' Words and formulas go in straight quotes: "dex + 2".' * (cause == "Invalid value")
        raise RulesetError(f"This is not TOML. {cause}.{hint}", line) from None


def _mistake(error: ValidationError) -> Mistake:
    # A mistyped key is also a missing one, and the typing is the better thing to report.
    faults = error.errors(include_url=False)
    fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
    # Pydantic adds steps of its own for the members of a union, and for a table's keys.
    place = tuple(step for step in fault["loc"] if re.fullmatch(r"[\w -]+", str(step)))
    place = place[:-1] if place and place[-1] in ("bool", "str", "constrained-int") else place
    if fault["type"] == "extra_forbidden":
        key, known = str(place[-1]), _keys(Part)
        hint = "" if key in known else nearest(key, known)
        return Mistake(place, f"no such key belongs here{hint}")
    if fault["type"] in ("enum", "literal_error"):
        return Mistake(place, f"write {fault['ctx']['expected']}".replace("'", '"'))
    if fault["type"] in ("tuple_type", "dict_type", "model_type"):
        wanted = "a list, in [ ]" if fault["type"] == "tuple_type" else "a table of keys and values"
        return Mistake(place, f"this should be {wanted}")
    return Mistake(place, explain(error).partition(": ")[2] or explain(error))


def _keys(part: type[Part]) -> set[str]:
    own = {field.alias or key for key, field in part.model_fields.items()} - {"key"}
    return own.union(*map(_keys, part.__subclasses__()))


def _located(text: str, tables: dict[str, Any], mistake: Mistake) -> RulesetError:
    reason, place = str(mistake), _as_written(tables, mistake.place)
    line = _line_of(text, place) if len(text) <= _MOST_TO_SEARCH else None
    return RulesetError(reason if reason.endswith((".", "?")) else f"{reason}.", line, place)


def _as_written(tables: dict[str, Any], place: Place) -> Place:
    """A simple roll is checked as it is spelt out, under keys that are not in the file."""
    match place:
        case ("rolls", str(key), "asks" | "dice" | "let" | "outcomes" as part, *_):
            if "simple" in (written := tables["rolls"].get(key, {})) and part not in written:
                return "rolls", key, *Simple.place_of(place[2:])
    return place


def _line_of(text: str, place: Place) -> int | None:
    """TOML readers keep no positions, so the item is marked and the file is written out again."""
    import tomlkit
    from tomlkit.items import Table

    try:
        document = tomlkit.parse(text)
    except ValueError:
        return None
    holder: Any = None
    item: Any = document
    last: str | int = ""
    for step in place:
        if step not in (range(len(item)) if isinstance(item, list) else _keys_of(item)):
            break
        holder, item, last = item, item[step], step
    # A table's header has its line. One without a header has that of its first item.
    while (
        isinstance(item, Table) or (isinstance(item, dict | list) and item)
    ) and holder is not None:
        if isinstance(item, Table) and not item.is_super_table():
            item.comment(_MARK)
            break
        last = 0 if isinstance(item, list) else next(iter(item))
        holder, item = item, item[last]
    else:
        if holder is None:
            return None
        holder[last] = _MARK
    before, found, _ = document.as_string().partition(_MARK)
    return before.count("\n") + 1 if found else None


def _keys_of(item: object) -> list[str]:
    return list(item) if isinstance(item, dict) else []
