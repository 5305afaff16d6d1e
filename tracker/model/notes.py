"""Where the GM's notes are kept, and the check boxes in them.

Notes are named by the key of their scene or encounter. None names the campaign's own.
"""

import re
from collections.abc import Iterable
from typing import Any

from tracker.errors import RuleError
from tracker.model.campaign import AnyCampaign
from tracker.model.encounter import Encounter, PreparedEncounter
from tracker.model.story import ItemKey, ItemKind
from tracker.model.value import find

LINE_END = re.compile(r"\r\n?|\n")
"""As Markdown counts lines, which `splitlines` does not."""
BOX = re.compile(r"(?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])++\[(?P<mark>[ xX])\][ \t](?P<words>.*)")
"""A line with a check box."""
_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]")
_EMPHASIS = re.compile(r"[*`]|~~|\b_|_\b")


def encounter_key(campaign: AnyCampaign) -> ItemKey:
    """The running encounter shares its notes with the prepared one that it was started from."""
    running = campaign.running
    return ItemKey.encounter((find(campaign.prepared, running.prepared_id) or running).id)


def notes_of(campaign: AnyCampaign, key: ItemKey | None) -> str:
    if key is None:
        return campaign.story.notes
    if key.kind is ItemKind.SCENE:
        return campaign.story.scene_with(key.id).notes
    if encounter := find(_encounters(campaign), key.id):
        return encounter.notes
    raise RuleError("That encounter is over.")


def with_notes(campaign: AnyCampaign, key: ItemKey | None, notes: str) -> AnyCampaign:
    story = campaign.story
    if key is None:
        return campaign.but(story=story.but(notes=notes))
    if key.kind is ItemKind.SCENE:
        return campaign.but(story=story.with_scene(story.scene_with(key.id).but(notes=notes)))

    def started(each: Encounter[Any]) -> Encounter[Any]:
        return each.but(notes=notes) if key.id in (each.id, each.prepared_id) else each

    return campaign.but(
        prepared=[e.but(notes=notes) if e.id == key.id else e for e in campaign.prepared],
        encounter=campaign.encounter and started(campaign.encounter),
        aside=list(map(started, campaign.aside)),
    )


def all_notes(campaign: AnyCampaign) -> set[str]:
    scenes = (each.notes for each in campaign.story.scenes)
    return {campaign.story.notes, *scenes, *(each.notes for each in _encounters(campaign))}


def boxes_in(notes: Iterable[str]) -> set[tuple[str, bool]]:
    """The words of each check box, and whether it is ticked."""
    found = (BOX.match(line) for text in notes for line in LINE_END.split(text))
    return {(words_of_box(each), each["mark"] != " ") for each in found if each}


def words_of_box(box: re.Match[str]) -> str:
    return _EMPHASIS.sub("", _LINK.sub(r"\1", box["words"])).strip()


def _encounters(campaign: AnyCampaign) -> list[PreparedEncounter | Encounter[Any]]:
    running = [campaign.encounter] if campaign.encounter else []
    return [*campaign.prepared, *running, *campaign.aside]
