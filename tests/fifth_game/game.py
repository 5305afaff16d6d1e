"""Pebble's answers to the shared code."""

from collections.abc import Sequence

from tests.fifth_game import lines, public, text
from tests.fifth_game.model import PebbleCampaign
from tests.fifth_game.tactics import PebbleTactics
from tracker.core.encounter import Setting
from tracker.core.fighters import fighters
from tracker.core.found import Found
from tracker.core.game import Game, GameInfo
from tracker.core.markdown import table
from tracker.core.receipt import LogEntry
from tracker.core.samples import read_resource, with_a_fight_ready
from tracker.core.sheet import aftermath, numbered_log, setting, titled_sheet

INFO = GameInfo("pebble", "Pebble", credit="Pebble is our own.", load=lambda: Pebble())


class Pebble(Game[PebbleCampaign]):
    info = INFO
    campaign_type = PebbleCampaign
    suffixes = (".txt",)
    grammar = lines.GRAMMAR
    tactics = PebbleTactics()
    read = staticmethod(text.read)
    text_of = staticmethod(text.text_of)
    public_view = staticmethod(public.public_view)

    def sheet(self, campaign: PebbleCampaign, log: Sequence[LogEntry]) -> str:
        rows = ((each.label, each.body.left) for each in fighters(campaign))
        sections = {
            "Encounter": setting(campaign),
            "Fighters": table(("Name", "Grit"), rows),
            "Log": numbered_log(log),
            "Aftermath": aftermath(campaign, "Grit"),
        }
        return titled_sheet(campaign, sections)

    def starter_library(self) -> Found:
        return read_resource(self.read, INFO.key, "library.txt")

    def sample(self) -> PebbleCampaign:
        creatures = [read_resource(self.read, INFO.key, "party.txt"), self.starter_library()]
        casts = {Setting(name="The Duck Pond"): {"Goose": 2, "Old Pike": 1}}
        return with_a_fight_ready(PebbleCampaign(name="Millbrook"), creatures, casts)
