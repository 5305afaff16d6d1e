"""Sentius's answers to the shared code."""

from tracker.core.deferred import deferred
from tracker.core.game import Game
from tracker.games.sentius.campaign import SentiusCampaign


class Sentius:
    key = "sentius"
    title = "Sentius: Last Enclave"
    credit = "Sentius: Last Enclave is by Richard Miller."
    campaign_type = SentiusCampaign
    suffixes = (".md", ".markdown", ".txt")

    grammar = deferred("lines:GRAMMAR")
    tactics = deferred("tactics:TACTICS")
    read = deferred("reading:read")
    describe = deferred("writing:describe")
    text_of = deferred("writing:text_of")
    sheet = deferred("sheet:encounter_sheet")
    public_view = deferred("public:public_view")
    starter_library = deferred("sample:starter_library")
    sample = deferred("sample:sample_campaign")


GAME: Game[SentiusCampaign] = Sentius()
