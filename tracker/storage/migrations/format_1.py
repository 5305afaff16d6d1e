"""Migrates the parts that all games share from format 1 to format 2.

The changes in an old log entry stay as text, since it does not say whose counter each was.
"""

from functools import partial

from tracker.api.game import AnyGame
from tracker.formats.json_tree import Tree, changed_at, renamed
from tracker.storage.migrations.undo_steps import migrated_steps


def campaign_file(file: Tree, game: AnyGame) -> Tree:
    def migrate(campaign: Tree) -> Tree:
        shared = changed_at(campaign, "prepared.squads", partial(renamed, entry_id="block_id"))
        return game.migrated(shared, 1)

    campaign, evening = file["campaign"], closed_evening(file.get("evening", {}))
    undo, redo = (
        list(migrated_steps(campaign, evening.get(way, []), migrate, f"evening.{way}"))
        for way in ("undo", "redo")
    )
    # An entry's id is its place in the log, which each step moves unless it amends.
    last = len(evening["log"])
    for step in undo:
        step |= {"amended": _entry(step["amended"], last)} if step.get("amended") else {}
        last -= not step.get("amended")
    last = len(evening["log"])
    for step in redo:
        last += not step.get("amends")
        step["entry"] = _entry(step["entry"], last)
    return file | {"campaign": migrate(campaign), "evening": evening | {"undo": undo, "redo": redo}}


def closed_evening(evening: Tree) -> Tree:
    log = enumerate(evening.get("log", []), start=1)
    return evening | {"log": [_entry(entry, entry_id) for entry_id, entry in log]}


def _entry(entry: Tree, entry_id: int) -> Tree:
    return {"id": entry_id} | renamed(entry, beats="events", public_beats="public_events")
