"""Computes the difference between two frozen values, and applies it again.

Both rely on shared objects. Parts that two values share are never compared, and a patched value
shares with its source everything that the difference does not touch.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field
from pydantic_core import to_jsonable_python

from tracker.model.value import Value
from tracker.storage.errors import Fault
from tracker.words import counted, shortened

Index = Annotated[int, Field(ge=0, lt=2**31)]


class Whole(Value):
    """A new value that replaces the old one entirely."""

    value: Any


class Fields(Value):
    """The old object, with these fields changed."""

    fields: dict[str, "Difference"]


class Kept(Value):
    """A run of the old items: the first, and the one after the last."""

    keep: tuple[Index, Index]


class Edited(Value):
    """One of the old items, changed."""

    edit: Index
    fields: dict[str, "Difference"]


class Items(Value):
    """A list put together from pieces, which use each old item at most once."""

    of: Index
    """How long the old list is."""
    items: tuple[Kept | Edited | Whole, ...]


Difference = Whole | Fields | Items


def changed_fields(old: Value, new: Value) -> dict[str, Difference]:
    pairs = ((name, getattr(old, name), value) for name, value in new)
    return {name: _between(was, now) for name, was, now in pairs if not (was is now or was == now)}


def _between(old: object, new: object) -> Difference:
    if isinstance(old, Value) and type(new) is type(old):
        return Fields(fields=changed_fields(old, new))
    if isinstance(old, tuple) and isinstance(new, tuple) and _holds_values(old, new):
        return Items(of=len(old), items=tuple(_joined(_pieces(old, new))))
    return Whole(value=to_jsonable_python(new))


def _holds_values(old: tuple[object, ...], new: tuple[object, ...]) -> bool:
    return bool(old and new) and all(isinstance(item, Value) for item in (*old, *new))


def _pieces(old: tuple[Value, ...], new: tuple[Value, ...]) -> Iterator[int | Edited | Whole]:
    """For each new item: the index of an equal old one, or else how to make it."""
    shared = {id(item): index for index, item in enumerate(old)}
    by_key = {getattr(item, "id", index): index for index, item in enumerate(old)}
    unused = set(range(len(old)))
    for position, item in enumerate(new):
        index = shared.get(id(item), by_key.get(getattr(item, "id", position)))
        if index is None or index not in unused or type(old[index]) is not type(item):
            yield Whole(value=to_jsonable_python(item))
            continue
        unused.remove(index)
        if old[index] is item or old[index] == item:
            yield index
        else:
            yield Edited(edit=index, fields=changed_fields(old[index], item))


def _joined(pieces: Iterator[int | Edited | Whole]) -> list[Kept | Edited | Whole]:
    """Turns consecutive indexes into runs."""
    runs: list[range | Edited | Whole] = []
    for piece in pieces:
        if not isinstance(piece, int):
            runs.append(piece)
        elif runs and isinstance(runs[-1], range) and runs[-1].stop == piece:
            runs[-1] = range(runs[-1].start, piece + 1)
        else:
            runs.append(range(piece, piece + 1))
    return [Kept(keep=(run.start, run.stop)) if isinstance(run, range) else run for run in runs]


def with_fields(old: Any, fields: dict[str, Difference], place: str) -> Any:
    """The changed value, validated. `place` is where `old` lies, for naming a fault.

    A migration patches plain JSON instead, in which a field may have been left out.
    """
    if isinstance(old, dict):
        return old | {k: _patched(old.get(k, {}), d, f"{place}.{k}") for k, d in fields.items()}
    changes = {}
    for name, difference in fields.items():
        if not isinstance(old, Value) or name not in type(old).model_fields:
            raise Fault(f"{place} has no field {shortened(name)}")
        changes[name] = _patched(getattr(old, name), difference, f"{place}.{name}")
    return old.but(**changes) if changes else old


def _patched(old: Any, difference: Difference, place: str) -> Any:
    match difference:
        case Whole(value=value):
            return value
        case Fields(fields=fields):
            return with_fields(old, fields, place)
        case Items(of=length, items=pieces):
            if not isinstance(old, tuple | list) or len(old) != length:
                raise Fault(f"{place} should be a list of {length}")
            if sum(map(_old_items_used, pieces)) > length:  # else each step could double it
                raise Fault(f"{place} has only {counted(length, 'item')}")
            return [item for piece in pieces for item in _items(old, piece, place)]


def _old_items_used(piece: Kept | Edited | Whole) -> int:
    return len(range(*piece.keep)) if isinstance(piece, Kept) else int(isinstance(piece, Edited))


def _items(old: Sequence[Any], piece: Kept | Edited | Whole, place: str) -> Sequence[Any]:
    match piece:
        case Whole(value=value):
            return (value,)
        case Kept(keep=(start, stop)) if start < stop <= len(old):
            return old[start:stop]
        case Edited(edit=index, fields=fields) if index < len(old):
            return (with_fields(old[index], fields, f"{place}[{index}]"),)
    raise Fault(f"{place} has only {counted(len(old), 'item')}")
