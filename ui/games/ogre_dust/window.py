"""Ogre Dust's part of the window."""

from tracker.games.ogre_dust.campaign import OgreCampaign
from ui.games import GameWindow
from ui.games.ogre_dust.editors import OgreEditors
from ui.games.ogre_dust.table import OgreTable
from ui.shell.desk import Desk


def window(desk: Desk[OgreCampaign]) -> GameWindow:
    return OgreTable(desk), OgreEditors(desk)
