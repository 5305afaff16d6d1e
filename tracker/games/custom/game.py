"""What a game written as data supplies to the shared code."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pydantic import JsonValue

from tracker.api.game import Game
from tracker.api.rules_reference import Section, sections_in
from tracker.api.tactics import Tactics
from tracker.commands.import_result import ImportResult
from tracker.engine.command import AnyCommand
from tracker.engine.public_view import PublicView
from tracker.errors import RuleError
from tracker.games.custom import INFO
from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.creature import CustomCreature
from tracker.games.custom.model.ruleset.reading import read_ruleset
from tracker.games.custom.public_view import public_view
from tracker.model.creature import Creature
from tracker.model.receipt import LogEntry

if TYPE_CHECKING:
    from tracker.formats.spreadsheet.layout import Layout
    from tracker.quickline.grammar import Grammar


class CustomGame(Game[CustomCampaign]):
    """One for each ruleset. `as_played_in` gives the one that a campaign now holds."""

    campaign_type = CustomCampaign
    suffixes = (".txt", ".md", ".markdown")
    has_forecast = False

    def __init__(self, ruleset: str) -> None:
        self._text, self.rules = ruleset, read_ruleset(ruleset)
        self.info = replace(INFO, title=self.rules.name, credit=self.rules.credit)

    def as_played_in(self, campaign: CustomCampaign) -> "CustomGame":
        return self if campaign.ruleset == self._text else CustomGame(campaign.ruleset)

    def new_campaign(self, name: str) -> CustomCampaign:
        return CustomCampaign(name=name, ruleset=self._text).normalized()

    @property
    def grammar(self) -> "Grammar[CustomCampaign]":
        from tracker.games.custom.quickline.grammar import grammar_of

        return grammar_of(self._text)

    @property
    def tactics(self) -> Tactics[CustomCampaign]:
        raise RuleError(
            "A ruleset does not say how its fights are fought, so there is no forecast."
        )

    def read(self, text: str, source: str) -> ImportResult:
        from tracker.games.custom.formats.reading.document import read

        return read(self.rules, text, source)

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        from tracker.games.custom.formats.describe import describe

        assert isinstance(creature, CustomCreature)
        return describe(self.rules, creature)

    def text_of(self, creature: Creature) -> str:
        from tracker.games.custom.formats.writing import text_of

        assert isinstance(creature, CustomCreature)
        return text_of(self.rules, creature)

    def sheet(self, campaign: CustomCampaign, log: Sequence[LogEntry]) -> str:
        from tracker.games.custom.formats.encounter_sheet import encounter_sheet

        return encounter_sheet(campaign, log)

    def spreadsheet(self) -> "Layout":
        from tracker.games.custom.formats.spreadsheet import RulesetLayout

        return RulesetLayout(self.rules)

    def reference(self) -> list[Section]:
        from tracker.games.custom.formats.reference import reference

        return sections_in(reference(self.rules))

    def table_view(self, campaign: CustomCampaign, drafted: AnyCommand | None = None) -> PublicView:
        return public_view(campaign, drafted)

    def starter_library(self) -> ImportResult:
        from tracker.games.custom.sample import starter_library

        return starter_library(self.rules)

    def sample(self) -> CustomCampaign:
        from tracker.games.custom.sample import sample_campaign

        return sample_campaign(self.new_campaign(self.rules.sample.name))
