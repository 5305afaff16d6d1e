"""An evening's log, boiled down so that hundreds can be held and searched."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from msgspec import Struct

from tracker.core.campaign import AnyCampaign
from tracker.core.receipt import Kind, LogEntry, Tone
from tracker.core.story.beat import Beat, Topic
from tracker.core.story.state import Audience, Recap
from tracker.core.story.threads import Placed, Thread, threads_of
from tracker.core.story.witness import opening_beats
from tracker.core.words import fold, words_of

_folded_word = lru_cache(maxsize=8192)(fold)  # a log says the same few words over and over
_MOST_CRITICALS = 5


class Line(NamedTuple):
    evening: int
    place: int
    at: datetime
    headline: str
    body: str
    tone: Tone
    folded: str


class Chapter(Struct, frozen=True, eq=False, dict=True):
    number: int
    lines: tuple[Line, ...] = ()
    threads: tuple[Thread, ...] = ()
    public_threads: tuple[Thread, ...] = ()
    recaps: tuple[Recap, ...] = ()
    """Those edited during this evening, whichever evening they tell of."""
    touched: frozenset[str] = frozenset()
    """The names of all whose figures changed."""
    problem: str = ""
    """Why its file could not be read."""

    @classmethod
    def of(cls, number: int, log: Sequence[LogEntry]) -> Self:
        public = ((place, beat) for place, entry in enumerate(log) for beat in entry.public_beats)
        return cls(
            number,
            lines=tuple(_line(number, place, entry) for place, entry in enumerate(log)),
            threads=threads_of(_with_turning_points(log)),
            public_threads=threads_of(public),
            recaps=tuple(entry.receipt.recap for entry in log if entry.receipt.recap),
            touched=frozenset(each.owner for entry in log for each in entry.receipt.changes),
        )

    @classmethod
    def in_progress(cls, number: int, log: Sequence[LogEntry], campaign: AnyCampaign) -> Self:
        """Until its first entry, the log does not yet say what is under way."""
        if log:
            return cls.of(number, log)
        ours, theirs = (
            threads_of((0, beat) for beat in opening_beats(campaign, audience))
            for audience in (Audience.GM, Audience.PLAYERS)
        )
        return cls(number, threads=ours, public_threads=theirs)

    def about(self, *topics: Topic) -> list[Thread]:
        return [each for each in self.threads if each.beat.topic in topics]

    @cached_property
    def acts(self) -> tuple[Beat, ...]:
        return tuple(each.beat for each in self.about(Topic.ACT))

    @cached_property
    def act_played(self) -> int | None:
        """The number of the act in which its first scene or fight began."""
        number = None
        for thread in self.about(Topic.ACT, Topic.SCENE, Topic.FIGHT):
            if thread.beat.topic is Topic.ACT:
                number = thread.beat.key
            elif number:
                return number
        return None

    @cached_property
    def question(self) -> str:
        return next((each.beat.text for each in self.about(Topic.EVENING)), "")

    def lines_of(self, scene: Thread) -> tuple[Line, ...]:
        later = (each.place for each in self.about(Topic.SCENE) if each.place > scene.place)
        return self.lines[scene.place : min(later, default=None)]


def search(chapters: Iterable[Chapter], text: str) -> list[Line]:
    """The lines that hold every word, whatever its case or accents, newest first."""
    found = [line for chapter in chapters for line in chapter.lines]
    for word in words_of(text[:400]):
        found = [line for line in found if word in line.folded]
    return found[::-1]


def _line(evening: int, place: int, entry: LogEntry) -> Line:
    receipt = entry.receipt
    body = "\n".join([*receipt.lines, *([receipt.recap.text] if receipt.recap else [])])
    folded = " ".join(map(_folded_word, f"{receipt.headline} {body}".split()))
    return Line(evening, place, entry.at, receipt.headline, body, receipt.tone, folded)


def _with_turning_points(log: Sequence[LogEntry]) -> Iterator[Placed]:
    """For the GM: also what they put into words, what befell between fights, the last criticals."""
    criticals = [
        place
        for place, entry in enumerate(log)
        if entry.receipt.kind is Kind.ROLL and entry.receipt.tone in (Tone.TRIUMPH, Tone.DISASTER)
    ][-_MOST_CRITICALS:]
    for place, entry in enumerate(log):
        yield from ((place, beat) for beat in entry.beats)
        receipt = entry.receipt
        told = receipt.narration and not any(b.afterword == receipt.narration for b in entry.beats)
        interlude = receipt.kind is Kind.STORY and entry.encounter_id is None and receipt.changes
        if told or interlude or place in criticals:
            point = Beat(
                topic=Topic.TURNING_POINT, key=place, title=receipt.headline, text=receipt.narration
            )
            yield place, point
