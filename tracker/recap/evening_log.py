"""A compact form of an evening's log, so that hundreds can be held and searched."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from msgspec import Struct

from tracker.engine.story_diff import opening_events
from tracker.model.campaign import AnyCampaign
from tracker.model.receipt import LogEntry, ReceiptKind, Tone, struck_ids
from tracker.model.story import Audience, Recap
from tracker.model.story_event import StoryEvent, StoryTopic
from tracker.recap.event_groups import EventGroup, IndexedEvent, group_by_subject
from tracker.words import fold, words_of

_folded_word = lru_cache(maxsize=8192)(fold)  # a log says the same few words over and over
_MOST_CRITICALS = 5
_MOMENTS = StoryTopic.ANSWER, StoryTopic.LEVEL, StoryTopic.TURNING_POINT


class LogLine(NamedTuple):
    evening: int
    place: int
    at: datetime
    headline: str
    body: str
    tone: Tone
    folded: str


class EveningLog(Struct, frozen=True, eq=False, dict=True):
    number: int
    lines: tuple[LogLine, ...] = ()
    groups: tuple[EventGroup, ...] = ()
    public_groups: tuple[EventGroup, ...] = ()
    recaps: tuple[Recap, ...] = ()
    """The recaps edited during this evening, whichever evening they are about."""
    touched: frozenset[str] = frozenset()
    """The names of everyone whose values changed."""
    problem: str = ""
    """Why its file could not be read."""

    @classmethod
    def of(cls, number: int, log: Sequence[LogEntry]) -> Self:
        struck = struck_ids(log)
        public = (
            (place, event)
            for place, entry in enumerate(log)
            for event in _standing(entry.public_events, entry.id in struck)
        )
        return cls(
            number,
            lines=tuple(
                _line(number, place, entry, entry.id in struck) for place, entry in enumerate(log)
            ),
            groups=group_by_subject(_with_turning_points(log)),
            public_groups=group_by_subject(public),
            recaps=tuple(
                entry.receipt.recap
                for entry in log
                if entry.receipt.recap and entry.id not in struck
            ),
            touched=frozenset(each.owner for entry in log for each in entry.receipt.changes),
        )

    @classmethod
    def in_progress(cls, number: int, log: Sequence[LogEntry], campaign: AnyCampaign) -> Self:
        """Until its first entry, the log does not yet say what is under way."""
        if log:
            return cls.of(number, log)
        for_gm, for_players = (
            group_by_subject((0, event) for event in opening_events(campaign, audience))
            for audience in (Audience.GM, Audience.PLAYERS)
        )
        return cls(number, groups=for_gm, public_groups=for_players)

    def about(self, *topics: StoryTopic) -> list[EventGroup]:
        return [each for each in self.groups if each.event.topic in topics]

    @cached_property
    def acts(self) -> tuple[StoryEvent, ...]:
        return tuple(each.event for each in self.about(StoryTopic.ACT))

    @cached_property
    def act_played(self) -> int | None:
        """The number of the act in which its first scene or fight began."""
        number = None
        for group in self.about(StoryTopic.ACT, StoryTopic.SCENE, StoryTopic.FIGHT):
            if group.event.topic is StoryTopic.ACT:
                number = group.event.key
            elif number:
                return number
        return None

    @cached_property
    def question(self) -> str:
        return next((each.event.text for each in self.about(StoryTopic.EVENING)), "")

    def lines_of(self, scene: EventGroup) -> tuple[LogLine, ...]:
        later = (each.place for each in self.about(StoryTopic.SCENE) if each.place > scene.place)
        return self.lines[scene.place : min(later, default=None)]


def search(evening_logs: Iterable[EveningLog], text: str) -> list[LogLine]:
    """The lines that hold every word, whatever its case or accents, newest first."""
    found = [line for evening_log in evening_logs for line in evening_log.lines]
    for word in words_of(text[:400]):
        found = [line for line in found if word in line.folded]
    return found[::-1]


def _line(evening: int, place: int, entry: LogEntry, struck: bool) -> LogLine:
    receipt = entry.receipt
    body = "\n".join([*receipt.lines, *([receipt.recap.text] if receipt.recap else [])])
    folded = " ".join(map(_folded_word, f"{receipt.headline} {body}".split()))
    headline = receipt.headline + " (struck out)" * struck
    return LogLine(evening, place, entry.at, headline, body, receipt.tone, folded)


def _standing(events: Iterable[StoryEvent], struck: bool) -> Iterator[StoryEvent]:
    """A correction has events of its own for what lasts, but none for a passing moment."""
    return (each for each in events if not (struck and each.topic in _MOMENTS))


def _with_turning_points(log: Sequence[LogEntry]) -> Iterator[IndexedEvent]:
    """The GM's events, plus narration, story changes between fights and the last criticals."""
    struck = struck_ids(log)
    criticals = [
        place
        for place, entry in enumerate(log)
        if entry.receipt.kind is ReceiptKind.ROLL
        and entry.receipt.tone in (Tone.TRIUMPH, Tone.DISASTER)
    ][-_MOST_CRITICALS:]
    for place, entry in enumerate(log):
        yield from ((place, event) for event in _standing(entry.events, entry.id in struck))
        receipt = entry.receipt
        told = receipt.narration and not any(e.afterword == receipt.narration for e in entry.events)
        interlude = (
            receipt.kind is ReceiptKind.STORY
            and entry.encounter_id is None
            and receipt.changes
            and not any(each.topic is StoryTopic.LEVEL for each in entry.events)
        )
        if (told or interlude or place in criticals) and entry.id not in struck:
            point = StoryEvent(
                topic=StoryTopic.TURNING_POINT,
                key=place,
                title=receipt.headline,
                text=receipt.narration,
            )
            yield place, point
