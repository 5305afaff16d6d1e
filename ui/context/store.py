"""Applies every change that the window makes to the campaign, and notifies the views."""

from typing import Generic, cast

from PySide6.QtCore import QObject, Signal

from tracker.api.game import AnyGame
from tracker.dice.rolling import random_source
from tracker.engine.timeline import Request, Timeline, UndoRedo
from tracker.errors import RuleError
from tracker.model.campaign import CampaignT
from tracker.storage.campaign_file import CampaignFile


class Store(QObject, Generic[CampaignT]):
    changed = Signal()
    done = Signal(object)
    undone_or_redone = Signal(object, object)
    """After an undo or a redo, with the campaign before and after it."""
    refused = Signal(str)
    saving = Signal()
    save_reported = Signal(object)
    """Sent from the saving thread, and so delivered through the event loop."""

    def __init__(self, file: CampaignFile, parent: QObject) -> None:
        super().__init__(parent)
        self.file = file
        self.timeline = cast(Timeline[CampaignT], file.timeline)
        self.dice = random_source()
        file.on_status = self.save_reported.emit

    @property
    def game(self) -> AnyGame:
        return self.file.game

    @property
    def now(self) -> CampaignT:
        return self.timeline.now

    def apply_or_raise(self, request: Request, revising: bool = False) -> None:
        """For a caller that shows the `RuleError` itself. `revising` replaces the last step."""
        before = self.now
        timeline = self.timeline
        receipt = timeline.revise(request) if revising else timeline.run(request, self.dice)
        self.saving.emit()
        self.file.save_soon()
        self.done.emit(receipt)
        self.changed.emit()
        if isinstance(request, UndoRedo):
            self.undone_or_redone.emit(before, self.now)

    def try_apply(self, request: Request) -> bool:
        try:
            self.apply_or_raise(request)
        except RuleError as refusal:
            self.refuse(str(refusal))
            return False
        return True

    def refuse(self, reason: str) -> None:
        """Reports why the GM's input could not be turned into a command."""
        self.refused.emit(reason)

    def close_evening(self) -> None:
        self.file.close_evening()
        self.changed.emit()

    def reopen_evening(self) -> None:
        try:
            self.file.reopen_evening()
        finally:
            self.changed.emit()  # it is open again even if saving has failed
