"""What a game supplies to the Prepare and Party pages."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QWidget

from tracker.model.creature import StatBlock
from ui.context.drawer import Sheet
from ui.paint.profile_card import Profile
from ui.paint.sketch import Drawing
from ui.widgets.actions import Items


class BlockForm(Protocol):
    @property
    def widget(self) -> QWidget: ...

    @property
    def changed(self) -> SignalInstance: ...

    def stat_block(self) -> StatBlock:
        """Raises `ValidationError` or `RuleError` while it is not yet a whole stat block."""

    def hints(self, in_play: bool) -> str:
        """What is unusual about the block. A hint never stands in the way of saving."""


class GameEditors(Protocol):
    def block_form(self, block: Any | None) -> BlockForm:
        """For a new block when given None."""

    def block_card(self, block: Any) -> Drawing:
        """How the block will look on the table."""

    def filters(self) -> Mapping[str, Callable[[Any], bool]]:
        """Ways to narrow the library, such as by tier."""

    def improvisations(self, name: str) -> Mapping[str, StatBlock]:
        """Ready blocks of that name, each under the word for its button."""

    def outline(self, creature: Any) -> str:
        """A few lines that show a stat block was read rightly."""

    def character_editor(self, character: Any | None) -> Sheet: ...

    def profile(self, character: Any) -> Profile: ...

    def character_actions(self, character: Any) -> Items:
        """The first is the main one, and gets a button on the character's card."""
