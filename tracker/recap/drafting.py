"""Drafts an evening's recap in a few plain paragraphs, for the GM to edit."""

from collections.abc import Iterable, Iterator, Sequence

from tracker import limits
from tracker.engine.public_view import PublicCharacter
from tracker.model.encounter import Fate
from tracker.model.story import Audience, Recap
from tracker.model.story_event import RETURNED, StoryTopic
from tracker.recap.evening_log import EveningLog
from tracker.recap.event_groups import EventGroup
from tracker.words import listed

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
    """The GM's edited recap, or else a draft. `party` is the party as the players see it now."""
    text = edited(evening_logs, evening_log.number, audience)
    if not text:
        # Their wounds are those of that evening only if nothing has touched them since.
        since = {name for e in evening_logs if e.number > evening_log.number for name in e.touched}
        text = drafted(evening_log, audience, [each for each in party if each.name not in since])
    return Recap(evening=evening_log.number, audience=audience, text=text)


def edited(evening_logs: Iterable[EveningLog], evening: int, audience: Audience) -> str:
    """The GM's last wording. Empty if there is none, or if they went back to the draft."""
    recaps = (each for evening_log in evening_logs for each in evening_log.recaps)
    texts = [each.text for each in recaps if (each.evening, each.audience) == (evening, audience)]
    return texts[-1] if texts else ""


def drafted(
    evening_log: EveningLog, audience: Audience, party: Sequence[PublicCharacter] = ()
) -> str:
    groups = evening_log.groups if audience is Audience.GM else evening_log.public_groups
    paragraphs: list[list[str]] = [[]]
    for group in groups:
        if group.event.topic is StoryTopic.SCENE:
            paragraphs.append([])
        paragraphs[-1].append(" ".join(map(_sentence, filter(None, _phrases(group)))))
    paragraphs.append([_open_wounds(party)])
    text = "\n\n".join(filter(None, ("\n".join(filter(None, each)) for each in paragraphs)))
    return text[: limits.TEXT_LENGTH]


def _phrases(group: EventGroup) -> Iterator[str]:
    event = group.event
    match event.topic:
        case StoryTopic.ACT | StoryTopic.EVENING | StoryTopic.SCENE:
            yield from (event.title, _capitalized(event.text), _capitalized(event.afterword))
        case StoryTopic.TURNING_POINT:
            yield ": ".join(filter(None, [event.title, event.text]))
        case StoryTopic.FIGHT:
            yield from _fight(group)
        case StoryTopic.CLOCK:
            yield f"The clock “{event.title}” {event.text}"
        case StoryTopic.CHARACTER:
            back = ", and came back" if event.text == RETURNED else ""
            yield from (f"{event.title} died{back}", _capitalized(event.afterword))


def _fight(fight: EventGroup) -> Iterator[str]:
    title, cast = fight.event.title, listed(fight.named(fight.cast.values()))
    if title and cast:
        yield f"{title}: the party faced {cast}"
    else:
        yield title or (cast and f"The party faced {cast}")
    for status, names in fight.fates.items():
        if status in _PAST_TENSE:
            yield _capitalized(f"{listed(names)} {_PAST_TENSE[status]}")
    if fight.ending:
        yield from (fight.ending.text, _capitalized(fight.ending.afterword))


def _open_wounds(party: Sequence[PublicCharacter]) -> str:
    lines = [
        f"{character.name}: {wounds}."
        for character in party
        if (wounds := listed(_wounds(character)))
    ]
    return "\n".join(["Open wounds", *lines]) if lines else ""


def _wounds(character: PublicCharacter) -> Iterable[str]:
    if character.wounds is not None:
        return character.wounds
    return (f"{row.name} ({row.trouble})" for row in character.rows if row.trouble)


def _capitalized(text: str) -> str:
    """Capitalizes the first letter, so that the text can begin a sentence."""
    return text[:1].upper() + text[1:]


def _sentence(text: str) -> str:
    text = text.strip()
    return text if text.rstrip("\"”'’").endswith((".", "?", "!", "…")) else f"{text}."
