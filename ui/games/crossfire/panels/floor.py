"""The loot list: what lies on the floor, to be handed out."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from tracker.games.crossfire.model.item import Item, heaped
from tracker.words import counted
from ui import theme
from ui.games.crossfire.menus.card_menus import Menus
from ui.paint import parts, shapes
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.theme import Ink
from ui.widgets.actions import Submenu

_SHOWN = 4


def draw_floor(sketch: Sketch, floor: Sequence[Item], menus: Menus) -> None:
    """The newest items get a chip each, and the rest share one."""
    sketch.text(QRectF(0, 0, sketch.width, 24), "ON THE FLOOR", theme.CAPTION, Ink.MUTED)
    lying = f"{counted(len(floor), 'item')} on the floor"
    more = parts.icon(sketch, sketch.width - parts.ICON, 12, shapes.dots)
    sketch.region(more, "Floor menu", menu=menus.of_floor, tip=f"{lying}. Add to it, or clear it.")
    heaps = [(item, str(item)) for item in heaped(reversed(floor))]
    chips = [
        Chip(text, menu=partial(menus.of_item, item), tip=text, name=f"{item.single} on the floor")
        for item, text in heaps[:_SHOWN]
    ]
    if rest := heaps[_SHOWN:]:
        chips.append(
            Chip(
                f"{len(rest)} more",
                menu=lambda: [Submenu(text, menus.of_item(item)) for item, text in rest],
                tip=", ".join(text for _, text in rest),
                name="More on the floor",
            )
        )
    area = QRectF(0, 28, sketch.width, 25)
    if not chips:
        sketch.text(area, "Loot from the dead appears here.", theme.SMALL, Ink.MUTED)
    sketch.height = area.top() + max(area.height(), parts.chips(sketch, area, chips)) + 2
