"""Finds a receipt's before and after values by comparing campaigns, so that none is missed."""

from collections.abc import Iterator, Mapping
from typing import Any

from tracker.model.campaign import AnyCampaign
from tracker.model.creature import Creature
from tracker.model.receipt import Change
from tracker.model.value import Value
from tracker.words import listed, shortened


def changes_between(before: AnyCampaign, after: AnyCampaign) -> tuple[Change, ...]:
    return (
        *_on_the_table(before, after),
        *_in_the_party(before, after),
        *_differing("", before.counters(), after.counters()),
    )


def _on_the_table(before: AnyCampaign, after: AnyCampaign) -> Iterator[Change]:
    earlier = {each.id: each for each in before.combatants}
    for now in after.combatants:
        was = earlier.get(now.id, now)
        if was is not now:
            yield from _differing(
                after.running.label(now),
                was.block.counters() | {"": was.status},
                now.block.counters() | {"": now.status},
            )


def _in_the_party(before: AnyCampaign, after: AnyCampaign) -> Iterator[Change]:
    earlier: dict[int, Creature] = {each.id: each for each in before.characters}
    party: tuple[Creature, ...] = after.characters
    for now in party:
        was = earlier.get(now.id, now)
        if was is not now:
            yield from _differing(now.name, was.counters(), now.counters())


def _differing(owner: str, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[Change]:
    for what, value in after.items():
        if before.get(what, value) != value:
            yield Change(owner=owner, what=what, before=before[what], after=value)


def edits_between(before: Value | None, after: Value) -> tuple[Change, ...]:
    """For an edit in a form: each field that differs, a list by what left it and what came."""
    changes: list[Change] = []
    for key, now in after if before else ():
        was: Any = getattr(before, key, now)
        if isinstance(now, Value) and type(was) is type(now):
            changes += edits_between(was, now)
        elif was != now:
            if isinstance(now, tuple):
                was, now = (tuple(e for e in a if e not in b) for a, b in ((was, now), (now, was)))
            what = type(after).model_fields[key].title or key.replace("_", " ")
            changes.append(Change(what=what, before=_said(was), after=_said(now)))
    return tuple(changes)


def _said(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case tuple():
            return listed(map(_said, value), most=4) or "none"
        case Value():
            return shortened(getattr(value, "name", "")) or "one"
    return "none" if value in (None, "") else shortened(str(value))
