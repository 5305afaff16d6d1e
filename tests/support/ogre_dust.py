"""Small Ogre Dust fights played by quick lines."""

from functools import cache

from tracker.commands.importing import Import
from tracker.engine.timeline import Timeline
from tracker.games import load_game
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.model.grid import square_name
from tracker.model.participant import participants_of

GAME = load_game("ogre-dust")
HEROES = """Ada
Side: party
Level 1
60M, 30B, 30S, 40R
Movement: 6
Sword: melee, 20M
Bow: ranged, 20M

Bram
Side: party
Level 1
40M, 50B, 30S, 40R
Movement: 6
Club: melee, 10M
"""


@cache
def _campaign():
    timeline = Timeline(OgreCampaign(name="Test"))
    timeline.run(Import(GAME.read(HEROES, "heroes")))
    timeline.run(Import(GAME.starter_library()))
    return timeline.now


def named(campaign, label):
    return next(each for each in participants_of(campaign) if each.label == label)


def points(campaign, label):
    return tuple(map(named(campaign, label).creature.left, Attribute))


class OgreFight(Timeline):
    """Ada and Bram, with the starter library. Every die must be typed."""

    def __init__(self, *lines):
        super().__init__(_campaign())
        self.do(*lines)

    def do(self, *lines):
        receipts = [self.run(GAME.grammar.parse(self.now, line)) for line in lines]
        return receipts[-1] if receipts else None

    def __getitem__(self, label):
        return named(self.now, label)

    def points(self, label):
        return points(self.now, label)

    def rule(self, **rules):
        self.now = self.now.but(house_rules=self.now.house_rules.but(**rules))


def square(gm, label):
    return square_name(gm.now.square(named(gm.now, label)))


def sums(gm, *totals):
    """Types them and applies what follows."""
    for total in totals:
        gm.type(str(total))
        if gm.workspace.table.draft.dice.typing is not None:
            gm.type(" ")
    gm.press("Return")
