"""The top of the right-hand column: the surroundings, and what the one who is acting can do."""

from enum import StrEnum
from functools import partial

from PySide6.QtCore import QRectF

from tracker.core.words import counted
from tracker.games.sentius.body import Status
from tracker.games.sentius.commands.actions import Aim, Extinguish, Stand
from tracker.games.sentius.commands.by_hand import SetSurroundings
from tracker.games.sentius.commands.deed import Deed
from tracker.games.sentius.commands.nerve import Bolster
from tracker.games.sentius.commands.vehicles import Drive
from tracker.games.sentius.encounter import Act, Slot
from tracker.games.sentius.surroundings import Surroundings
from ui import theme
from ui.games.sentius.faces import weapon_chips
from ui.games.sentius.hand import Hand
from ui.games.sentius.person_menus import PersonMenus
from ui.theme import Ink
from ui.widgets import parts
from ui.widgets.actions import Action, Submenu
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch

_LINE = 24
_EFFECTS = {
    Act.AIM: "Upgrades the next attack of this turn",
    Act.BOLSTER: "A Leadership check that steadies this side's morale",
    Act.DRIVE: "Keeps control at this speed",
    Act.EXTINGUISH: "Ends Burning",
    Act.STAND: "Ends Prone",
}


def draw_side(hand: Hand, sketch: Sketch) -> None:
    if not (fight := hand.now.encounter):
        return
    line = QRectF(0, 0, sketch.width, _LINE)
    used = sketch.text(line, "SURROUNDINGS", theme.CAPTION, Ink.MUTED)
    sketch.height = parts.chips(sketch, line.adjusted(used + 8, 0, 0, 0), [_surroundings(hand)]) + 3
    if fight.acting:
        line.translate(0, sketch.height)
        title = f"{hand.now.who(fight.acting.id).label} acts"
        sketch.text(line, title.upper(), theme.CAPTION, Ink.MUTED)
        line.translate(0, _LINE)
        sketch.height = line.top() + parts.chips(sketch, line, _turn(hand, fight.acting))


def _surroundings(hand: Hand) -> Chip:
    now = hand.now.surroundings

    def options(part: str, chosen: StrEnum) -> Submenu:
        items = [
            Action(
                each.capitalize(),
                partial(hand.do, SetSurroundings(now.but(**{part: each}))),
                checked=each is chosen,
            )
            for each in type(chosen)
        ]
        return Submenu(Surroundings.model_fields[part].title or part, items)

    return Chip(
        ", ".join(now.unusual).capitalize() or "Clear day",
        menu=lambda: [options(*each) for each in now],
        chosen=bool(now.unusual),
        tip=", ".join(value for _, value in now).capitalize(),
        name="Surroundings",
    )


def _turn(hand: Hand, slot: Slot) -> list[Chip]:
    """What is most often wanted, and what their plight calls for."""
    who, ride = hand.now.person(slot.id), hand.now.ride_of(slot.id)
    deeds: dict[Act, Deed] = {Act.AIM: Aim(who.id), Act.BOLSTER: Bolster(who.id)}
    if ride and ride.driver == who.id:
        deeds[Act.DRIVE] = Drive(who.id)
    if who.body.has(Status.BURNING):
        deeds[Act.EXTINGUISH] = Extinguish(who.id, targets=(who.id,))
    if who.body.has(Status.PRONE):
        deeds[Act.STAND] = Stand(who.id)
    left = f"{counted(slot.actions, 'action')} left"
    return [
        *weapon_chips(hand, who, "Attack with"),
        *(
            Chip(
                act.value,
                partial(hand.do, deed),
                dimmed=not slot.allows(act),
                tip=f"{_EFFECTS[act]}. {left}.",
            )
            for act, deed in deeds.items()
        ),
        Chip("More (M)", menu=PersonMenus(hand, who).deeds, tip=left, name="More actions"),
    ]
