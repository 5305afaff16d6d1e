"""What Crossfire supplies to the shared code."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import JsonValue

from tracker.api.game import Game
from tracker.api.tactics import Tactics
from tracker.commands.import_result import ImportResult
from tracker.engine.command import AnyCommand
from tracker.engine.public_view import PublicView
from tracker.formats.json_tree import Tree
from tracker.games.crossfire import INFO
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.public_view import public_view
from tracker.model.creature import Creature
from tracker.model.receipt import LogEntry

if TYPE_CHECKING:
    from tracker.api.linked_files import LinkedFiles
    from tracker.formats.spreadsheet.layout import Layout
    from tracker.quickline.grammar import Grammar


class Crossfire(Game[CrossfireCampaign]):
    info = INFO
    campaign_type = CrossfireCampaign
    suffixes = (".arc", "archetypes", ".trs", "treasures", "treasures.bld")
    """Names are matched by how they end, which also finds the collected files."""
    skipped_folders: tuple[str, ...] = ("dev", "trashbin")
    """They hold what the game has retired, often under the name of what replaced it."""
    picture_suffixes: tuple[str, ...] = (".png",)

    @property
    def grammar(self) -> "Grammar[CrossfireCampaign]":
        from tracker.games.crossfire.quickline.grammar import GRAMMAR

        return GRAMMAR

    @property
    def tactics(self) -> Tactics[CrossfireCampaign]:
        from tracker.games.crossfire.forecast.tactics import TACTICS

        return TACTICS

    def read(self, text: str, source: str) -> ImportResult:
        from tracker.games.crossfire.formats.reading.document import read

        return read(text, source)

    def is_own_picture(self, path: Path) -> bool:
        return path.match("*.base.*.png") or path.match("*.clsc.*.png")

    def linked(
        self, texts: Mapping[str, str], pictures: Sequence[Path], from_folder: bool
    ) -> "LinkedFiles":
        from tracker.games.crossfire.formats.reading.document import ArcFiles

        return ArcFiles(texts, pictures, from_folder)

    def spreadsheet(self) -> "Layout":
        from tracker.games.crossfire.formats.spreadsheet import CrossfireLayout

        return CrossfireLayout()

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        from tracker.games.crossfire.formats.describe import describe

        return describe(creature)

    def text_of(self, creature: Creature) -> str:
        from tracker.games.crossfire.formats.writing import text_of

        return text_of(creature)

    def sheet(self, campaign: CrossfireCampaign, log: Sequence[LogEntry]) -> str:
        from tracker.games.crossfire.formats.encounter_sheet import encounter_sheet

        return encounter_sheet(campaign, log)

    def table_view(
        self, campaign: CrossfireCampaign, drafted: AnyCommand | None = None
    ) -> PublicView:
        return public_view(campaign, drafted)

    def migrated(self, campaign: Tree, old_format: int) -> Tree:
        from tracker.games.crossfire.formats.migrations import from_format_1

        return from_format_1(campaign) if old_format == 1 else campaign

    def starter_library(self) -> ImportResult:
        from tracker.games.crossfire.sample import starter_library

        return starter_library()

    def sample(self) -> CrossfireCampaign:
        from tracker.games.crossfire.sample import sample_campaign

        return sample_campaign()
