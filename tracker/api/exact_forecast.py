"""For a game whose fights can be worked out exactly, beside being simulated."""

from collections.abc import Mapping, Sequence
from typing import Protocol, runtime_checkable

from msgspec import Struct
from pydantic import JsonValue

from tracker.engine.command import AnyCommand
from tracker.model.campaign import AnyCampaign


class ExactResult(Protocol):
    @property
    def headline(self) -> str:
        """A few words, cheap enough to work out after every change."""

    @property
    def warning(self) -> str: ...

    @property
    def sentence(self) -> str: ...

    @property
    def assumptions(self) -> str: ...

    @property
    def chances(self) -> Sequence[float]:
        """The chances of the fight lasting 0, 1, 2 and so on."""

    @property
    def figures(self) -> Mapping[str, JsonValue]:
        """For `dreadsheet forecast`."""


class Retuning(Struct, frozen=True):
    headline: str
    detail: str
    on_the_table: AnyCommand
    in_the_library: AnyCommand


@runtime_checkable
class ExactForecast(Protocol):
    def exact_forecast(self, campaign: AnyCampaign) -> ExactResult: ...

    def retunings(self, campaign: AnyCampaign, length: int) -> Sequence[Retuning]:
        """Changes to the opposition that would make the fight last about that long."""
