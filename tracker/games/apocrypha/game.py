"""What Apocrypha supplies to the shared code."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pydantic import JsonValue

from tracker.core.command import AnyCommand
from tracker.core.creature import Creature
from tracker.core.found import Found
from tracker.core.game import Game
from tracker.core.public import PublicView
from tracker.core.receipt import LogEntry
from tracker.core.reckoning import Reckoning, Retuning
from tracker.core.tactics import Tactics
from tracker.games.apocrypha import INFO
from tracker.games.apocrypha.campaign import ApocryphaCampaign
from tracker.games.apocrypha.public import public_view

if TYPE_CHECKING:
    from tracker.core.adventure.format import AnyTopic
    from tracker.core.quickline.grammar import Grammar


class Apocrypha(Game[ApocryphaCampaign]):
    info = INFO
    campaign_type = ApocryphaCampaign
    suffixes = (".md", ".markdown", ".txt")

    @property
    def grammar(self) -> "Grammar[ApocryphaCampaign]":
        from tracker.games.apocrypha.lines import GRAMMAR

        return GRAMMAR

    @property
    def tactics(self) -> Tactics[ApocryphaCampaign]:
        from tracker.games.apocrypha.tactics import TACTICS

        return TACTICS

    def read(self, text: str, source: str) -> Found:
        from tracker.games.apocrypha.reading.document import read

        return read(text, source)

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        from tracker.games.apocrypha.describe import describe

        return describe(creature)

    def text_of(self, creature: Creature) -> str:
        from tracker.games.apocrypha.writing import text_of

        return text_of(creature)

    def sheet(self, campaign: ApocryphaCampaign, log: Sequence[LogEntry]) -> str:
        from tracker.games.apocrypha.sheet import encounter_sheet

        return encounter_sheet(campaign, log)

    def public_view(
        self, campaign: ApocryphaCampaign, in_hand: AnyCommand | None = None
    ) -> PublicView:
        return public_view(campaign, in_hand)

    def starter_library(self) -> Found:
        from tracker.games.apocrypha.sample import starter_library

        return starter_library()

    def sample(self) -> ApocryphaCampaign:
        from tracker.games.apocrypha.sample import sample_campaign

        return sample_campaign()

    def reckon(self, campaign: ApocryphaCampaign) -> Reckoning:
        from tracker.games.apocrypha.reckoning import reckon

        return reckon(campaign)

    def retunings(self, campaign: ApocryphaCampaign, length: int) -> Sequence[Retuning]:
        from tracker.games.apocrypha.reckoning import retunings

        return retunings(campaign, length)

    def topics_of(self, campaign: ApocryphaCampaign) -> "Sequence[AnyTopic]":
        from tracker.games.apocrypha.adventure import topics_of

        return list(topics_of(campaign))

    def topics_in(self, text: str, source: str) -> "Sequence[AnyTopic]":
        from tracker.games.apocrypha.adventure import topics_in

        return list(topics_in(text, source))

    def bookmark_of(self, campaign: ApocryphaCampaign) -> str:
        return campaign.bookmark

    def bookmarked(self, campaign: ApocryphaCampaign, bookmark: str) -> ApocryphaCampaign:
        return campaign.but(bookmark=bookmark)
