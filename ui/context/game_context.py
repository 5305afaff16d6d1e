"""The parts of the app that pages and games may use."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from msgspec import Struct

from tracker.model.campaign import CampaignT
from tracker.model.encounter import Combatant
from ui.context.drawer import Drawer
from ui.context.footer import Footer
from ui.context.preferences import Preferences
from ui.context.store import Store


class GameContext(Struct, Generic[CampaignT], frozen=True, eq=False):
    store: Store[CampaignT]
    footer: Footer
    drawer: Drawer
    preferences: Preferences
    show_table: Callable[[], None]
    focus_page: Callable[[], None]
    """Moves keyboard focus from a field back to the page."""
    edit_combatants: Callable[[Sequence[Combatant[Any]]], None]
    close_evening: Callable[[], None]


AnyContext = GameContext[Any]
