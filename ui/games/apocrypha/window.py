"""Apocrypha's part of the window."""

from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from ui.context.game_context import GameContext
from ui.context.game_table import GameWindow
from ui.games.apocrypha.editors.game_editors import ApocryphaEditors
from ui.games.apocrypha.table import ApocryphaTable


def window(context: GameContext[ApocryphaCampaign]) -> GameWindow:
    table = ApocryphaTable(context)
    return table, ApocryphaEditors(table.gestures)
