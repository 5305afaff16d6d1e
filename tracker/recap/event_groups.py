"""Gathers an evening's beats into what they are about, each as it last stood."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, field

from tracker.model.story_event import StoryEvent, StoryTopic

Placed = tuple[int, StoryEvent]
"""A beat, after the place in the log of the entry that holds it."""


class EventGroup(Struct):
    """An act, a scene, a fight, a clock or a single event. Only a fight uses the last three."""

    event: StoryEvent
    place: int
    cast: dict[int, StoryEvent] = field(default_factory=dict)
    ending: StoryEvent | None = None
    carried: list[str] = field(default_factory=list)

    @property
    def fates(self) -> dict[str, list[str]]:
        """By status, those who have it."""
        statuses = dict.fromkeys(each.text for each in self.cast.values())
        return {s: self.named(b for b in self.cast.values() if b.text == s) for s in statuses}

    def named(self, some: Iterable[StoryEvent]) -> list[str]:
        """Each name once, with a count if several of the cast bear it."""
        bearers = Counter(each.title for each in self.cast.values())
        counts = Counter(each.title for each in some)
        return [name + f" ×{count}" * (bearers[name] > 1) for name, count in counts.items()]


def group_by_subject(events: Iterable[Placed]) -> tuple[EventGroup, ...]:
    threads: dict[tuple[StoryTopic, int], EventGroup] = {}
    fight = None
    for place, event in events:
        match event.topic:
            case StoryTopic.ADVERSARY if fight and event.taken_back:
                fight.cast.pop(event.key, None)
            case _ if event.taken_back:
                threads.pop(event.subject, None)
            case StoryTopic.ADVERSARY if fight:
                fight.cast[event.key] = event
            case StoryTopic.ENDING if fight:
                fight.ending = event
            case StoryTopic.CARRIED if fight:
                fight.carried.append(event.text)
            case StoryTopic.CLOCK:  # it matters when it last moved, not when it was set
                threads.pop(event.subject, None)
                threads[event.subject] = EventGroup(event, place)
            case _:
                thread = threads.setdefault(event.subject, EventGroup(event, place))
                thread.event = event
                fight = thread if event.topic is StoryTopic.FIGHT else fight
    return tuple(threads.values())
