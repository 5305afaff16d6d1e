"""What Sentius supplies to the shared code."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from pydantic import JsonValue

from tracker.api.game import Game
from tracker.api.tactics import Tactics
from tracker.commands.import_result import ImportResult
from tracker.engine.command import AnyCommand
from tracker.engine.public_view import PublicView
from tracker.formats.json_tree import Tree
from tracker.games.sentius import INFO
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.public_view import public_view
from tracker.games.sentius.rules.reach import public_reach
from tracker.model.creature import Creature
from tracker.model.grid import Ground, Square
from tracker.model.receipt import LogEntry

if TYPE_CHECKING:
    from tracker.formats.spreadsheet.layout import Layout
    from tracker.quickline.grammar import Grammar


class Sentius(Game[SentiusCampaign]):
    info = INFO
    campaign_type = SentiusCampaign
    suffixes = (".md", ".markdown", ".txt")

    @property
    def grammar(self) -> "Grammar[SentiusCampaign]":
        from tracker.games.sentius.quickline.grammar import GRAMMAR

        return GRAMMAR

    @property
    def tactics(self) -> Tactics[SentiusCampaign]:
        from tracker.games.sentius.forecast.tactics import TACTICS

        return TACTICS

    def read(self, text: str, source: str) -> ImportResult:
        from tracker.games.sentius.formats.reading.document import read

        return read(text, source)

    def spreadsheet(self) -> "Layout":
        from tracker.games.sentius.formats.spreadsheet import SentiusLayout

        return SentiusLayout()

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        from tracker.games.sentius.formats.describe import describe

        return describe(creature)

    def text_of(self, creature: Creature) -> str:
        from tracker.games.sentius.formats.writing import text_of

        return text_of(creature)

    def sheet(self, campaign: SentiusCampaign, log: Sequence[LogEntry]) -> str:
        from tracker.games.sentius.formats.encounter_sheet import encounter_sheet

        return encounter_sheet(campaign, log)

    def table_view(
        self, campaign: SentiusCampaign, drafted: AnyCommand | None = None
    ) -> PublicView:
        return public_view(campaign, drafted)

    def reach(self, campaign: SentiusCampaign, hero_id: int, known: Ground) -> Iterable[Square]:
        return public_reach(campaign, hero_id, known)

    def migrated(self, campaign: Tree, old_format: int) -> Tree:
        from tracker.games.sentius.formats.migrations import from_format_1

        return from_format_1(campaign) if old_format == 1 else campaign

    def starter_library(self) -> ImportResult:
        from tracker.games.sentius.sample import starter_library

        return starter_library()

    def sample(self) -> SentiusCampaign:
        from tracker.games.sentius.sample import sample_campaign

        return sample_campaign()
