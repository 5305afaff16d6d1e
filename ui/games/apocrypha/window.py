"""Apocrypha's part of the window."""

from tracker.games.apocrypha.campaign import ApocryphaCampaign
from ui.games import GameWindow
from ui.games.apocrypha.editors.supplied import ApocryphaEditors
from ui.games.apocrypha.table import ApocryphaTable
from ui.shell.desk import Desk


def window(desk: Desk[ApocryphaCampaign]) -> GameWindow:
    table = ApocryphaTable(desk)
    return table, ApocryphaEditors(table.gestures)
