"""Crossfire's part of the window."""

from tracker.games.crossfire.model.campaign import CrossfireCampaign
from ui.context.game_context import GameContext
from ui.context.game_table import GameWindow
from ui.games.crossfire.editors.game_editors import CrossfireEditors
from ui.games.crossfire.table import CrossfireTable


def window(context: GameContext[CrossfireCampaign]) -> GameWindow:
    table = CrossfireTable(context)
    return table, CrossfireEditors(context, table.menus)
