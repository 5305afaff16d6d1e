"""The top of the right-hand column: the surroundings, and what the one who is acting can do."""

from enum import StrEnum
from functools import partial

from PySide6.QtCore import QRectF

from tracker.formats.field_spec import field_specs
from tracker.games.sentius.commands.actions import Aim, Extinguish, Stand
from tracker.games.sentius.commands.base import SentiusAction
from tracker.games.sentius.commands.by_hand import SetSurroundings
from tracker.games.sentius.commands.nerve import Bolster
from tracker.games.sentius.commands.vehicles import Drive
from tracker.games.sentius.model.creature import ConditionName
from tracker.games.sentius.model.encounter import Slot, TurnAction
from tracker.games.sentius.model.surroundings import Surroundings
from tracker.words import counted
from ui import theme
from ui.games.sentius.cards.content import weapon_chips
from ui.games.sentius.cards.powers import power_chips
from ui.games.sentius.draft import SentiusDraft
from ui.games.sentius.menus.being import BeingMenus
from ui.games.sentius.panels.vehicles import draw_vehicles
from ui.keymap import ActionId
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.theme import Ink
from ui.widgets.actions import Action, Submenu

_LINE = 24
_EFFECTS = {
    TurnAction.AIM: "Upgrades the next attack of this turn",
    TurnAction.BOLSTER: "A Leadership check that steadies this side's morale",
    TurnAction.DRIVE: "Keeps control at this speed",
    TurnAction.EXTINGUISH: "Ends Burning",
    TurnAction.STAND: "Ends Prone",
}


def draw_side(draft: SentiusDraft, sketch: Sketch) -> None:
    if not (fight := draft.now.encounter):
        sketch.height = 0
        draw_vehicles(draft, sketch)
        return
    line = QRectF(0, 0, sketch.width, _LINE)
    used = sketch.text(line, "SURROUNDINGS", theme.CAPTION, Ink.MUTED)
    sketch.height = (
        parts.chips(sketch, line.adjusted(used + 8, 0, 0, 0), [_surroundings(draft)]) + 3
    )
    if not draft.now.in_combat:  # the turn's actions need the room
        draw_vehicles(draft, sketch)
    if fight.acting:
        line.translate(0, sketch.height)
        title = f"{draft.now.who(fight.acting.id).label} acts"
        sketch.text(line, title.upper(), theme.CAPTION, Ink.MUTED)
        line.translate(0, _LINE)
        sketch.height = line.top() + parts.chips(sketch, line, _turn(draft, fight.acting))


def _surroundings(draft: SentiusDraft) -> Chip:
    now = draft.now.surroundings

    def options(part: str, chosen: StrEnum) -> Submenu:
        items = [
            Action(
                each.capitalize(),
                partial(draft.run, SetSurroundings(now.but(**{part: each}))),
                checked=each is chosen,
            )
            for each in type(chosen)
        ]
        return Submenu(field_specs(Surroundings)[part].title, items)

    return Chip(
        ", ".join(now.unusual).capitalize() or "Clear day",
        menu=lambda: [options(*each) for each in now],
        chosen=bool(now.unusual),
        tip=", ".join(value for _, value in now).capitalize(),
        name="Surroundings",
    )


def _turn(draft: SentiusDraft, slot: Slot) -> list[Chip]:
    """Chips for the commonest actions, and those that their conditions or vehicle call for."""
    who, ride = draft.now.being(slot.id), draft.now.ride_of(slot.id)
    offered: dict[TurnAction, SentiusAction] = {
        TurnAction.AIM: Aim(who.id),
        TurnAction.BOLSTER: Bolster(who.id),
    }
    if ride and ride.driver == who.id:
        offered[TurnAction.DRIVE] = Drive(who.id)
    if who.creature.condition(ConditionName.BURNING):
        offered[TurnAction.EXTINGUISH] = Extinguish(who.id, targets=(who.id,))
    if who.creature.condition(ConditionName.PRONE):
        offered[TurnAction.STAND] = Stand(who.id)
    left = f"{counted(slot.actions, 'action')} left"
    return [
        *weapon_chips(draft, who, "Attack with"),
        *power_chips(draft, who, "Channel"),
        *(
            Chip(
                act.value,
                partial(draft.run, action),
                dimmed=not slot.allows(act),
                tip=f"{_EFFECTS[act]}. {left}.",
            )
            for act, action in offered.items()
        ),
        Chip(
            ActionId.MORE_ACTIONS.hint("More"),
            menu=BeingMenus(draft, who).doings,
            tip=left,
            name="More actions",
        ),
    ]
