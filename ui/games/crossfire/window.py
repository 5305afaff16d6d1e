"""Crossfire's part of the window."""

from tracker.games.crossfire.campaign import CrossfireCampaign
from ui.games.crossfire.editors import CrossfireEditors
from ui.games.crossfire.table import CrossfireTable
from ui.shell.desk import Desk
from ui.shell.game_table import GameWindow


def window(desk: Desk[CrossfireCampaign]) -> GameWindow:
    table = CrossfireTable(desk)
    return table, CrossfireEditors(desk, table.menus)
