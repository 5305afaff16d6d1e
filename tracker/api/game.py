"""What a game supplies to the shared code, which never checks which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct
from pydantic import JsonValue

from tracker.api.rules_reference import Section, reference_of
from tracker.api.tactics import Tactics
from tracker.commands.import_result import ImportResult
from tracker.engine.command import AnyCommand
from tracker.engine.public_map import with_public_map
from tracker.engine.public_view import PublicView
from tracker.formats.json_tree import Tree
from tracker.model.campaign import CampaignT
from tracker.model.creature import Creature
from tracker.model.grid import Ground, Square
from tracker.model.receipt import LogEntry

if TYPE_CHECKING:
    from tracker.formats.spreadsheet.layout import Layout
    from tracker.quickline.grammar import Grammar


class GameInfo(Struct, frozen=True):
    """Enough to list a game without loading it."""

    key: str
    """Names the game in campaign files and on the command line."""
    title: str
    credit: str
    """One sentence naming the game's author."""
    load: Callable[[], "AnyGame"]
    summary: str = ""
    """A few words for its card on the first screen."""


class Game(ABC, Generic[CampaignT]):
    """A method imports its code when it is called, unless the first paint needs that code."""

    info: GameInfo
    campaign_type: type[CampaignT]
    suffixes: tuple[str, ...]
    """The endings of the files that may hold its stat blocks."""
    has_forecast = True
    """If not, `tactics` refuses."""

    def as_played_in(self, campaign: CampaignT) -> "Game[CampaignT]":
        """The game with that campaign's rules, if its campaigns hold their own."""
        return self

    def new_campaign(self, name: str) -> CampaignT:
        return self.campaign_type(name=name)

    def reference(self) -> list[Section]:
        return reference_of(self.info.key)

    @property
    @abstractmethod
    def grammar(self) -> "Grammar[CampaignT]":
        """Its quick lines, the shared ones included."""

    @property
    @abstractmethod
    def tactics(self) -> Tactics[CampaignT]: ...

    @abstractmethod
    def read(self, text: str, source: str) -> ImportResult:
        """Reads decoded text. `source` names it in the problems found."""

    @abstractmethod
    def text_of(self, creature: Creature) -> str:
        """Its stat block or sheet, which `read` reads back."""

    def spreadsheet(self) -> "Layout":
        """The columns of its library. By default, the fields of its stat blocks."""
        from tracker.formats.field_spec import field_specs
        from tracker.formats.spreadsheet.model_layout import ModelLayout

        return ModelLayout(*field_specs(self.campaign_type)["library"].kinds)

    def describe(self, creature: Creature) -> dict[str, JsonValue]:
        """The object that `dreadsheet read` prints."""
        return creature.described()

    @abstractmethod
    def sheet(self, campaign: CampaignT, log: Sequence[LogEntry]) -> str:
        """The encounter sheet, as Markdown."""

    def public_view(self, campaign: CampaignT, drafted: AnyCommand | None = None) -> PublicView:
        """`drafted` is the command that the GM is drafting, with the dice known so far."""
        view = self.table_view(campaign, drafted)
        return with_public_map(campaign, view, partial(self.reach, campaign))

    @abstractmethod
    def table_view(self, campaign: CampaignT, drafted: AnyCommand | None = None) -> PublicView:
        """The public view without its map. It lists the party, and all who are `in_sight`."""

    def reach(self, campaign: CampaignT, hero_id: int, known: Ground) -> Iterable[Square]:
        """Where the hero whose turn it is could move, on the ground that the players know."""
        return ()

    def migrated(self, campaign: Tree, old_format: int) -> Tree:
        """Returns a copy of a stored campaign with the game's own fields in the next format."""
        return campaign

    @abstractmethod
    def starter_library(self) -> ImportResult: ...

    @abstractmethod
    def sample(self) -> CampaignT:
        """A campaign with a fight ready."""


AnyGame = Game[Any]
