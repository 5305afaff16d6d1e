"""Sorts evenings into their acts."""

from collections.abc import Iterable

from msgspec import Struct, field

from tracker.model.story_event import StoryEvent
from tracker.recap.evening_log import EveningLog


class Part(Struct):
    act: StoryEvent | None
    """As it was last worded. None holds the evenings before any act was named."""
    evening_logs: list[EveningLog] = field(default_factory=list)


def outline(evening_logs: Iterable[EveningLog]) -> list[Part]:
    """An evening that saw two acts goes to the one in which its play began."""
    parts = {0: Part(None)}
    current = parts[0]
    for evening_log in evening_logs:
        for act in evening_log.acts:
            current = parts.setdefault(act.key, Part(None))
            current.act = act
        home = parts[evening_log.act_played] if evening_log.act_played else current
        home.evening_logs.append(evening_log)
    return [part for part in parts.values() if part.act or part.evening_logs]
