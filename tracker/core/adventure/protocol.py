"""What a game that has an adventure format answers, beside what every game does."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from tracker.core.campaign import CampaignT

if TYPE_CHECKING:
    from tracker.core.adventure.format import Topic


@runtime_checkable
class AdventureFormat(Protocol[CampaignT]):
    def topics_of(self, campaign: CampaignT) -> "Sequence[Topic[CampaignT]]": ...

    def topics_in(self, text: str, source: str) -> "Sequence[Topic[CampaignT]]":
        """Reads tidied text. `source` is the file's path within the folder."""

    def bookmark_of(self, campaign: CampaignT) -> str:
        """Names the last reading of a folder that changed the campaign.

        The record of readings lies outside undo. This lies inside, and so tells which still holds.
        """

    def bookmarked(self, campaign: CampaignT, bookmark: str) -> CampaignT: ...


AnyFormat = AdventureFormat[Any]
