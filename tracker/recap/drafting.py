"""Drafts an evening's recap in a few plain paragraphs, for the GM to edit."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap

from tracker import limits
from tracker.engine.public_view import PublicCharacter
from tracker.model.encounter import Fate
from tracker.model.story import Audience, Recap
from tracker.model.story_event import RETURNED, StoryTopic
from tracker.recap.evening_log import EveningLog
from tracker.recap.event_groups import EventGroup
from tracker.recap.phrasing import introduced, recalled
from tracker.words import capitalized, listed

_OPEN_WOUNDS = "Open wounds"
_PAST_TENSE = {
    "defeated": "fell",
    Fate.DEAD: "died",
    Fate.SURRENDERED: "surrendered",
    Fate.RETREATED: "retreated",
    Fate.INCAPACITATED: "lay helpless",
}


def recap_of(
    evening_logs: Sequence[EveningLog],
    evening_log: EveningLog,
    audience: Audience,
    party: Sequence[PublicCharacter],
) -> Recap:
    """The GM's wording with later play below it, or else a draft."""
    text = draft_of(evening_logs, evening_log, audience, party)
    if own := edited(evening_logs, evening_log.number, audience):
        later = () if own.draft is None else _added(own.draft, text)
        text = "\n\n".join([own.text, *later])[: limits.TEXT_LENGTH]
    return Recap(evening=evening_log.number, audience=audience, text=text)


def draft_of(
    evening_logs: Sequence[EveningLog],
    evening_log: EveningLog,
    audience: Audience,
    party: Sequence[PublicCharacter],
) -> str:
    """`party` is the party as the players see it now."""
    # Their wounds are those of that evening only if nothing has touched them since.
    since = {name for e in evening_logs if e.number > evening_log.number for name in e.touched}
    return drafted(evening_log, audience, [each for each in party if each.name not in since])


def edited(evening_logs: Iterable[EveningLog], evening: int, audience: Audience) -> Recap | None:
    """The GM's last wording, unless there is none or they went back to the draft."""
    recaps = (each for evening_log in evening_logs for each in evening_log.recaps)
    own = [each for each in recaps if (each.evening, each.audience) == (evening, audience)]
    return own[-1] if own and own[-1].text else None


def _added(earlier: str, later: str) -> Iterator[str]:
    """The paragraphs that a draft has gained. Of a line that has grown, only the end is new."""
    told = [line for line in earlier.splitlines() if line and line != _OPEN_WOUNDS]
    for paragraph in later.split("\n\n"):
        lines: list[str] = []
        for line in paragraph.splitlines():
            if start := max(filter(line.startswith, told), key=len, default=""):
                told.remove(start)  # so that a second fight like the first is still told
            lines += filter(None, [line.removeprefix(start).strip()])
        if lines not in ([], [_OPEN_WOUNDS]):
            yield "\n".join(lines)


def drafted(
    evening_log: EveningLog, audience: Audience, party: Sequence[PublicCharacter] = ()
) -> str:
    groups = evening_log.groups if audience is Audience.GM else evening_log.public_groups
    scenes: list[list[EventGroup]] = [[]]
    for group in groups:
        if group.event.topic is StoryTopic.SCENE:
            scenes.append([])
        scenes[-1].append(group)
    paragraphs = [*map(_paragraph, filter(None, scenes)), [_open_wounds(party)]]
    text = "\n\n".join(filter(None, ("\n".join(filter(None, each)) for each in paragraphs)))
    return text[: limits.TEXT_LENGTH]


def _paragraph(groups: Sequence[EventGroup]) -> list[str]:
    """A line for each thing that happened in a scene, and then how its question was answered."""
    lines = *map(_phrases, groups), [capitalized(groups[0].answer)]
    return [" ".join(map(_sentence, filter(None, each))) for each in lines]


def _phrases(group: EventGroup) -> Iterator[str]:
    event = group.event
    match event.topic:
        case StoryTopic.ACT | StoryTopic.EVENING | StoryTopic.SCENE:
            yield from (event.title, capitalized(event.text), capitalized(event.afterword))
        case StoryTopic.TURNING_POINT:
            yield ": ".join(filter(None, [event.title, event.text]))
        case StoryTopic.FIGHT:
            yield from _fight(group)
        case StoryTopic.TICKED:
            yield f"Ticked off: {event.title}"
        case StoryTopic.MET:
            yield f"The party met {event.title}"
        case StoryTopic.CLOCK:
            yield f"The clock “{event.title}” {event.text}"
        case StoryTopic.LEVEL if int(event.text) > int(event.afterword):
            yield f"{event.title} reached level {event.text}"
        case StoryTopic.CHARACTER:
            back = ", and came back" if event.text == RETURNED else ""
            yield from (f"{event.title} died{back}", capitalized(event.afterword))


def _fight(fight: EventGroup) -> Iterator[str]:
    totals = Counter(each.title for each in fight.cast.values())
    title, cast = fight.event.title, listed(starmap(introduced, totals.items()))
    if title and cast:
        yield f"{title}: the party faced {cast}"
    else:
        yield title or (cast and f"The party faced {cast}")
    for status in dict.fromkeys(each.text for each in fight.cast.values()):
        if status in _PAST_TENSE:
            counts = Counter(each.title for each in fight.cast.values() if each.text == status)
            names = (recalled(name, count, totals[name]) for name, count in counts.items())
            yield capitalized(f"{listed(names)} {_PAST_TENSE[status]}")
    if fight.ending:
        yield from (fight.ending.text, capitalized(fight.ending.afterword))


def _open_wounds(party: Sequence[PublicCharacter]) -> str:
    lines = [
        f"{character.name}: {wounds}."
        for character in party
        if (wounds := listed(_wounds(character)))
    ]
    return "\n".join([_OPEN_WOUNDS, *lines]) if lines else ""


def _wounds(character: PublicCharacter) -> Iterable[str]:
    if character.wounds is not None:
        return character.wounds
    return (f"{row.name} ({row.trouble})" for row in character.rows if row.trouble)


def _sentence(text: str) -> str:
    text = text.strip()
    return text if text.rstrip("\"”'’").endswith((".", "?", "!", "…")) else f"{text}."
