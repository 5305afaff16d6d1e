"""What a game supplies to the shared code, which never checks which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct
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


class GameInfo(Struct, frozen=True):
    """Enough to list a game without loading it."""

    key: str
    """Names the game in campaign files and on the command line."""
    title: str
    credit: str
    """One sentence naming the game's author."""
    load: Callable[[], "AnyGame"]


class Game(ABC, Generic[CampaignT]):
    """A method imports its code when it is called, unless the first paint needs that code."""

    info: GameInfo
    campaign_type: type[CampaignT]
    suffixes: tuple[str, ...]
    """The endings of the files that may hold its stat blocks."""

    @property
    @abstractmethod
    def grammar(self) -> "Grammar[CampaignT]":
        """Its quick lines, the shared ones included."""

    @property
    @abstractmethod
    def tactics(self) -> Tactics[CampaignT]: ...

    @abstractmethod
    def read(self, text: str, source: str) -> Found:
        """Reads decoded text. `source` names it in the problems found."""

    @abstractmethod
    def text_of(self, creature: Creature) -> str:
        """Its stat block or sheet, which `read` reads back."""

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        """The object that `dreadsheet read` prints."""
        return creature.described()

    @abstractmethod
    def sheet(self, campaign: CampaignT, log: Sequence[LogEntry]) -> str:
        """The encounter sheet, as Markdown."""

    @abstractmethod
    def public_view(self, campaign: CampaignT, in_hand: AnyCommand | None = None) -> PublicView:
        """`in_hand` is the command that the GM is drafting, with the dice known so far."""

    @abstractmethod
    def starter_library(self) -> Found: ...

    @abstractmethod
    def sample(self) -> CampaignT:
        """A campaign with a fight ready."""


AnyGame = Game[Any]
