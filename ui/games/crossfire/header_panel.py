"""The middle of the window's header: the round, the pass and the light."""

from PySide6.QtCore import QRectF

from tracker.games.crossfire.campaign import Fight
from tracker.games.crossfire.wording import light
from ui.games.crossfire.menus import Menus
from ui.shell.turns.round_counter import draw_counters
from ui.widgets import parts
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch


def draw_round(sketch: Sketch, fight: Fight, menus: Menus) -> None:
    slot = fight.round.current
    rest = draw_counters(sketch, {"Round": fight.round.number, "Pass": slot.in_pass if slot else 0})
    lit = light(fight.darkness)
    hint = f"{lit}. Darkness comes off every roll to hit."
    chip = Chip(lit, menu=menus.lighting, chosen=bool(fight.darkness), tip=hint, name="Darkness")
    parts.chips(sketch, QRectF(rest.left(), 6, rest.width(), 27), [chip])
