"""A foe's present dice, for the end of a closed row."""

from PySide6.QtCore import QRectF

from tracker.games.sentius.model.creature import UsageDie
from ui import theme
from ui.games.sentius.cards.stepping_dice import SteppingDice
from ui.games.sentius.cards.wording import dice_of
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink

_DIE = 25


class DiceInBrief(SteppingDice, frozen=True):
    """Each pool keeps its place, so that the dice of several rows line up."""

    def draw(self, sketch: Sketch) -> None:
        creature, right = self.creature, sketch.width
        fitting = creature.pools[: int(right // _DIE)]  # the pools of powers are the first to go
        pools = [each for each in fitting if each is not UsageDie.ARMOR]
        armor = [UsageDie.ARMOR] * (UsageDie.ARMOR in fitting)
        rating = f"AR {creature.rating}"
        if armor and _DIE * len(fitting) + theme.SMALL.width(rating) + 4 <= right:
            right -= sketch.text(QRectF(0, 0, right, 20), rating, theme.SMALL, Ink.MUTED, RIGHT) + 4
        for pool in reversed([*pools, *armor]):
            right -= _DIE
            self._draw_die(sketch, QRectF(right, -2.5, _DIE, _DIE), pool, creature.left(pool))
        if (penalty := creature.wear.penalty) and right >= 18:
            sketch.text(QRectF(0, 0, right - 3, 20), str(-penalty), theme.STRONG, Ink.STRESS, RIGHT)
        area = QRectF(right, 0, sketch.width - right, 20)
        sketch.region(area, f"Dice of {self.owner}", tip=dice_of(creature))
        sketch.height = 20
