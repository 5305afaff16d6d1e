"""Makes a change that was worked out on an earlier campaign in today's, without replaying.

Counters move by the same amount, as far as their bounds allow. Anything else changes only if later
play has left it alone.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from tracker.engine.differences import changes_between
from tracker.engine.numbering import with_numbers_mended
from tracker.errors import RuleError
from tracker.model.area import Area
from tracker.model.campaign import AnyCampaign, Campaign, CampaignT
from tracker.model.condition import Condition
from tracker.model.creature import Creature
from tracker.model.encounter import Combatant, Encounter, Setting
from tracker.model.map import BattleMap
from tracker.model.participant import counters_of
from tracker.model.receipt import Change
from tracker.model.story import Clock, Scene, Story
from tracker.model.value import Value, find
from tracker.words import listed, name_key

_MERGED_BY_FIELD = (Story, Scene, Setting, BattleMap, Combatant, Creature)
_BOOKKEEPING = ("number", "letter", "fogged", "tallies", "known_names", "conditions_used")
"""Fields that the GM never sees, so that it needs no remark if one has moved on."""


def carried_over(start: CampaignT, end: CampaignT, now: CampaignT) -> tuple[CampaignT, list[str]]:
    """`now`, changed as `start` was to make `end`, with remarks on what could not be."""
    merge = _Merge()
    merged = merge.campaign(start, end, now)
    moves = [each for each in changes_between(start, end) if each.counter]
    after, capped = with_moves(merged, moves, now)
    remarks = (*_comings_and_goings(now, after), *capped, *merge.remarks)
    return after, list(dict.fromkeys(remarks))


def with_moves(
    campaign: CampaignT, moves: Iterable[Change], today: CampaignT
) -> tuple[CampaignT, list[str]]:
    """Sets each counter to its value in `today`, moved as far as the change moved it.

    Aiming at a value, rather than adding, keeps a total and its parts from moving twice.
    """
    remarks = []
    for move in moves:
        try:
            was, counter = (counters_of(e, move.owner_id)[move.counter] for e in (today, campaign))
        except (RuleError, KeyError):
            _require_not_put_aside(today, move.owner_id)
            remarks.append(_gone(move.owner or move.what))
            continue
        wanted = was.moved_like(int(move.before), int(move.after))
        value = max(counter.least, wanted if counter.most is None else min(wanted, counter.most))
        if value != wanted:
            what = f"{move.owner}: {move.what}" if move.owner else move.what
            remarks.append(_capped(what))
        if value != counter.value:
            campaign = campaign.with_counter(counter, value)
    return campaign, remarks


def _require_not_put_aside(campaign: AnyCampaign, wanted: int | None) -> None:
    """Of an encounter or a combatant. The entry would be struck, and that fight left as it is."""
    for each in campaign.aside:
        if each.id == wanted or find(each.combatants, wanted):
            raise RuleError(f"{each.setting.title} has been put aside. Resume it first.")


def _gone(name: str) -> str:
    return f"{name} has left, so nothing changes for them."


def _capped(what: str) -> str:
    return f"{what} stops at its limit, so not all of it changes."


def _comings_and_goings(before: AnyCampaign, after: AnyCampaign) -> Iterator[str]:
    for verb, here, there in ("Takes away", before, after), ("Brings back", after, before):
        kept = _cast(there)
        if names := [name for key, name in _cast(here).items() if key not in kept]:
            yield f"{verb} {listed(names)}."


def _cast(campaign: AnyCampaign) -> dict[int, str]:
    names = {each.id: each.name for each in campaign.party}
    names |= {each.id: f"the library's {each.name}" for each in campaign.library}
    return names | {each.id: campaign.running.label(each) for each in campaign.combatants}


class _Merge:
    """Each method is given one thing as it was at the start, at the end, and as it is now."""

    def __init__(self) -> None:
        self.remarks: list[str] = []

    def campaign(self, start: CampaignT, end: CampaignT, now: CampaignT) -> CampaignT:
        _require_same_places(start, end, now)
        apart = ("encounter", "last_action")
        shared = [key for key in Campaign.model_fields if key not in apart]
        fields = self._fields(start, end, now, shared, "")
        fields["encounter"] = self._encounter(start, end, now)
        # The game's own fields hold its pools, and the details of the last action.
        own = [key for key in type(now).model_fields if key not in Campaign.model_fields]
        changed = [key for key in (*own, "last_action") if _differ(start, end, key)]
        fields |= {key: getattr(end, key) for key in changed if not _differ(start, now, key)}
        if any(_differ(start, now, key) for key in changed):
            fields.pop("last_action", None)
        merged = now.but(**fields)
        for character in merged.characters:  # one who changes seats keeps what happened since
            if find(now.party, character.id) is not character:
                versions = [find(e.characters, character.id) for e in (start, end, now)]
                if all(versions):
                    merged = merged.with_character(self._value(versions, character.name, ""))
        return merged

    def _encounter(self, start: AnyCampaign, end: AnyCampaign, today: AnyCampaign) -> Any:
        was, new, now = start.encounter, end.encounter, today.encounter
        if was in (new, now):
            return now if was == new else new
        if was and not new and not was.setting.name and start.aftermath == end.aftermath:
            new = was.but(combatants=()) if start.aside == end.aside else None  # begun by `add`
        if not (was and new and was.id == new.id):
            raise RuleError("The table has moved on since then. End or put aside the encounter.")
        if not now or now.id != was.id:
            _require_not_put_aside(today, was.id)
            changed = (each for each in was.combatants if each not in new.combatants)
            self.remarks += [_gone(was.label(each)) for each in changed] or ["That fight is over."]
            return now
        fields = self._fields(was, new, now, Encounter.model_fields, "")
        # A game's record of the turns only makes sense whole.
        turns = [key for key in type(now).model_fields if key not in Encounter.model_fields]
        if not any(_differ(was, now, key) for key in turns):
            fields |= {key: getattr(new, key) for key in turns}
        elif any(_differ(was, new, key) for key in turns):
            self.remarks.append("The turns have moved on, and stay as they are.")
        merged = now.but(**fields)
        moved = [each for each in merged.combatants if each is not find(now.combatants, each.id)]
        return with_numbers_mended(merged, moved)

    def _fields(
        self, start: Value, end: Value, now: Value, keys: Iterable[str], owner: str
    ) -> dict[str, Any]:
        return {
            key: self._value([getattr(each, key) for each in (start, end, now)], owner, key)
            for key in keys
            if key != "next_id"  # an id is never used twice
        }

    def _value(self, versions: Sequence[Any], owner: str, key: str) -> Any:
        start, end, now = versions
        if end in (start, now) and not isinstance(now, Clock):
            return now
        if start == now and not isinstance(now, Story):
            return end
        with suppress(ValidationError):
            if isinstance(now, Clock):
                return self._clock(start, end, now)
            if isinstance(now, Area):
                return (now - (start - end)) | (end - start)
            if all(isinstance(each, tuple) for each in versions) and _are_keyed(versions):
                return self._list(start, end, now, owner, key)
            alike = isinstance(now, Value) and type(start) is type(end) is type(now)
            if alike and isinstance(now, Scene | BattleMap):  # another may have taken its place
                alike = start.id == end.id == now.id
            if alike and (owner or isinstance(now, _MERGED_BY_FIELD)):
                owner = owner or _name(now)
                owner = f"{now.name} on {owner}" if isinstance(now, Condition) else owner
                return now.but(**self._fields(start, end, now, type(now).model_fields, owner))
        # A creature's numbers are its counters, which are moved afterwards.
        is_counter = owner and isinstance(now, int | Value) and key != "count"
        if key not in _BOOKKEEPING and not is_counter:
            what = f"the {key.replace('_', ' ')}" + (f" of {owner}" if owner else "")
            self.remarks.append(f"Changed again since, so left alone: {what}.")
        return now

    def _clock(self, start: Clock, end: Clock, now: Clock) -> Clock:
        fields = self._fields(start, end, now, ("name", "steps", "secret"), now.name)
        wanted = now.left + end.left - start.left
        left = max(0, min(wanted, fields["steps"]))
        if left != wanted:
            self.remarks.append(_capped(now.name))
        elif left != now.left:
            self.remarks.append(f"{now.name}: {now.left} → {left} left.")
        return now.but(**fields, left=left)

    def _list(self, start: Any, end: Any, now: Any, owner: str, key: str) -> tuple[Any, ...]:
        was, new, held = ({_key(each): each for each in e} for e in (start, end, now))
        items = [
            self._value([was[k], new[k], item], owner, key) if k in was and k in new else item
            for k, item in held.items()
            if k in new or k not in was
        ]
        # Only combatants may share a name.
        taken = {name_key(each.name) for each in items if isinstance(each, Creature | Clock)}
        for place, (k, item) in enumerate(new.items()):
            if k in held:
                continue
            if k in was:
                if was[k] != item and isinstance(item, Combatant):
                    self.remarks += [] if self._is_counted(was[k], item) else [_gone(_name(item))]
            elif name_key(_name(item)) in taken:
                self.remarks.append(f"There is another {_name(item)} now, which stays.")
            else:
                items.insert(place, item)
        return tuple(items)

    @staticmethod
    def _is_counted(start: Combatant[Any], end: Combatant[Any]) -> bool:
        """Whether `with_moves` will remark on it, under its full label."""
        return bool(start.block.counters() != end.block.counters())


def _require_same_places(start: AnyCampaign, end: AnyCampaign, now: AnyCampaign) -> None:
    """Refuses to move a character who has been moved again since, which would make two of them."""
    was, new, held = (
        {each.id: place for place in ("party", "absent", "removed") for each in getattr(e, place)}
        for e in (start, end, now)
    )
    if any(place != new.get(key) and place != held.get(key) for key, place in was.items()):
        raise RuleError("That character has been moved again since. Use the Party page.")


def _differ(one: Value, other: Value, key: str) -> bool:
    return bool(getattr(one, key) != getattr(other, key))


def _key(item: object) -> object:
    return getattr(item, "id", None) or getattr(item, "name", None)


def _are_keyed(lists: Iterable[tuple[object, ...]]) -> bool:
    """Whether each item has an id or a name that no other in its list has."""
    return all(len({*map(_key, items)} - {None}) == len(items) for items in lists)


def _name(item: object) -> str:
    return str(getattr(getattr(item, "block", item), "name", ""))
