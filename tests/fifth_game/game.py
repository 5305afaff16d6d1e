"""Pebble's answers to the shared code."""

from collections.abc import Sequence

from tests.fifth_game import grammar, public_view, text
from tests.fifth_game.model import PebbleCampaign
from tests.fifth_game.tactics import PebbleTactics
from tracker.api.game import Game, GameInfo
from tracker.api.samples import read_resource, with_a_fight_ready
from tracker.commands.import_result import ImportResult
from tracker.formats.encounter_sheet import aftermath, numbered_log, setting, titled_sheet
from tracker.formats.markdown_writing import table
from tracker.model.encounter import Setting
from tracker.model.participant import participants_of
from tracker.model.receipt import LogEntry

INFO = GameInfo("pebble", "Pebble", credit="Pebble is our own.", load=lambda: Pebble())


class Pebble(Game[PebbleCampaign]):
    info = INFO
    campaign_type = PebbleCampaign
    suffixes = (".txt",)
    grammar = grammar.GRAMMAR
    tactics = PebbleTactics()
    read = staticmethod(text.read)
    text_of = staticmethod(text.text_of)
    table_view = staticmethod(public_view.public_view)

    def sheet(self, campaign: PebbleCampaign, log: Sequence[LogEntry]) -> str:
        rows = ((each.label, each.creature.left) for each in participants_of(campaign))
        sections = {
            "Encounter": setting(campaign),
            "Fighters": table(("Name", "Grit"), rows),
            "Log": numbered_log(log),
            "Aftermath": aftermath(campaign, "Grit"),
        }
        return titled_sheet(campaign, sections)

    def starter_library(self) -> ImportResult:
        return read_resource(self.read, INFO.key, "library.txt")

    def sample(self) -> PebbleCampaign:
        creatures = [read_resource(self.read, INFO.key, "party.txt"), self.starter_library()]
        casts = {Setting(name="The Duck Pond"): {"Goose": 2, "Old Pike": 1}}
        return with_a_fight_ready(PebbleCampaign(name="Millbrook"), creatures, casts)
