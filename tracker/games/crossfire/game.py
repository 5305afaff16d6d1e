"""What Crossfire supplies to the shared code."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pydantic import JsonValue

from tracker.core.command import AnyCommand
from tracker.core.creature import Creature
from tracker.core.found import Found
from tracker.core.game import Game
from tracker.core.public import PublicView
from tracker.core.receipt import LogEntry
from tracker.core.tactics import Tactics
from tracker.games.crossfire import INFO
from tracker.games.crossfire.campaign import CrossfireCampaign
from tracker.games.crossfire.public import public_view

if TYPE_CHECKING:
    from tracker.core.quickline.grammar import Grammar


class Crossfire(Game[CrossfireCampaign]):
    info = INFO
    campaign_type = CrossfireCampaign
    suffixes = (".arc", "archetypes")
    """Names are matched by how they end, which also finds the collected file."""

    @property
    def grammar(self) -> "Grammar[CrossfireCampaign]":
        from tracker.games.crossfire.lines import GRAMMAR

        return GRAMMAR

    @property
    def tactics(self) -> Tactics[CrossfireCampaign]:
        from tracker.games.crossfire.tactics import TACTICS

        return TACTICS

    def read(self, text: str, source: str) -> Found:
        from tracker.games.crossfire.arc.reading import read

        return read(text, source)

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        from tracker.games.crossfire.describe import describe

        return describe(creature)

    def text_of(self, creature: Creature) -> str:
        from tracker.games.crossfire.arc.writing import text_of

        return text_of(creature)

    def sheet(self, campaign: CrossfireCampaign, log: Sequence[LogEntry]) -> str:
        from tracker.games.crossfire.sheet import encounter_sheet

        return encounter_sheet(campaign, log)

    def public_view(
        self, campaign: CrossfireCampaign, in_hand: AnyCommand | None = None
    ) -> PublicView:
        return public_view(campaign, in_hand)

    def starter_library(self) -> Found:
        from tracker.games.crossfire.sample import starter_library

        return starter_library()

    def sample(self) -> CrossfireCampaign:
        from tracker.games.crossfire.sample import sample_campaign

        return sample_campaign()
