"""Recaps and character sheets as Markdown, for export."""

import re
from collections.abc import Iterable
from typing import Any, Protocol, runtime_checkable

from tracker.api.game import AnyGame
from tracker.engine.visibility import without_secret_conditions
from tracker.formats.markdown_writing import blocks, inline, prose
from tracker.model.campaign import AnyCampaign
from tracker.model.creature import Creature
from tracker.model.story import Audience, Recap


@runtime_checkable
class _HidesCounters(Protocol):
    def without_hidden_counters(self, character: Any) -> Creature: ...


def recap_title(campaign_name: str, recap: Recap) -> str:
    private = ", for the GM only" if recap.audience is Audience.GM else ""
    return f"{campaign_name}: evening {recap.evening}{private}"


def recap_sheet(campaign_name: str, recap: Recap) -> str:
    paragraphs = map(prose, re.split(r"\n\s*\n", recap.text))
    return blocks(f"# {inline(recap_title(campaign_name, recap))}", *paragraphs) + "\n"


def for_its_player(campaign: AnyCampaign, character: Creature) -> Creature:
    """What a sheet may hold, whether it is printed or written as Markdown."""
    if isinstance(campaign, _HidesCounters):
        character = campaign.without_hidden_counters(character)
    return without_secret_conditions(character)


def character_sheets(game: AnyGame, characters: Iterable[Creature]) -> list[str]:
    return [_as_markdown(each.name, game.text_of(each)) for each in characters]


def _as_markdown(name: str, text: str) -> str:
    """A game's own text need not be Markdown. Any other kind is fenced, so that it stays as is."""
    if re.match(r"#+ ", text):
        return text
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"# {inline(name)}\n\n{fence}\n{text.rstrip()}\n{fence}\n"
