"""What the shell lends to pages and games."""

from dataclasses import dataclass
from typing import Any, Generic

from tracker.core.campaign import CampaignT
from ui.shell.drawer import Drawer
from ui.shell.footer import Footer
from ui.shell.store import Store


@dataclass(frozen=True, eq=False)
class Desk(Generic[CampaignT]):
    store: Store[CampaignT]
    footer: Footer
    drawer: Drawer


AnyDesk = Desk[Any]
