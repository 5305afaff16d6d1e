"""Keeps the last complete roll that was not applied, and offers it back."""

from collections.abc import Callable, Iterable

from tracker.words import listed
from ui.context.footer import Footer
from ui.keymap import ActionId
from ui.widgets.actions import Action


class DroppedRoll:
    def __init__(self, footer: Footer) -> None:
        self._footer = footer
        self._restore: Callable[[], object] | None = None
        self._reminder = ""

    def keep(self, roll: str, faces: Iterable[int], restore: Callable[[], object]) -> None:
        dice, key = listed(map(str, faces), most=4), ActionId.BRING_BACK.key
        self._restore = restore
        self._reminder = f"Not applied: {roll} ({dice}). {key} brings it back."
        self._footer.prompt(self._reminder)

    def remind(self) -> None:
        """Says it once more, before the receipt of the roll that took its place."""
        reminder, self._reminder = self._reminder, ""
        if reminder:
            self._footer.prompt(f"{reminder} · {self._footer.message.text()}")

    def action(self) -> Action:
        usable = self._restore is not None
        return Action("Bring back the dropped roll", self._bring_back, ActionId.BRING_BACK, usable)

    def _bring_back(self) -> None:
        restore, self._restore, self._reminder = self._restore, None, ""
        self._footer.say("")
        if restore:
            restore()
