"""What Apocrypha supplies to the shared code."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pydantic import JsonValue

from tracker.api.exact_forecast import ExactResult, Retuning
from tracker.api.game import Game
from tracker.api.tactics import Tactics
from tracker.commands.import_result import ImportResult
from tracker.engine.command import AnyCommand
from tracker.engine.public_view import PublicView
from tracker.formats.json_tree import Tree
from tracker.games.apocrypha import INFO
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.public_view import public_view
from tracker.model.creature import Creature
from tracker.model.receipt import LogEntry

if TYPE_CHECKING:
    from tracker.api.adventure_topic import AnyTopic
    from tracker.formats.spreadsheet.layout import Layout
    from tracker.quickline.grammar import Grammar


class Apocrypha(Game[ApocryphaCampaign]):
    info = INFO
    campaign_type = ApocryphaCampaign
    suffixes = (".md", ".markdown", ".txt")

    @property
    def grammar(self) -> "Grammar[ApocryphaCampaign]":
        from tracker.games.apocrypha.quickline.grammar import GRAMMAR

        return GRAMMAR

    @property
    def tactics(self) -> Tactics[ApocryphaCampaign]:
        from tracker.games.apocrypha.forecast.tactics import TACTICS

        return TACTICS

    def read(self, text: str, source: str) -> ImportResult:
        from tracker.games.apocrypha.formats.reading.document import read

        return read(text, source)

    def spreadsheet(self) -> "Layout":
        from tracker.games.apocrypha.formats.spreadsheet import ApocryphaLayout

        return ApocryphaLayout()

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        from tracker.games.apocrypha.formats.describe import describe

        return describe(creature)

    def text_of(self, creature: Creature) -> str:
        from tracker.games.apocrypha.formats.writing import text_of

        return text_of(creature)

    def sheet(self, campaign: ApocryphaCampaign, log: Sequence[LogEntry]) -> str:
        from tracker.games.apocrypha.formats.encounter_sheet import encounter_sheet

        return encounter_sheet(campaign, log)

    def table_view(
        self, campaign: ApocryphaCampaign, drafted: AnyCommand | None = None
    ) -> PublicView:
        return public_view(campaign, drafted)

    def migrated(self, campaign: Tree, old_format: int) -> Tree:
        from tracker.games.apocrypha.formats.migrations import from_format_1

        return from_format_1(campaign) if old_format == 1 else campaign

    def starter_library(self) -> ImportResult:
        from tracker.games.apocrypha.sample import starter_library

        return starter_library()

    def sample(self) -> ApocryphaCampaign:
        from tracker.games.apocrypha.sample import sample_campaign

        return sample_campaign()

    def exact_forecast(self, campaign: ApocryphaCampaign) -> ExactResult:
        from tracker.games.apocrypha.forecast.exact import exact_forecast

        return exact_forecast(campaign)

    def retunings(self, campaign: ApocryphaCampaign, length: int) -> Sequence[Retuning]:
        from tracker.games.apocrypha.forecast.exact import retunings

        return retunings(campaign, length)

    def topics_of(self, campaign: ApocryphaCampaign) -> "Sequence[AnyTopic]":
        from tracker.games.apocrypha.formats.adventure import topics_of

        return list(topics_of(campaign))

    def topics_in(self, text: str, source: str) -> "Sequence[AnyTopic]":
        from tracker.games.apocrypha.formats.adventure import topics_in

        return list(topics_in(text, source))

    def bookmark_of(self, campaign: ApocryphaCampaign) -> str:
        return campaign.bookmark

    def bookmarked(self, campaign: ApocryphaCampaign, bookmark: str) -> ApocryphaCampaign:
        return campaign.but(bookmark=bookmark)
