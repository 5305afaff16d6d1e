"""Ogre Dust's answers to the shared code. Only the models load before they are needed."""

from collections.abc import Sequence

from pydantic import JsonValue

from tracker.core.command import AnyCommand
from tracker.core.creature import Creature, Opponent
from tracker.core.found import Found
from tracker.core.game import Game
from tracker.core.public import PublicView
from tracker.core.quickline.grammar import Grammar
from tracker.core.receipt import LogEntry
from tracker.core.tactics import Tactics
from tracker.games.ogre_dust.body import Body
from tracker.games.ogre_dust.campaign import OgreCampaign


class OgreDust:
    key = "ogre-dust"
    title = "Ogre Dust"
    credit = "Ogre Dust comes from a designer's blog post; the rulings that fill its gaps are ours."
    campaign_type = OgreCampaign
    suffixes = (".txt", ".md", ".markdown")

    @property
    def grammar(self) -> Grammar[OgreCampaign]:
        from tracker.games.ogre_dust.lines import GRAMMAR

        return GRAMMAR

    @property
    def tactics(self) -> Tactics[OgreCampaign]:
        from tracker.games.ogre_dust.tactics import OgreTactics

        return OgreTactics()

    def read(self, text: str, source: str) -> Found:
        from tracker.games.ogre_dust.reading.document import read

        return read(text, source)

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        kind = "adversary" if isinstance(creature, Opponent) else "character"
        return {"kind": kind, **creature.model_dump(mode="json", exclude={"id"})}

    def text_of(self, creature: Creature) -> str:
        from tracker.games.ogre_dust.writing import text_of

        assert isinstance(creature, Body)
        return text_of(creature)

    def sheet(self, campaign: OgreCampaign, log: Sequence[LogEntry]) -> str:
        from tracker.games.ogre_dust.sheet import encounter_sheet

        return encounter_sheet(campaign, log)

    def public_view(self, campaign: OgreCampaign, in_hand: AnyCommand | None = None) -> PublicView:
        from tracker.games.ogre_dust.public import public_view

        return public_view(campaign, in_hand)

    def starter_library(self) -> Found:
        from tracker.games.ogre_dust.sample import starter_library

        return starter_library()

    def sample(self) -> OgreCampaign:
        from tracker.games.ogre_dust.sample import sample_campaign

        return sample_campaign()


GAME: Game[OgreCampaign] = OgreDust()
