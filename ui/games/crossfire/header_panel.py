"""The middle of the window's header: the round, the pass and the light."""

from PySide6.QtCore import QRectF

from tracker.games.crossfire.campaign import Fight
from tracker.games.crossfire.wording import light
from ui import theme
from ui.games.crossfire.menus import Menus
from ui.theme import Ink
from ui.widgets import parts
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch


def draw_round(sketch: Sketch, fight: Fight, menus: Menus) -> None:
    number, slot, left = fight.round.number, fight.round.current, 30.0
    for name, figure in ("ROUND", number), ("PASS", slot.in_pass if slot else "–"):
        left += sketch.text(QRectF(left, 0, 70, 40), name, theme.CAPTION, Ink.MUTED) + 8
        left += sketch.text(QRectF(left, 0, 60, 40), str(figure), theme.FIGURE) + 20
    stage = f"pass {slot.in_pass}" if slot else "all have acted"
    sketch.spot(QRectF(0, 0, left, 40), "Round and pass", tip=f"Round {number}, {stage}")
    lit = light(fight.darkness)
    hint = f"{lit}. Darkness comes off every roll to hit."
    chip = Chip(lit, menu=menus.lighting, chosen=bool(fight.darkness), tip=hint, name="Darkness")
    parts.chips(sketch, QRectF(left, 6, sketch.width - left, 27), [chip])
