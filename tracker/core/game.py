"""What a game tells the shared code. Nobody asks a game for its name to decide anything."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol

from pydantic import JsonValue

from tracker.core.campaign import CampaignT
from tracker.core.command import AnyCommand
from tracker.core.creature import Creature
from tracker.core.found import Found
from tracker.core.public import PublicView
from tracker.core.receipt import LogEntry
from tracker.core.tactics import Tactics

if TYPE_CHECKING:
    from tracker.core.quickline.grammar import Grammar


class Game(Protocol[CampaignT]):
    @property
    def key(self) -> str:
        """Names the game in campaign files and on the command line."""

    @property
    def title(self) -> str: ...

    @property
    def credit(self) -> str:
        """One sentence naming the game's author."""

    @property
    def campaign_type(self) -> type[CampaignT]: ...

    @property
    def grammar(self) -> "Grammar[CampaignT]":
        """Its quick lines, those of every game included."""

    @property
    def suffixes(self) -> tuple[str, ...]:
        """The files of a folder that may hold its stat blocks."""

    @property
    def tactics(self) -> Tactics[CampaignT]: ...

    def read(self, text: str, source: str) -> Found:
        """Reads decoded text. `source` names it in the problems found."""

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        """The object that `dreadsheet read` prints."""

    def text_of(self, creature: Creature) -> str:
        """Its stat block or sheet, which `read` reads back."""

    def sheet(self, campaign: CampaignT, log: Sequence[LogEntry]) -> str:
        """The encounter sheet, as Markdown."""

    def public_view(self, campaign: CampaignT, in_hand: AnyCommand | None = None) -> PublicView:
        """`in_hand` is the roll being made, with the dice that are settled so far."""

    def starter_library(self) -> Found: ...

    def sample(self) -> CampaignT:
        """A campaign with a fight ready."""


AnyGame = Game[Any]
