"""Who is acting, who has yet to, and who is done."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from tracker.core.creature import Creature
from tracker.core.fighters import Fighter
from tracker.core.public import Turn
from tracker.core.turns import Seat
from ui import theme
from ui.shell.turns.chip_line import draw_chip_line, width_of
from ui.widgets import parts
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch

HEIGHT = 27
_MARKS = {Turn.ACTING: "▸ ", Turn.WAITING: "", Turn.DONE: "✓ "}
_URGENCY = (Turn.ACTING, Turn.WAITING, Turn.DONE)


def draw_turn_strip(
    sketch: Sketch,
    caption: str,
    seats: Sequence[tuple[Seat, Fighter[Creature]]],
    choose: Callable[[int], object],
    controls: Sequence[Chip],
) -> None:
    """Those who do not fit are in a menu, and the done make way first."""
    right = sketch.width - sum(each.width + 5 for each in controls)
    left = round(sketch.text(QRectF(0, 0, right / 2, HEIGHT), caption, theme.STRONG)) + 12
    line = QRectF(left, 0, right - left, HEIGHT)
    chips = [(seat.turn, _chip(seat, who, choose)) for seat, who in seats]
    if width_of([chip for _, chip in chips]) > line.width():
        chips.sort(key=lambda each: _URGENCY.index(each[0]))
    draw_chip_line(sketch, line, [chip for _, chip in chips], "More turns")
    parts.chips(sketch, QRectF(right + 5, 0, sketch.width - right, HEIGHT), controls)


def _chip(seat: Seat, who: Fighter[Creature], choose: Callable[[int], object]) -> Chip:
    state = [seat.turn.value, seat.note, "hidden from the players" if who.hidden else ""]
    return Chip(
        f"{_MARKS[seat.turn]}{who.label}" + (f" · {seat.note}" if seat.note else ""),
        partial(choose, seat.fighter_id),
        dimmed=seat.turn is Turn.DONE,
        chosen=seat.turn is Turn.ACTING,
        tip=f"{who.label}: {', '.join(filter(None, state))}",
        name=f"Turn of {who.label}",
    )
