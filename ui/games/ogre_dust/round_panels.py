"""The header's account of the turn, and the column of what is on offer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.commands.powers import Decline
from tracker.games.ogre_dust.fight import Phase
from tracker.games.ogre_dust.suggestions import Suggestion
from ui import theme
from ui.games.ogre_dust.hand import Hand
from ui.theme import Ink
from ui.widgets import parts, shapes
from ui.widgets.parts import Chip
from ui.widgets.sketch import CENTER, Sketch

_MOST_OFFERS = 4


def prompt(campaign: OgreCampaign) -> str:
    """What the table is waiting for."""
    if not campaign.encounter:
        return "No fight is running"
    if not (order := campaign.order):
        engaging = campaign.encounter.engaging
        return f"Engaging: the {engaging}" if engaging else "The sides have yet to clash"
    if order.opener:
        return f"Pick one of the {order.opener} to open"
    if order.phase is Phase.LEAVING:
        return "Latecomers join, and others may leave"
    return "Pick who is next"


def draw_header(campaign: OgreCampaign, sketch: Sketch) -> None:
    order, line = campaign.order, QRectF(0, 0, sketch.width, sketch.height)
    if not (order and order.acting):
        sketch.text(line, prompt(campaign), ink=Ink.MUTED, align=CENTER)
        return
    left = sketch.text(line.adjusted(0, 0, -190, 0), campaign.who(order.acting).label, theme.NAME)
    for name, used in ("Action", order.action_used), ("Free action", order.free_used):
        pip = shapes.circle(QRectF(left + 16, line.center().y() - 5, 11, 11))
        sketch.shape(pip, None if used else Ink.SELECTION, Ink.FAINT if used else None)
        ink = Ink.FAINT if used else Ink.TEXT
        left += 33 + sketch.text(line.adjusted(left + 33, 0, 0, 0), name, theme.SMALL, ink)


def draw_offers(hand: Hand, offered: Sequence[Suggestion], sketch: Sketch) -> None:
    sketch.text(QRectF(0, 0, sketch.width, 22), "ON OFFER", theme.CAPTION, Ink.MUTED)
    top = 24.0
    if not offered:
        advice = "Free attacks and hooks wait here."
        top += sketch.paragraph(QRectF(0, top, sketch.width, 0), advice, theme.SMALL, Ink.MUTED)
    for each in offered[:_MOST_OFFERS]:
        words = QRectF(9, top + 5, sketch.width - 46, 0)
        height = sketch.paragraph(words, str(each), theme.SMALL, most_lines=2) + 10
        box = QRectF(0, top, sketch.width - 30, max(height, parts.CHIP_HEIGHT))
        parts.highlight(sketch, box)
        sketch.spot(box, str(each), partial(hand.hold, each.command), tip="See what it will do")
        if each.offer:
            declining = partial(hand.table.run, Decline((each.offer,)))
            cross = Chip("×", declining, dimmed=True, tip="Decline", name=f"Decline {each}")
            parts.chip(sketch, QRectF(box.right() + 3, top, 27, box.height()), cross)
        top += box.height() + 4
    if (more := len(offered) - _MOST_OFFERS) > 0:
        top += sketch.paragraph(
            QRectF(0, top, sketch.width, 0), f"{more} more", theme.SMALL, Ink.MUTED
        )
    sketch.height = top
