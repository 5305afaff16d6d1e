"""Recaps and character sheets as Markdown, for export."""

import re
from collections.abc import Iterable

from tracker.api.game import AnyGame
from tracker.formats.markdown_writing import blocks, inline, prose
from tracker.model.creature import Creature
from tracker.model.story import Audience, Recap


def recap_title(campaign_name: str, recap: Recap) -> str:
    private = ", for the GM only" if recap.audience is Audience.GM else ""
    return f"{campaign_name}: evening {recap.evening}{private}"


def recap_sheet(campaign_name: str, recap: Recap) -> str:
    paragraphs = map(prose, re.split(r"\n\s*\n", recap.text))
    return blocks(f"# {inline(recap_title(campaign_name, recap))}", *paragraphs) + "\n"


def character_sheets(game: AnyGame, characters: Iterable[Creature]) -> list[str]:
    return [_as_markdown(each.name, game.text_of(each)) for each in characters]


def _as_markdown(name: str, text: str) -> str:
    """A game's own text need not be Markdown. Any other kind is fenced, so that it stays as is."""
    if re.match(r"#+ ", text):
        return text
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"# {inline(name)}\n\n{fence}\n{text.rstrip()}\n{fence}\n"
