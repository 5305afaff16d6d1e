"""What the shell lends to pages and games."""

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
    """Hands the keys back to the page, from a field that has had them."""
    edit_combatants: Callable[[Sequence[Combatant[Any]]], None]


AnyContext = GameContext[Any]
