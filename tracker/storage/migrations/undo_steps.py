"""Migrates stored undo and redo steps, which are differences between campaigns.

Each step is replayed in the old format. The campaign that it reaches is migrated, and the step is
stored anew as a difference between migrated campaigns. So a migration only deals in whole ones.
"""

from collections.abc import Callable, Iterator
from typing import Any

from pydantic import ValidationError

from tracker.errors import explain
from tracker.formats.json_tree import Tree
from tracker.storage.errors import Fault
from tracker.storage.undo_history import STEPS_KEPT
from tracker.storage.value_diff import Fields, with_fields


def migrated_steps(
    campaign: Tree, steps: list[Tree], migrate: Callable[[Tree], Tree], place: str
) -> Iterator[Tree]:
    if len(steps) > STEPS_KEPT:
        raise Fault(f"{place}: at most {STEPS_KEPT} steps are kept")
    start = migrate(campaign)
    for index, step in enumerate(steps):
        try:
            campaign = with_fields(campaign, Fields(fields=step["fields"]).fields, "campaign")
        except (Fault, ValidationError) as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise Fault(f"{place}[{index}]: the step does not fit the campaign ({cause})") from None
        end = migrate(campaign)
        yield step | {"fields": _changed_fields(start, end)}
        start = end


def _changed_fields(old: Tree, new: Tree) -> Tree:
    pairs = ((key, old.get(key), value) for key, value in new.items())
    return {key: _difference(was, now) for key, was, now in pairs if was != now}


def _difference(old: Any, new: Any) -> Tree:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {"fields": _changed_fields(old, new)}
    if _have_ids(old) and _have_ids(new):
        return {"of": len(old), "items": _pieces(old, new)}
    return {"value": new}


def _have_ids(items: Any) -> bool:
    return isinstance(items, list) and all(isinstance(e, dict) and "id" in e for e in items)


def _pieces(old: list[Tree], new: list[Tree]) -> list[Tree]:
    """Unchanged items are kept in runs, so that a step does not hold the whole library."""
    places = {each["id"]: place for place, each in enumerate(old)}
    pieces: list[Tree] = []
    for item in new:
        place = places.pop(item["id"], None)
        if place is None or old[place] != item:
            pieces.append({"value": item})
        elif pieces and pieces[-1].get("keep", (0, None))[1] == place:
            pieces[-1]["keep"][1] += 1
        else:
            pieces.append({"keep": [place, place + 1]})
    return pieces
