"""Groups an evening's story events by subject, keeping the latest of each."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, field

from tracker.model.story_event import StoryEvent, StoryTopic

IndexedEvent = tuple[int, StoryEvent]
"""A log entry's index, and one of its story events."""


class EventGroup(Struct):
    """An act, a scene, a fight, a clock or one event. The last fields serve fights and scenes."""

    event: StoryEvent
    place: int
    cast: dict[int, StoryEvent] = field(default_factory=dict)
    ending: StoryEvent | None = None
    carried: list[str] = field(default_factory=list)
    answer: str = ""

    @property
    def fates(self) -> dict[str, list[str]]:
        """The adversaries' names, by status."""
        statuses = dict.fromkeys(each.text for each in self.cast.values())
        return {s: self.named(e for e in self.cast.values() if e.text == s) for s in statuses}

    def named(self, some: Iterable[StoryEvent]) -> list[str]:
        """Each name once, with a count if several adversaries share it."""
        totals = Counter(each.title for each in self.cast.values())
        counts = Counter(each.title for each in some)
        return [name + f" ×{count}" * (totals[name] > 1) for name, count in counts.items()]


def group_by_subject(events: Iterable[IndexedEvent]) -> tuple[EventGroup, ...]:
    groups: dict[tuple[StoryTopic, int], EventGroup] = {}
    fight = None
    for place, event in events:
        match event.topic:
            case StoryTopic.ADVERSARY if fight and event.taken_back:
                fight.cast.pop(event.key, None)
            case StoryTopic.ENDING if fight and event.taken_back:
                fight.ending, fight.carried = None, []
            case _ if event.taken_back:
                groups.pop(event.subject, None)
            case StoryTopic.ADVERSARY if fight:
                fight.cast[event.key] = event
            case StoryTopic.ENDING if fight:
                fight.ending = event
            case StoryTopic.CARRIED if fight:
                fight.carried.append(event.text)
            case StoryTopic.ANSWER:
                if scene := groups.get((StoryTopic.SCENE, event.key)):
                    scene.answer = event.text
            case StoryTopic.LEVEL if earlier := groups.get(event.subject):
                earlier.event = event.but(afterword=earlier.event.afterword)
            case StoryTopic.TURNING_POINT:
                groups[event.topic, place] = EventGroup(event, place)
            case StoryTopic.CLOCK:  # it matters when it last moved, not when it was set
                groups.pop(event.subject, None)
                groups[event.subject] = EventGroup(event, place)
            case _:
                group = groups.setdefault(event.subject, EventGroup(event, place))
                group.event = event
                fight = group if event.topic is StoryTopic.FIGHT else fight
    return tuple(groups.values())
