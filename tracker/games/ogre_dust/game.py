"""Ogre Dust's answers to the shared code."""

from tracker.core.creature import Creature
from tracker.core.deferred import deferred
from tracker.core.game import Game
from tracker.games.ogre_dust.campaign import OgreCampaign


class OgreDust:
    key = "ogre-dust"
    title = "Ogre Dust"
    credit = "Ogre Dust comes from a designer's blog post; the rulings that fill its gaps are ours."
    campaign_type = OgreCampaign
    suffixes = (".txt", ".md", ".markdown")

    grammar = deferred("lines:GRAMMAR")
    tactics = deferred("tactics:TACTICS")
    read = deferred("reading.document:read")
    describe = staticmethod(Creature.described)
    text_of = deferred("writing:text_of")
    sheet = deferred("sheet:encounter_sheet")
    public_view = deferred("public:public_view")
    starter_library = deferred("sample:starter_library")
    sample = deferred("sample:sample_campaign")


GAME: Game[OgreCampaign] = OgreDust()
