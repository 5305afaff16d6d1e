"""Sorts evenings into their acts."""

from collections.abc import Iterable

from msgspec import Struct, field

from tracker.core.story.beat import Beat
from tracker.core.story.chapter import Chapter


class Part(Struct):
    act: Beat | None
    """As it was last worded. None holds the evenings before any act was named."""
    chapters: list[Chapter] = field(default_factory=list)


def outline(chapters: Iterable[Chapter]) -> list[Part]:
    """An evening that saw two acts goes to the one in which its play began."""
    parts = {0: Part(None)}
    current = parts[0]
    for chapter in chapters:
        for act in chapter.acts:
            current = parts.setdefault(act.key, Part(None))
            current.act = act
        home = parts[chapter.act_played] if chapter.act_played else current
        home.chapters.append(chapter)
    return [part for part in parts.values() if part.act or part.chapters]
