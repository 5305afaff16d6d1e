"""The extra methods of a game that can keep a campaign in step with an adventure folder."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from tracker.model.campaign import CampaignT

if TYPE_CHECKING:
    from tracker.api.adventure_topic import AdventureTopic


@runtime_checkable
class AdventureFormat(Protocol[CampaignT]):
    def topics_of(self, campaign: CampaignT) -> "Sequence[AdventureTopic[CampaignT]]": ...

    def topics_in(self, text: str, source: str) -> "Sequence[AdventureTopic[CampaignT]]":
        """Reads normalized text. `source` is the file's path within the folder."""

    def bookmark_of(self, campaign: CampaignT) -> str:
        """Identifies the last import or pull from a folder that changed the campaign.

        Undo restores this bookmark but not the folder record, so the bookmark says which of the
        recorded readings applies.
        """

    def bookmarked(self, campaign: CampaignT, bookmark: str) -> CampaignT: ...


AnyFormat = AdventureFormat[Any]
