"""Finds words in a campaign's people, notes and library. The logs have a search of their own."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from tracker.formats.markdown_inline import unmarked
from tracker.formats.markdown_rendering import rendered
from tracker.model.campaign import AnyCampaign
from tracker.model.creature import Creature
from tracker.model.encounter import Encounter, PreparedEncounter, Setting
from tracker.model.value import Value
from tracker.words import fold, shortened, words_of

_LINE_MARKS = re.compile(r"^(?:[\s>#]|[-*+] |\[[ xX]\] )++")
_EXCERPT = 200
_LEAD_IN = 60
_folded = lru_cache(maxsize=8192)(fold)  # each key searches the same texts again


class Match(Struct, frozen=True):
    kind: str
    title: str
    text: str
    subject: Value
    """What holds the words. For the campaign's own notes, that is its story."""


def search_campaign(campaign: AnyCampaign, sought: str) -> list[Match]:
    """All that holds every word, whatever its case or accents. Matches by name come first."""
    words = words_of(sought[:400])
    if not words:
        return []
    found = [
        Match(each.kind, each.title, _excerpt(each.text, words), each.subject)
        for each in _searchable(campaign)
        if all(word in _folded(each.title) or word in _folded(each.text) for word in words)
    ]
    return sorted(found, key=lambda each: not all(word in _folded(each.title) for word in words))


def _searchable(campaign: AnyCampaign) -> Iterator[Match]:
    story = campaign.story
    for person in campaign.people:
        yield Match("Person", person.name, f"{person.public_line}\n{person.notes}", person)
    if story.notes:
        yield Match("Notes", campaign.name, story.notes, story)
    for scene in story.scenes:
        yield Match("Scene", scene.title, f"{scene.question}\n{scene.answer}\n{scene.notes}", scene)
    started = [*([campaign.encounter] if campaign.encounter else []), *campaign.aside]
    sources = {each.prepared_id for each in started}
    waiting = [each for each in campaign.prepared if each.id not in sources]
    encounters: list[Encounter[Any] | PreparedEncounter] = [*started, *waiting]
    for each in encounters:
        yield Match(
            "Encounter", each.setting.title, f"{_text_of(each.setting)}\n{each.notes}", each
        )
    for character in campaign.characters:
        text = f"{_text_of(character)}\n{campaign.gm_note(character.id)}"
        yield Match("Character", character.name, text, character)
    for block in campaign.library:
        yield Match("Adversary", block.name, _text_of(block), block)


def _text_of(value: Creature | Setting) -> str:
    return "\n".join(text for text in _texts_in(value) if text != value.name)


def _texts_in(value: object) -> Iterator[str]:
    """Every game's stat blocks are searched alike, through all the text that they hold."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _texts_in(each)
    elif isinstance(value, Value):
        yield from _texts_in(tuple(held for key, held in value if key != "kind"))


def _excerpt(text: str, words: Sequence[str]) -> str:
    """The line that holds most of the words, from a little before the first of them."""
    lines = [line for line in text.split("\n") if line.strip()]
    best = max(lines, key=lambda each: sum(word in _folded(each) for word in words), default="")
    line = unmarked(rendered(_LINE_MARKS.sub("", best)))
    first = min((at for word in words if (at := _folded(line).find(word)) >= 0), default=0)
    start = line.rfind(" ", 0, max(0, first - _LEAD_IN)) + 1 if len(line) > _EXCERPT else 0
    return "…" * bool(start) + shortened(line[start:], _EXCERPT)
