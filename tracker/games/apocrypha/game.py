"""Apocrypha's answers to the shared code."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tracker.core.deferred import deferred
from tracker.core.game import Game
from tracker.games.apocrypha.campaign import ApocryphaCampaign

if TYPE_CHECKING:
    from tracker.core.adventure.format import AnyTopic


class Apocrypha:
    key = "apocrypha"
    title = "Apocrypha"
    credit = "Apocrypha is by Ronald Roy, who published it under the MIT licence."
    campaign_type = ApocryphaCampaign
    suffixes = (".md", ".markdown", ".txt")

    grammar = deferred("lines:GRAMMAR")
    tactics = deferred("tactics:TACTICS")
    read = deferred("reading:read")
    describe = deferred("describe:describe")
    text_of = deferred("writing:text_of")
    sheet = deferred("sheet:encounter_sheet")
    public_view = deferred("public:public_view")
    starter_library = deferred("sample:starter_library")
    sample = deferred("sample:sample_campaign")
    reckon = deferred("reckoning:reckon")
    retunings = deferred("reckoning:retunings")

    def topics_of(self, campaign: ApocryphaCampaign) -> "Sequence[AnyTopic]":
        from tracker.games.apocrypha.adventure import topics_of

        return list(topics_of(campaign))

    def topics_in(self, text: str, source: str) -> "Sequence[AnyTopic]":
        from tracker.games.apocrypha.adventure import topics_in

        return list(topics_in(text, source))

    def bookmark_of(self, campaign: ApocryphaCampaign) -> str:
        return campaign.bookmark

    def bookmarked(self, campaign: ApocryphaCampaign, bookmark: str) -> ApocryphaCampaign:
        return campaign.but(bookmark=bookmark)


GAME: Game[ApocryphaCampaign] = Apocrypha()
