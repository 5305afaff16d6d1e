"""What Sentius supplies to the shared code."""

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
from tracker.games.sentius import INFO
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.public import public_view

if TYPE_CHECKING:
    from tracker.core.quickline.grammar import Grammar


class Sentius(Game[SentiusCampaign]):
    info = INFO
    campaign_type = SentiusCampaign
    suffixes = (".md", ".markdown", ".txt")

    @property
    def grammar(self) -> "Grammar[SentiusCampaign]":
        from tracker.games.sentius.lines import GRAMMAR

        return GRAMMAR

    @property
    def tactics(self) -> Tactics[SentiusCampaign]:
        from tracker.games.sentius.tactics import TACTICS

        return TACTICS

    def read(self, text: str, source: str) -> Found:
        from tracker.games.sentius.reading import read

        return read(text, source)

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        from tracker.games.sentius.writing import describe

        return describe(creature)

    def text_of(self, creature: Creature) -> str:
        from tracker.games.sentius.writing import text_of

        return text_of(creature)

    def sheet(self, campaign: SentiusCampaign, log: Sequence[LogEntry]) -> str:
        from tracker.games.sentius.sheet import encounter_sheet

        return encounter_sheet(campaign, log)

    def public_view(
        self, campaign: SentiusCampaign, in_hand: AnyCommand | None = None
    ) -> PublicView:
        return public_view(campaign, in_hand)

    def starter_library(self) -> Found:
        from tracker.games.sentius.sample import starter_library

        return starter_library()

    def sample(self) -> SentiusCampaign:
        from tracker.games.sentius.sample import sample_campaign

        return sample_campaign()
