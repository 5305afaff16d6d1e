"""The panels of the dice tray. Where not all are in sight, the one in use comes forward."""

from PySide6.QtWidgets import QWidget

from ui.widgets.panes import Pane, Panes
from ui.widgets.revealing import bring_into_sight


class TrayPanels(Panes):
    def __init__(self, *panes: Pane) -> None:
        super().__init__(panes, gap=18, low=True)
        self._followed: object = None

    def follow(self, in_use: QWidget | None, *progress: object) -> None:
        """Shows `in_use` only when the roll has progressed, so the GM can pick another tab."""
        if (in_use, progress) == self._followed:
            return
        self._followed = in_use, progress
        if in_use:
            bring_into_sight(in_use)
        else:
            self._choose(self._main)
