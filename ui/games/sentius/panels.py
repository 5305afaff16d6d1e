"""The header's account of the fight, and the column of surroundings and actions."""

from enum import StrEnum
from functools import partial

from PySide6.QtCore import QRectF

from tracker.games.sentius.body import Side, Status
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.commands.actions import Aim, Extinguish, Stand
from tracker.games.sentius.commands.by_hand import SetSurroundings
from tracker.games.sentius.commands.deed import Deed
from tracker.games.sentius.commands.nerve import Bolster
from tracker.games.sentius.commands.vehicles import Drive
from tracker.games.sentius.encounter import Slot
from tracker.games.sentius.surroundings import Surroundings
from ui import theme
from ui.games.sentius.faces import weapon_chips
from ui.games.sentius.hand import Hand
from ui.games.sentius.menus import Menus
from ui.theme import Ink
from ui.widgets import parts
from ui.widgets.actions import Action
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch


def draw_header(campaign: SentiusCampaign, sketch: Sketch) -> None:
    if not (fight := campaign.encounter):
        return
    whole = QRectF(0, 0, sketch.width, sketch.height)
    left = sketch.text(whole, "ROUND", theme.CAPTION, Ink.MUTED) + 10
    number = str(fight.round or "–")
    left += sketch.text(whole.adjusted(left, 0, 0, 0), number, theme.FIGURE, Ink.SELECTION) + 18
    line = whole.adjusted(left, 0, 0, 0)
    morale, sight = campaign.house_rules.morale_round, fight.surroundings.sight()
    if fight.won:
        sketch.text(line, "No enemy is left. End the encounter?", ink=Ink.SELECTION)
    elif fight.round and all(who.body.side is Side.ENEMY for who in campaign.people):
        sketch.text(line, "The party is down. End the encounter?", ink=Ink.STRESS)
    else:
        facts = ["Morale every round" if fight.round >= morale else f"Morale from round {morale}"]
        facts += [f"sight {sight} Units"] * (sight is not None)
        sketch.text(line, " · ".join(facts), ink=Ink.MUTED)


def draw_side(hand: Hand, sketch: Sketch) -> None:
    if not (fight := hand.now.encounter):
        return
    _section(sketch, "Surroundings", [_setting(hand, *each) for each in fight.surroundings])
    if fight.acting:
        who = hand.now.who(fight.acting.id)
        _section(sketch, f"{who.label} acts", _turn(hand, fight.acting))


def _section(sketch: Sketch, title: str, chips: list[Chip]) -> None:
    sketch.text(QRectF(0, sketch.height, sketch.width, 22), title.upper(), theme.CAPTION, Ink.MUTED)
    area = QRectF(0, sketch.height + 24, sketch.width, 24)
    sketch.height = area.top() + parts.chips(sketch, area, chips) + 5


def _setting(hand: Hand, part: str, value: StrEnum) -> Chip:
    def choose(option: StrEnum) -> None:
        hand.do(SetSurroundings(hand.now.surroundings.but(**{part: option})))

    field = Surroundings.model_fields[part]
    items = [Action(o.capitalize(), partial(choose, o), checked=o is value) for o in type(value)]
    unusual, name = value is not field.default, field.title or part
    return Chip(value.capitalize(), menu=lambda: items, chosen=unusual, tip=name, name=name)


def _turn(hand: Hand, slot: Slot) -> list[Chip]:
    """What is most often wanted, and what their plight calls for."""
    who, ride = hand.now.person(slot.id), hand.now.ride_of(slot.id)
    deeds: list[Deed] = [Aim(who.id), Bolster(who.id)]
    deeds += [Drive(who.id)] * bool(ride and ride.driver == who.id)
    deeds += [Extinguish(who.id, targets=(who.id,))] * bool(who.body.has(Status.BURNING))
    deeds += [Stand(who.id)] * bool(who.body.has(Status.PRONE))
    return [
        *weapon_chips(hand, who, "Attack with"),
        *(
            Chip(d.name, partial(hand.do, d), dimmed=not slot.actions or d.name in slot.used)
            for d in deeds
        ),
        Chip("More", menu=Menus(hand, who).deeds, name="More actions"),
    ]
