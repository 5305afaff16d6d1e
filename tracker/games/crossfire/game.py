"""Crossfire's answers to the shared code."""

from tracker.core.deferred import deferred
from tracker.core.game import Game
from tracker.games.crossfire.campaign import CrossfireCampaign


class Crossfire:
    key = "crossfire"
    title = "Crossfire"
    credit = (
        "Crossfire is by Frank Tore Johansen, Mark Wedel and the Crossfire Development Team; "
        "playing it in turns is our own adaptation."
    )
    campaign_type = CrossfireCampaign
    suffixes = (".arc", "archetypes")
    """Names are matched by how they end, which also finds the collected file."""

    grammar = deferred("lines:GRAMMAR")
    tactics = deferred("tactics:TACTICS")
    read = deferred("arc.reading:read")
    describe = deferred("describe:describe")
    text_of = deferred("arc.writing:text_of")
    sheet = deferred("sheet:encounter_sheet")
    public_view = deferred("public:public_view")
    starter_library = deferred("sample:starter_library")
    sample = deferred("sample:sample_campaign")


GAME: Game[CrossfireCampaign] = Crossfire()
