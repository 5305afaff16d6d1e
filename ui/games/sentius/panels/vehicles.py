"""The party's own vehicles that are not on the table, at the top of the right-hand column."""

from functools import partial

from PySide6.QtCore import QRectF

from tracker.commands.combatants import AddCombatants
from tracker.engine.command import Applied
from tracker.games.sentius.commands.by_hand import SetDie
from tracker.games.sentius.commands.owning import GiveUpVehicle
from tracker.games.sentius.commands.recovery import Repair
from tracker.games.sentius.model.creature import UsageDie
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.training import DRIVE
from ui import theme
from ui.games.sentius.cards.stepping_dice import Setters, SteppingDice
from ui.games.sentius.draft import SentiusDraft
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.theme import Ink
from ui.widgets.actions import Action, Items, Submenu

_LINE = 24
_MOST_IN_FULL = 2


def draw_vehicles(draft: SentiusDraft, sketch: Sketch) -> None:
    """Adds to what the sketch holds. In a fight, or if they are many, each is only a chip."""
    if not (vehicles := draft.now.possessions):
        return
    line = QRectF(0, sketch.height, sketch.width, _LINE)
    used = sketch.text(line, "VEHICLES" if vehicles[1:] else "VEHICLE", theme.CAPTION, Ink.MUTED)
    if draft.now.encounter or len(vehicles) > _MOST_IN_FULL:
        chips = [_chip(draft, each) for each in vehicles]
        sketch.height += parts.chips(sketch, line.adjusted(used + 8, 0, 0, 0), chips) + 3
        return
    sketch.height += _LINE
    for each in vehicles:
        _draw_in_full(draft, sketch, each)


def _chip(draft: SentiusDraft, vehicle: Vehicle) -> Chip:
    return Chip(
        vehicle.name,
        menu=partial(_menu, draft, vehicle),
        tip=f"Not on the table. {_state(vehicle)}",
        name=f"The party's {vehicle.name}",
    )


def _draw_in_full(draft: SentiusDraft, sketch: Sketch, vehicle: Vehicle) -> None:
    line = QRectF(0, sketch.height, sketch.width, _LINE)
    sketch.text(line, vehicle.name + " (wreck)" * vehicle.down, theme.STRONG)
    choose, menu = partial(draft.choose, vehicle.id), partial(_menu, draft, vehicle)
    sketch.region(line, vehicle.name, choose, tip=_state(vehicle), menu=menu)
    setters = Setters(
        die=lambda pool, size: draft.run(SetDie(vehicle.id, pool, size)),
        rating=partial(draft.ask_counter, f"{vehicle.name}'s Armor Rating:", vehicle.id, "rating"),
    )
    preview, short = draft.dice.preview, draft.now.house_rules.short_ladder
    coming = preview.campaign.parked(vehicle.id) if isinstance(preview, Applied) else None
    dice = SteppingDice(vehicle.name, vehicle, coming or vehicle, short, setters=setters)
    top = line.bottom() + sketch.embed(dice, line.translated(0, _LINE)) + 3
    damaged = vehicle.damaged(UsageDie.ARMOR)
    chips = [
        Chip(
            "Repair",
            menu=partial(_mechanics, draft, vehicle),
            dimmed=not damaged,
            tip="An hour's work, and a Drive check" if damaged else "It needs none",
            name=f"Repair {vehicle.name}",
        ),
        Chip("More", menu=menu, tip=_state(vehicle), name=f"The party's {vehicle.name}"),
    ]
    sketch.height = top + parts.chips(sketch, QRectF(0, top, sketch.width, _LINE), chips) + 4


def _state(vehicle: Vehicle) -> str:
    return f"Armor {vehicle.armor} of {vehicle.fresh().armor}"


def _menu(draft: SentiusDraft, vehicle: Vehicle) -> Items:
    return [
        Action("Bring it to the table", partial(draft.run, AddCombatants(vehicle.id))),
        Submenu("Repair", _mechanics(draft, vehicle)),
        Action("Give it up", partial(draft.run, GiveUpVehicle(vehicle.id))),
    ]


def _mechanics(draft: SentiusDraft, vehicle: Vehicle) -> Items:
    """The best at it comes first."""
    able = (each for each in draft.now.party if not each.down)
    return [
        Action(
            f"{each.name}  {each.skill(DRIVE).rank.notation}",
            partial(draft.run, Repair(each.id, targets=(vehicle.id,))),
            enabled=vehicle.damaged(UsageDie.ARMOR),
        )
        for each in sorted(able, key=lambda each: -each.skill(DRIVE).rank.bonus)
    ]
