"""What a game supplies to the Prepare and Party pages."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, runtime_checkable

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QWidget

from tracker.model.creature import StatBlock
from ui.context.drawer import Sheet
from ui.paint.profile_card import Profile
from ui.paint.sketch import Drawing
from ui.widgets.actions import Items

SHEET_NOTES = "Notes on the player's sheet"
GM_NOTES = "Notes for the GM only"


class BlockForm(Protocol):
    @property
    def widget(self) -> QWidget: ...

    @property
    def changed(self) -> SignalInstance: ...

    def stat_block(self) -> StatBlock:
        """Raises `ValidationError` or `RuleError` while the form is incomplete."""

    def hints(self, in_play: bool) -> str:
        """Warnings about the stat block. They never prevent saving."""


class GameEditors(Protocol):
    def block_form(self, block: Any | None) -> BlockForm:
        """The form for a stat block, or for a new one if given None."""

    def block_card(self, block: Any) -> Drawing:
        """How the block will look on the table."""

    def filters(self) -> Mapping[str, Callable[[Any], bool]]:
        """Ways to narrow the library, such as by tier."""

    def improvisations(self, name: str) -> Mapping[str, StatBlock]:
        """Ready-made stat blocks with that name, keyed by button label."""

    def outline(self, creature: Any) -> str:
        """A short summary, for checking that an import was read correctly."""

    def character_editor(self, character: Any | None) -> Sheet: ...

    def profile(self, character: Any) -> Profile: ...

    def character_actions(self, character: Any) -> Items:
        """The first is the main one, and gets a button on the character's card."""


@runtime_checkable
class SpellsOutBlocks(Protocol):
    """For a game whose `outline` is too little to play from on paper."""

    def in_full(self, creature: Any) -> str: ...
