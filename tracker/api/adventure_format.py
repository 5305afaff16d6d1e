"""What a game that has an adventure format answers, beside what every game does."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from tracker.model.campaign import CampaignT

if TYPE_CHECKING:
    from tracker.api.adventure_topic import AdventureTopic


@runtime_checkable
class AdventureFormat(Protocol[CampaignT]):
    def topics_of(self, campaign: CampaignT) -> "Sequence[AdventureTopic[CampaignT]]": ...

    def topics_in(self, text: str, source: str) -> "Sequence[AdventureTopic[CampaignT]]":
        """Reads tidied text. `source` is the file's path within the folder."""

    def bookmark_of(self, campaign: CampaignT) -> str:
        """Names the last reading of a folder that changed the campaign.

        The record of readings lies outside undo. This lies inside, and so tells which still holds.
        """

    def bookmarked(self, campaign: CampaignT, bookmark: str) -> CampaignT: ...


AnyFormat = AdventureFormat[Any]
