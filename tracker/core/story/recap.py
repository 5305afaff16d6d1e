"""Tells an evening in a few plain paragraphs, for the GM to edit."""

from collections.abc import Iterable, Iterator, Sequence

from tracker.core import limits
from tracker.core.encounter import Fate
from tracker.core.public import Hero
from tracker.core.story.beat import RETURNED, Topic
from tracker.core.story.chapter import Chapter
from tracker.core.story.state import Audience, Recap
from tracker.core.story.threads import Thread
from tracker.core.words import listed

_PAST_TENSE = {
    "defeated": "fell",
    Fate.DEAD: "died",
    Fate.SURRENDERED: "surrendered",
    Fate.RETREATED: "retreated",
    Fate.INCAPACITATED: "lay helpless",
}


def recap_of(
    chapters: Sequence[Chapter], chapter: Chapter, audience: Audience, heroes: Sequence[Hero]
) -> Recap:
    """As the GM left it, or else as drafted. `heroes` are the party as the players see it now."""
    text = edited(chapters, chapter.number, audience)
    if not text:
        # Their wounds are those of that evening only if nothing has touched them since.
        since = {name for c in chapters if c.number > chapter.number for name in c.touched}
        text = drafted(chapter, audience, [each for each in heroes if each.name not in since])
    return Recap(evening=chapter.number, audience=audience, text=text)


def edited(chapters: Iterable[Chapter], evening: int, audience: Audience) -> str:
    """The GM's last wording. Empty if there is none, or if they went back to the draft."""
    recaps = (each for chapter in chapters for each in chapter.recaps)
    texts = [each.text for each in recaps if (each.evening, each.audience) == (evening, audience)]
    return texts[-1] if texts else ""


def drafted(chapter: Chapter, audience: Audience, heroes: Sequence[Hero] = ()) -> str:
    threads = chapter.threads if audience is Audience.GM else chapter.public_threads
    paragraphs: list[list[str]] = [[]]
    for thread in threads:
        if thread.beat.topic is Topic.SCENE:
            paragraphs.append([])
        paragraphs[-1].append(" ".join(map(_sentence, filter(None, _told(thread)))))
    paragraphs.append([_open_wounds(heroes)])
    text = "\n\n".join(filter(None, ("\n".join(filter(None, each)) for each in paragraphs)))
    return text[: limits.TEXT_LENGTH]


def _told(thread: Thread) -> Iterator[str]:
    beat = thread.beat
    match beat.topic:
        case Topic.ACT | Topic.EVENING | Topic.SCENE:
            yield from (beat.title, _opening(beat.text), _opening(beat.afterword))
        case Topic.TURNING_POINT:
            yield ": ".join(filter(None, [beat.title, beat.text]))
        case Topic.FIGHT:
            yield from _fight(thread)
        case Topic.CLOCK:
            yield f"The clock “{beat.title}” {beat.text}"
        case Topic.CHARACTER:
            back = ", and came back" if beat.text == RETURNED else ""
            yield from (f"{beat.title} died{back}", _opening(beat.afterword))


def _fight(fight: Thread) -> Iterator[str]:
    title, cast = fight.beat.title, listed(fight.named(fight.cast.values()))
    if title and cast:
        yield f"{title}: the party faced {cast}"
    else:
        yield title or (cast and f"The party faced {cast}")
    for status, names in fight.fates.items():
        if status in _PAST_TENSE:
            yield _opening(f"{listed(names)} {_PAST_TENSE[status]}")
    if fight.ending:
        yield from (fight.ending.text, _opening(fight.ending.afterword))


def _open_wounds(heroes: Sequence[Hero]) -> str:
    lines = [f"{hero.name}: {wounds}." for hero in heroes if (wounds := listed(_wounds(hero)))]
    return "\n".join(["Open wounds", *lines]) if lines else ""


def _wounds(hero: Hero) -> Iterable[str]:
    if hero.wounds is not None:
        return hero.wounds
    return (f"{row.name} ({row.trouble})" for row in hero.rows if row.trouble)


def _opening(text: str) -> str:
    """A name in lower case, or what was typed after a colon, now begins a sentence."""
    return text[:1].upper() + text[1:]


def _sentence(text: str) -> str:
    text = text.strip()
    return text if text.rstrip("\"”'’").endswith((".", "?", "!", "…")) else f"{text}."
