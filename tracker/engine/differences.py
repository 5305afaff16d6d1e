"""Finds a receipt's before and after values by comparing campaigns, so that none is missed."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from tracker.model.campaign import AnyCampaign
from tracker.model.counter import Counter, Fact, Tracked
from tracker.model.creature import Creature
from tracker.model.receipt import Change
from tracker.model.value import Value
from tracker.words import listed, shortened


def changes_between(before: AnyCampaign, after: AnyCampaign) -> tuple[Change, ...]:
    changes: list[Change] = []
    combatants = {each.id: each for each in before.combatants}
    for now in after.combatants:
        if (was := combatants.get(now.id, now)) is not now:
            old, new = ([*each.block.tracked(), Fact("", each.status)] for each in (was, now))
            changes += _differing(now.id, after.running.label(now), old, new)
    characters: dict[int, Creature] = {each.id: each for each in _off_the_table(before)}
    for character in _off_the_table(after):
        if (earlier := characters.get(character.id)) and earlier is not character:
            changes += _differing(
                character.id, character.name, earlier.tracked(), character.tracked()
            )
    return (*changes, *_differing(None, "", before.tracked(), after.tracked()))


def _off_the_table(campaign: AnyCampaign) -> tuple[Creature, ...]:
    return *campaign.characters, *campaign.possessions


def _differing(
    owner_id: int | None, owner: str, before: Iterable[Tracked], after: Iterable[Tracked]
) -> Iterator[Change]:
    earlier = dict(_identified(before))
    for identity, now in _identified(after):
        was = earlier.get(identity, now)
        if was == now:
            continue
        words = was.shown, now.shown
        change = partial(Change, owner_id=owner_id, owner=owner, what=now.label)
        if isinstance(was, Counter) and isinstance(now, Counter) and was.value != now.value:
            yield change(
                counter=now.key,
                before=was.value,
                after=now.value,
                shown=words if was.text or now.text else None,
                in_receipt=now.in_receipt and was.shown != now.shown,
            )
        elif was.shown != now.shown:
            yield change(before=was.shown, after=now.shown)


def _identified(tracked: Iterable[Tracked]) -> Iterator[tuple[tuple[str, str, int], Tracked]]:
    """Those that share a label, as two attacks may, are told apart by their order."""
    seen: dict[tuple[str, str], int] = {}
    for each in tracked:
        name = each.key if isinstance(each, Counter) else "", each.label
        seen[name] = seen.get(name, 0) + 1
        yield (*name, seen[name]), each


def edits_between(before: Value | None, after: Value) -> tuple[Change, ...]:
    """The fields that a form changed. For a list, only the items removed and added are shown."""
    changes: list[Change] = []
    for key, now in after if before else ():
        was: Any = getattr(before, key, now)
        if isinstance(now, Value) and type(was) is type(now):
            changes += edits_between(was, now)
        elif was != now:
            if isinstance(now, tuple):
                was, now = (tuple(e for e in a if e not in b) for a, b in ((was, now), (now, was)))
            what = type(after).model_fields[key].title or key.replace("_", " ")
            changes.append(Change(what=what, before=_as_text(was), after=_as_text(now)))
    return tuple(changes)


def _as_text(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case tuple():
            return listed(map(_as_text, value), most=4) or "none"
        case Value():
            return shortened(getattr(value, "name", "")) or "one"
    return "none" if value in (None, "") else shortened(str(value))
