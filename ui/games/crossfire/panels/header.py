"""The middle of the window's header: the round, the pass and the light."""

from PySide6.QtCore import QRectF

from tracker.games.crossfire.formats.wording import light
from tracker.games.crossfire.model.campaign import CrossfireEncounter
from ui.games.crossfire.menus.card_menus import Menus
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.play.round_counter import draw_counters


def draw_round(sketch: Sketch, fight: CrossfireEncounter, menus: Menus) -> None:
    slot = fight.round.current
    rest = draw_counters(sketch, {"Round": fight.round.number, "Pass": slot.in_pass if slot else 0})
    lit = light(fight.darkness)
    hint = f"{lit}. Darkness comes off every roll to hit."
    chip = Chip(lit, menu=menus.lighting, chosen=bool(fight.darkness), tip=hint, name="Darkness")
    parts.chips(sketch, QRectF(rest.left(), 6, rest.width(), 27), [chip])
