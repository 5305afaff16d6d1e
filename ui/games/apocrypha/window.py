"""Apocrypha's part of the window."""

from tracker.games.apocrypha.campaign import ApocryphaCampaign
from ui.games.apocrypha.editors.supplied import ApocryphaEditors
from ui.games.apocrypha.table import ApocryphaTable
from ui.shell.desk import Desk
from ui.shell.game_table import GameWindow


def window(desk: Desk[ApocryphaCampaign]) -> GameWindow:
    table = ApocryphaTable(desk)
    return table, ApocryphaEditors(table.gestures)
