"""What Ogre Dust supplies to the shared code."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tracker.core.command import AnyCommand
from tracker.core.creature import Creature
from tracker.core.found import Found
from tracker.core.game import Game
from tracker.core.public import PublicView
from tracker.core.receipt import LogEntry
from tracker.core.tactics import Tactics
from tracker.games.ogre_dust import INFO
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.public import public_view

if TYPE_CHECKING:
    from tracker.core.quickline.grammar import Grammar


class OgreDust(Game[OgreCampaign]):
    info = INFO
    campaign_type = OgreCampaign
    suffixes = (".txt", ".md", ".markdown")

    @property
    def grammar(self) -> "Grammar[OgreCampaign]":
        from tracker.games.ogre_dust.lines import GRAMMAR

        return GRAMMAR

    @property
    def tactics(self) -> Tactics[OgreCampaign]:
        from tracker.games.ogre_dust.tactics import TACTICS

        return TACTICS

    def read(self, text: str, source: str) -> Found:
        from tracker.games.ogre_dust.reading.document import read

        return read(text, source)

    def text_of(self, creature: Creature) -> str:
        from tracker.games.ogre_dust.writing import text_of

        return text_of(creature)

    def sheet(self, campaign: OgreCampaign, log: Sequence[LogEntry]) -> str:
        from tracker.games.ogre_dust.sheet import encounter_sheet

        return encounter_sheet(campaign, log)

    def public_view(self, campaign: OgreCampaign, in_hand: AnyCommand | None = None) -> PublicView:
        return public_view(campaign, in_hand)

    def starter_library(self) -> Found:
        from tracker.games.ogre_dust.sample import starter_library

        return starter_library()

    def sample(self) -> OgreCampaign:
        from tracker.games.ogre_dust.sample import sample_campaign

        return sample_campaign()
