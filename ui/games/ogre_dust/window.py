"""Ogre Dust's part of the window."""

from tracker.games.ogre_dust.campaign import OgreCampaign
from ui.games.ogre_dust.editors import OgreEditors
from ui.games.ogre_dust.table import OgreTable
from ui.shell.desk import Desk
from ui.shell.game_table import GameWindow


def window(desk: Desk[OgreCampaign]) -> GameWindow:
    return OgreTable(desk), OgreEditors(desk)
