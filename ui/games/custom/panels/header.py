"""The middle of the window's header: the round, and the way to the rules."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from tracker.games.custom.model.campaign import CustomCampaign
from tracker.games.custom.model.ruleset.ruleset import Order
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.play.round_counter import draw_counters


def draw_header(campaign: CustomCampaign, edit: Callable[[], object], sketch: Sketch) -> None:
    rest = QRectF(0, 0, sketch.width, sketch.height)
    if campaign.rules.turns.order is not Order.NONE:
        rest = draw_counters(
            sketch, {"Round": campaign.encounter.round if campaign.encounter else 0}
        )
    chip = Chip(campaign.rules.name, edit, dimmed=True, tip="Edit the rules", name="Edit the rules")
    area = QRectF(rest.left(), 7, min(chip.width, rest.width()), 26)
    parts.chip(sketch, area, chip)
