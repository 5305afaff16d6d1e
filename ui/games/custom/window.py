"""The part of the window for a game written as data."""

from tracker.games.custom.model.campaign import CustomCampaign
from ui.context.game_context import GameContext
from ui.context.game_table import GameWindow
from ui.games.custom.editors.game_editors import CustomEditors
from ui.games.custom.table import CustomTable


def window(context: GameContext[CustomCampaign]) -> GameWindow:
    return CustomTable(context), CustomEditors(context)
