"""Gathers an evening's beats into what they are about, each as it last stood."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, field

from tracker.core.story.beat import Beat, Topic

Placed = tuple[int, Beat]
"""A beat, after the place in the log of the entry that holds it."""


class Thread(Struct):
    """An act, a scene, a fight, a clock or a single event. Only a fight uses the last three."""

    beat: Beat
    place: int
    cast: dict[int, Beat] = field(default_factory=dict)
    ending: Beat | None = None
    carried: list[str] = field(default_factory=list)

    @property
    def fates(self) -> dict[str, list[str]]:
        """By status, those who have it."""
        statuses = dict.fromkeys(each.text for each in self.cast.values())
        return {s: self.named(b for b in self.cast.values() if b.text == s) for s in statuses}

    def named(self, some: Iterable[Beat]) -> list[str]:
        """Each name once, with a count if several of the cast bear it."""
        bearers = Counter(each.title for each in self.cast.values())
        counts = Counter(each.title for each in some)
        return [name + f" ×{count}" * (bearers[name] > 1) for name, count in counts.items()]


def threads_of(beats: Iterable[Placed]) -> tuple[Thread, ...]:
    threads: dict[tuple[Topic, int], Thread] = {}
    fight = None
    for place, beat in beats:
        match beat.topic:
            case Topic.ADVERSARY if fight and beat.taken_back:
                fight.cast.pop(beat.key, None)
            case _ if beat.taken_back:
                threads.pop(beat.subject, None)
            case Topic.ADVERSARY if fight:
                fight.cast[beat.key] = beat
            case Topic.ENDING if fight:
                fight.ending = beat
            case Topic.CARRIED if fight:
                fight.carried.append(beat.text)
            case Topic.CLOCK:  # it matters when it last moved, not when it was set
                threads.pop(beat.subject, None)
                threads[beat.subject] = Thread(beat, place)
            case _:
                thread = threads.setdefault(beat.subject, Thread(beat, place))
                thread.beat = beat
                fight = thread if beat.topic is Topic.FIGHT else fight
    return tuple(threads.values())
