"""What a game puts on the Table page."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tracker.engine.command import AnyCommand
from ui.context.game_editors import GameEditors
from ui.paint.card_model import Card
from ui.widgets.actions import Action, Items


class GameTable(Protocol):
    @property
    def changed(self) -> SignalInstance:
        """Emitted when the cards need redrawing, whether or not the campaign changed."""

    @property
    def pools(self) -> QWidget:
        """For the middle of the header."""

    @property
    def spends(self) -> QWidget:
        """For the top of the right-hand column."""

    @property
    def tray(self) -> QWidget: ...

    @property
    def map_panel(self) -> QWidget | None:
        """A map, which takes most of the adversaries' room unless it hides itself."""

    @property
    def ledger_pool(self) -> str | None:
        """The pool whose spending has a ledger beside the log."""

    def drafted(self) -> AnyCommand | None:
        """The roll that the GM is setting up, for the game's public view."""

    def in_focus(self) -> Sequence[int]:
        """The participants whose cards should be scrolled into view, most important last."""

    def click_participant(self, participant_id: int) -> None:
        """Their token has been clicked, which means the same as a click on their card's name."""

    def participant_menu(self, participant_id: int) -> Items:
        """The menu of their token."""

    def party_card(self, character: Any, folded: bool, fold: Callable[[int], None]) -> Card: ...

    def adversary_cards(self) -> Sequence[Card]: ...

    def party_actions(self) -> Sequence[Action]: ...

    def menu(self) -> Items:
        """Its own actions, for the campaign menu and the keyboard."""

    def key(self, event: QKeyEvent) -> bool:
        """Handles a key that no widget used, and returns whether it did."""


GameWindow = tuple[GameTable, GameEditors]
