"""The window's door to the campaign: every gesture ends here, and every view listens here."""

from typing import Generic, cast

from PySide6.QtCore import QObject, Signal

from tracker.core.campaign import CampaignT
from tracker.core.errors import RuleError
from tracker.core.timeline import Order, Timeline, Travel
from tracker.dice.rolling import random_source
from tracker.storage.campaign_file import CampaignFile


class Store(QObject, Generic[CampaignT]):
    changed = Signal()
    done = Signal(object)
    travelled = Signal(object, object)
    """After an undo or a redo, with the campaign before and after it."""
    refused = Signal(str)
    saving = Signal()
    save_reported = Signal(object)
    """Sent from the saving thread, and so delivered through the event loop."""

    def __init__(self, file: CampaignFile, parent: QObject) -> None:
        super().__init__(parent)
        self.file = file
        self.game = file.game
        self.timeline = cast(Timeline[CampaignT], file.timeline)
        self.dice = random_source()
        file.on_status = self.save_reported.emit

    @property
    def now(self) -> CampaignT:
        return self.timeline.now

    def do(self, order: Order) -> None:
        """For a caller that shows the `RuleError` itself."""
        before = self.now
        receipt = self.timeline.run(order, self.dice)
        self.saving.emit()
        self.file.save_soon()
        self.done.emit(receipt)
        self.changed.emit()
        if isinstance(order, Travel):
            self.travelled.emit(before, self.now)

    def run(self, order: Order) -> bool:
        try:
            self.do(order)
        except RuleError as refusal:
            self.refused.emit(str(refusal))
            return False
        return True
