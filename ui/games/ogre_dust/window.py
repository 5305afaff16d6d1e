"""Ogre Dust's part of the window."""

from tracker.games.ogre_dust.model.campaign import OgreCampaign
from ui.context.game_context import GameContext
from ui.context.game_table import GameWindow
from ui.games.ogre_dust.editors.game_editors import OgreEditors
from ui.games.ogre_dust.table import OgreTable


def window(context: GameContext[OgreCampaign]) -> GameWindow:
    return OgreTable(context), OgreEditors(context)
