"""Sentius's part of the window."""

from tracker.games.sentius.campaign import SentiusCampaign
from ui.games.sentius.editors import SentiusEditors
from ui.games.sentius.table import SentiusTable
from ui.shell.desk import Desk
from ui.shell.game_table import GameWindow


def window(desk: Desk[SentiusCampaign]) -> GameWindow:
    table = SentiusTable(desk)
    return table, SentiusEditors(table.hand)
