"""The middle of the window's header: whose turn it is, and what is left of it."""

from PySide6.QtCore import QRectF

from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Phase, TurnOrder
from tracker.games.ogre_dust.rules.statuses import stopped_by
from ui import theme
from ui.context.game_context import GameContext
from ui.paint import shapes
from ui.paint.sketch import CENTER, Sketch
from ui.theme import Ink


def draw_header(context: GameContext[OgreCampaign], sketch: Sketch) -> None:
    campaign, line = context.store.now, QRectF(0, 0, sketch.width, sketch.height)
    if (order := campaign.order) and order.acting:
        who = campaign.who(order.acting)
        _draw_turn(sketch, line, who.label, order, stopped_by(campaign, who))
    else:
        sketch.text(line, _state(campaign), ink=Ink.MUTED, align=CENTER)


def _state(campaign: OgreCampaign) -> str:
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


def _draw_turn(sketch: Sketch, line: QRectF, name: str, order: TurnOrder, stopping: str) -> None:
    left = sketch.text(line.adjusted(0, 0, -190, 0), name, theme.NAME) + 16
    for action, spent in ("Action", order.action_used), ("Free action", order.free_used):
        used = spent or bool(stopping)
        pip = shapes.circle(QRectF(left, line.center().y() - 5, 11, 11))
        sketch.shape(pip, None if used else Ink.SELECTION, Ink.EDGE if used else None)
        ink = Ink.FAINT if used else Ink.TEXT
        width = 17 + sketch.text(line.adjusted(left + 17, 0, 0, 0), action, theme.SMALL, ink)
        state = "used" if spent else f"lost to {stopping}" if stopping else "not yet used"
        hint = f"{action} {state}."
        sketch.region(QRectF(left, 0, width, line.height()), f"{action} of {name}", tip=hint)
        left += width + 16
