"""How a game plays a fight by itself, through its real commands, for the forecast."""

from collections.abc import Set
from typing import Protocol

from tracker.engine.command import AnyCommand
from tracker.model.campaign import CampaignT


class Tactics(Protocol[CampaignT]):
    @property
    def statement(self) -> str:
        """The tactic and what it leaves out, in a sentence for the GM."""

    @property
    def length_unit(self) -> str:
        """A singular noun, such as `round`."""

    @property
    def risk(self) -> str:
        """The worst that can happen to a character, such as `death`."""

    def staged(self, campaign: CampaignT) -> CampaignT:
        """The fight without what the tactic leaves out, such as a map."""

    def next_command(self, campaign: CampaignT) -> AnyCommand:
        """The next command of an undecided fight. It must never be refused."""

    def party_won(self, campaign: CampaignT) -> bool | None:
        """None while the fight is undecided."""

    def clock(self, campaign: CampaignT) -> int:
        """A count in `length_unit`s. A fight's length is how far it moves."""

    def casualties(self, campaign: CampaignT) -> Set[int]:
        """The ids of the characters who have suffered the `risk`."""
