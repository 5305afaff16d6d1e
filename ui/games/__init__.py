"""Each game's part of the window, under the game's key."""

from collections.abc import Callable

from ui.games.apocrypha.table import ApocryphaTable
from ui.shell.desk import AnyDesk
from ui.shell.game_table import GameTable

TABLES: dict[str, Callable[[AnyDesk], GameTable]] = {"apocrypha": ApocryphaTable}
