"""Apocrypha's answers to the shared code. What the first paint does not need loads on first use."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pydantic import JsonValue

from tracker.core.command import AnyCommand
from tracker.core.creature import Creature
from tracker.core.found import Found
from tracker.core.public import PublicView
from tracker.core.receipt import LogEntry
from tracker.core.reckoning import Retuning
from tracker.games.apocrypha.campaign import ApocryphaCampaign
from tracker.games.apocrypha.lines import GRAMMAR
from tracker.games.apocrypha.pace import pace_of
from tracker.games.apocrypha.public import public_view
from tracker.games.apocrypha.reckoning import PaceReckoning, retunings
from tracker.games.apocrypha.tactics import ApocryphaTactics

if TYPE_CHECKING:
    from tracker.core.adventure.format import AnyTopic


class Apocrypha:
    key = "apocrypha"
    title = "Apocrypha"
    credit = "Apocrypha is by Ronald Roy, who published it under the MIT licence."
    campaign_type = ApocryphaCampaign
    grammar = GRAMMAR
    suffixes = (".md", ".markdown", ".txt")
    tactics = ApocryphaTactics()

    def reckon(self, campaign: ApocryphaCampaign) -> PaceReckoning:
        return PaceReckoning(pace_of(campaign))

    def retunings(self, campaign: ApocryphaCampaign, length: int) -> Sequence[Retuning]:
        return retunings(campaign, length)

    def read(self, text: str, source: str) -> Found:
        from tracker.games.apocrypha.reading import read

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
