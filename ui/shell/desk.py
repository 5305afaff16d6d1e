"""What the shell lends to pages and games."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from msgspec import Struct

from tracker.core.campaign import CampaignT
from tracker.core.encounter import Combatant
from ui.shell.drawer import Drawer
from ui.shell.footer import Footer
from ui.shell.preferences import Preferences
from ui.shell.store import Store


class Desk(Struct, Generic[CampaignT], frozen=True, eq=False):
    store: Store[CampaignT]
    footer: Footer
    drawer: Drawer
    preferences: Preferences
    show_table: Callable[[], None]
    edit_copies: Callable[[Sequence[Combatant[Any]]], None]


AnyDesk = Desk[Any]
