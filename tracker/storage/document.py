"""The shape of a campaign file, and the frozen state that one is written from."""

from typing import Generic, NamedTuple, Self

from pydantic import Field

from tracker.api.game import AnyGame
from tracker.engine.timeline import Step, Timeline
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.receipt import LogEntry
from tracker.model.value import Value
from tracker.storage import json_text
from tracker.storage.migrations import FORMAT
from tracker.storage.undo_history import STEPS_KEPT, Redo, Undo, as_redo, as_undo


class Evening(Value):
    """The evening in progress. In `undo` and in `redo`, the step nearest to now comes first."""

    number: int = Field(default=1, ge=1, le=999_999)
    log: tuple[LogEntry, ...] = ()
    undo: tuple[Undo, ...] = Field(default=(), max_length=STEPS_KEPT)
    redo: tuple[Redo, ...] = Field(default=(), max_length=STEPS_KEPT)


class Document(Value, Generic[CampaignT]):
    format: int
    game: str
    campaign: CampaignT
    evening: Evening = Field(default_factory=Evening)


def document_type(game: AnyGame) -> "type[Document[AnyCampaign]]":
    return Document[game.campaign_type]  # type: ignore[name-defined]


class Snapshot(NamedTuple):
    """Nothing in it can change, so another thread may write it at leisure."""

    game: AnyGame
    campaign: AnyCampaign
    evening: int = 1
    log: tuple[LogEntry, ...] = ()
    past: tuple[Step[AnyCampaign], ...] = ()
    future: tuple[Step[AnyCampaign], ...] = ()

    @classmethod
    def of(cls, game: AnyGame, timeline: Timeline[AnyCampaign], evening: int) -> Self:
        past, future = timeline.past[-STEPS_KEPT:], timeline.future[-STEPS_KEPT:]
        return cls(game, timeline.now, evening, tuple(timeline.log), tuple(past), tuple(future))

    def encoded(self) -> bytes:
        """The file's content. One too large to be read again is a `Fault`."""
        evening = Evening(
            number=self.evening,
            log=self.log,
            undo=tuple(map(as_undo, reversed(self.past))),
            redo=tuple(map(as_redo, reversed(self.future))),
        )
        document = document_type(self.game)(
            format=FORMAT, game=self.game.info.key, campaign=self.campaign, evening=evening
        )
        content = json_text.dump(document)
        json_text.require_size(len(content))
        return content
