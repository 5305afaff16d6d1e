"""The three-way comparison: the campaign, the files, and what the two last agreed on."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum

from msgspec import Struct

from tracker.api.adventure_topic import AnyTopic, Aspect
from tracker.model.value import Value
from tracker.words import shortened

NOTHING = "none"


class Agreed(Value):
    id: int | None = None
    """None for a topic that the GM left out of an import."""
    values: dict[str, str | None] = {}  # noqa: RUF012
    """None for a value on which the two have never agreed."""


Agreement = dict[str, Agreed]
"""By the key of each topic."""


class Changed(Enum):
    BOTH = "changed in both"
    THERE = "changed in the file"
    HERE = "changed here"


class Difference(Struct, frozen=True, eq=False):
    changed: Changed
    ours: AnyTopic | None
    theirs: AnyTopic | None
    aspect: Aspect | None = None
    """None where only one side has the topic at all."""

    @property
    def topic(self) -> AnyTopic:
        topic = self.ours or self.theirs
        assert topic
        return topic

    @property
    def title(self) -> str:
        name = self.topic.name
        return f"{name}: {self.aspect.keys[0]}" if self.aspect else name

    def told_by(self, side: AnyTopic | None) -> str:
        if side is None or self.aspect is None:
            return "present" if side else "missing"
        return shortened(side.values.get(self.aspect.keys[0]) or NOTHING, 160)


def differences(
    ours: Sequence[AnyTopic], theirs: Mapping[str, AnyTopic], agreement: Agreement
) -> Iterator[Difference]:
    by_id = _by_id(agreement)
    for own in ours:
        agreed = by_id.get(own.id)
        if filed := theirs.get(own.key):
            yield from _within(own, filed, agreed)
        elif agreed:  # deleted, damaged or renamed, so adding it unasked could make a double
            yield Difference(Changed.BOTH, own, None)
        elif own.worth_adding or not (theirs or agreement):
            yield Difference(Changed.HERE, own, None)
    met = agreement.keys() | {each.key for each in ours}
    yield from (Difference(Changed.THERE, None, theirs[key]) for key in theirs if key not in met)


def renewed(
    agreement: Agreement,
    ours: Sequence[AnyTopic],
    theirs: Mapping[str, AnyTopic],
    overruled: Collection[Difference] = (),
) -> Agreement:
    """The agreement, updated where both sides now match, so that an open difference stays open.

    `overruled` is wording in the files that the GM has seen and does not want.
    """
    by_id, result = _by_id(agreement), dict(agreement)
    seen = {(each.topic.key, each.aspect) for each in overruled}
    for own in ours:
        if (filed := theirs.get(own.key)) is None:
            continue
        agreed, values = by_id.get(own.id), dict[str, str | None]()
        for aspect in own.aspects(filed):
            first_sight_of_wording = not (agreed or aspect.written)
            if alike(own, filed, aspect) or first_sight_of_wording or (own.key, aspect) in seen:
                values.update(zip(aspect.keys, aspect.of(filed.values), strict=True))
            elif agreed:
                values.update(zip(aspect.keys, aspect.of(agreed.values), strict=True))
            else:
                values.update(dict.fromkeys(aspect.keys))
        result.pop(own.key, None)  # it goes last, to override an earlier name with its id
        result[own.key] = Agreed(id=own.id, values=values)
    return result


def alike(ours: AnyTopic, theirs: AnyTopic, aspect: Aspect) -> bool:
    filed = aspect.of(theirs.values)
    if aspect.of(ours.values) == filed:
        return True
    return aspect.written and aspect.of(ours.fitted_to(theirs).values) == filed


def _by_id(agreement: Agreement) -> dict[int | None, Agreed]:
    return {each.id: each for each in agreement.values()}


def _within(ours: AnyTopic, theirs: AnyTopic, agreed: Agreed | None) -> Iterator[Difference]:
    for aspect in ours.aspects(theirs):
        if alike(ours, theirs, aspect) or not (agreed or aspect.written):
            continue
        was = aspect.of(agreed.values) if agreed else None
        if aspect.of(theirs.values) != was:
            changed = Changed.THERE if aspect.of(ours.values) == was else Changed.BOTH
            yield Difference(changed, ours, theirs, aspect)
        elif aspect.written:
            yield Difference(Changed.HERE, ours, theirs, aspect)
