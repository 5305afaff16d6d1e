"""What a game puts on the Table page."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tracker.engine.command import AnyCommand
from tracker.engine.public_view import PublicCombatant
from tracker.model.encounter import Combatant
from tracker.model.grid import Square
from tracker.model.map import MapToken
from ui.context.game_editors import GameEditors
from ui.paint.card_model import Card
from ui.widgets.actions import Action, Items

Paths = Mapping[Square, tuple[Square, ...]]


class Movement(Protocol):
    """A game's rules for moving on the map. A move made `freely` uses no action."""

    @property
    def selected(self) -> int | None:
        """The participant whose reach is shown, and whom the arrow keys lead."""

    @property
    def square(self) -> Square | None:
        """Where the drafted move or shot would end."""

    def paths(self, participant_id: int) -> Paths:
        """The steps to each square that they can move to."""

    def threats(self, participant_id: int) -> Iterable[Square]:
        """The squares of the enemies that they would be moving away from."""

    def lead_to(self, square: Square, freely: bool) -> None:
        """An arrow key has taken the cursor there."""

    def click(self, square: Square, on: int | None, freely: bool) -> None:
        """`on` is the participant whose token is there."""

    def drop(self, participant_id: int, square: Square, freely: bool) -> None:
        """Their token has been dragged there."""


@runtime_checkable
class AimsAtSquares(Protocol):
    """A table with actions that can be aimed at bare ground."""

    def click_ground(self, square: Square) -> None: ...

    def blast(self) -> tuple[MapToken, int] | None:
        """Where the drafted action would go off, and how many squares it would reach."""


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
    def movement(self) -> Movement | None:
        """With None, a token goes wherever it is put."""

    @property
    def ledger_pool(self) -> str | None:
        """The pool whose spending has a ledger beside the log."""

    @property
    def beside_a_map(self) -> int:
        """The width of a column in which its adversaries' cards show whole."""

    def drafted(self) -> AnyCommand | None:
        """The roll that the GM is setting up, for the game's public view."""

    def in_focus(self) -> Sequence[int]:
        """The participants whose cards should be scrolled into view, most important last."""

    def acting(self) -> Sequence[int]:
        """The participants whose turn it is."""

    def targets(self) -> Sequence[int]:
        """Those at whom the drafted action is aimed."""

    def as_seen(self, combatant: Combatant[Any]) -> PublicCombatant:
        """What the players know of it, or would know if they could see it."""

    def click_participant(self, participant_id: int) -> None:
        """Their token has been clicked, which means the same as a click on their card's name."""

    def participant_menu(self, participant_id: int) -> Items:
        """The menu of their token."""

    def party_card(self, character: Any, folded: bool, fold: Callable[[int], None]) -> Card: ...

    def adversary_cards(self) -> Sequence[Card]: ...

    def party_actions(self) -> Sequence[Action]: ...

    def menu(self) -> Items:
        """Its own actions, for the campaign menu and the keyboard."""

    def types(self, text: str) -> bool:
        """Whether that key is the face of an awaited die, and so no shortcut for now."""

    def key(self, event: QKeyEvent) -> bool:
        """Handles a key that no widget used, and returns whether it did."""


GameWindow = tuple[GameTable, GameEditors]
