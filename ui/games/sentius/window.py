"""Sentius's part of the window."""

from tracker.games.sentius.model.campaign import SentiusCampaign
from ui.context.game_context import GameContext
from ui.context.game_table import GameWindow
from ui.games.sentius.editors.game_editors import SentiusEditors
from ui.games.sentius.table import SentiusTable


def window(context: GameContext[SentiusCampaign]) -> GameWindow:
    table = SentiusTable(context)
    return table, SentiusEditors(table.draft)
