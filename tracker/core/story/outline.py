"""Sorts evenings into their acts."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tracker.core.story.beat import Beat, Topic
from tracker.core.story.chapter import Chapter


@dataclass
class Part:
    act: Beat | None
    """As it was last worded. None holds the evenings before any act was named."""
    chapters: list[Chapter] = field(default_factory=list)


def outline(chapters: Iterable[Chapter]) -> list[Part]:
    """An evening that saw two acts goes to the one in which its play began."""
    parts = {0: Part(None)}
    current = parts[0]
    for chapter in chapters:
        home = None
        for thread in chapter.about(Topic.ACT, Topic.SCENE, Topic.FIGHT):
            if thread.beat.topic is Topic.ACT:
                current = parts.setdefault(thread.beat.key, Part(None))
                current.act = thread.beat
            elif current.act:
                home = home or current
        (home or current).chapters.append(chapter)
    return [part for part in parts.values() if part.act or part.chapters]
