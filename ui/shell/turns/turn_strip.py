"""Who is acting, who has yet to, and who is done."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from tracker.core.creature import Creature
from tracker.core.fighters import Fighter
from tracker.core.public import Turn
from tracker.core.turns import Seat
from ui import theme
from ui.widgets import parts
from ui.widgets.actions import Action
from ui.widgets.parts import Chip
from ui.widgets.sketch import Sketch

HEIGHT = 27
_MARKS = {Turn.ACTING: "▸ ", Turn.WAITING: "", Turn.DONE: "✓ "}
_WIDEST = 190


def draw_turn_strip(
    sketch: Sketch,
    caption: str,
    seats: Sequence[tuple[Seat, Fighter[Creature]]],
    choose: Callable[[int], object],
    controls: Sequence[Chip],
) -> None:
    """Those who do not fit are in a menu, and the done make way first."""
    right = sketch.width - sum(each.width + 5 for each in controls)
    parts.chips(sketch, QRectF(right + 5, 0, sketch.width - right, HEIGHT), controls)
    left = round(sketch.text(QRectF(0, 0, right / 2, HEIGHT), caption, theme.STRONG)) + 12
    chips = [(seat, _chip(seat, who, choose)) for seat, who in seats]
    if sum(min(chip.width, _WIDEST) + 4 for _, chip in chips) > right - left:
        chips = [
            each
            for turn in (Turn.ACTING, Turn.WAITING, Turn.DONE)
            for each in chips
            if each[0].turn is turn
        ]
    for place, (_, chip) in enumerate(chips):
        width = min(chip.width, _WIDEST)
        if left + width > right - (0 if place == len(chips) - 1 else 96):
            others = [
                Action(each.text, partial(choose, seat.fighter_id)) for seat, each in chips[place:]
            ]
            more = Chip(f"{len(others)} more", menu=partial(list, others))
            parts.chip(sketch, QRectF(left, 0, more.width, HEIGHT), more)
            break
        parts.chip(sketch, QRectF(left, 0, width, HEIGHT), chip)
        left += width + 4


def _chip(seat: Seat, who: Fighter[Creature], choose: Callable[[int], object]) -> Chip:
    return Chip(
        f"{_MARKS[seat.turn]}{who.label}" + (f" · {seat.note}" if seat.note else ""),
        partial(choose, seat.fighter_id),
        dimmed=seat.turn is Turn.DONE,
        chosen=seat.turn is Turn.ACTING,
        tip=f"{who.label}: {seat.turn.value}" + (", hidden from the players" if who.hidden else ""),
        name=f"Turn of {who.label}",
    )
