"""Chips that keep to one line, so that nothing below them moves when there are more."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, takewhile

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.sketch import Sketch
from ui.theme import Ink
from ui.widgets.actions import Action, Submenu

_GAP = 4
_WIDEST = 190


def width_of(chips: Sequence[Chip]) -> float:
    return sum(min(each.width, _WIDEST) + _GAP for each in chips) - _GAP


def all_fit(chips: Iterable[Chip], width: float) -> bool:
    """It looks no further than the first that does not."""
    return all(end <= width for end in _right_edges(chips))


def _right_edges(chips: Iterable[Chip]) -> Iterator[float]:
    return (end - _GAP for end in accumulate(min(each.width, _WIDEST) + _GAP for each in chips))


def draw_chip_line(sketch: Sketch, line: QRectF, chips: Sequence[Chip], rest_name: str) -> None:
    """Chips that do not fit go in a menu at the end of the line, named `rest_name`."""
    shown, more = list(chips), list[Chip]()
    if not all_fit(chips, line.width()):
        room = line.width() - Chip(f"+{len(chips)}").width - _GAP
        fitting = max(1, len(list(takewhile(lambda end: end <= room, _right_edges(chips)))))
        shown, more = shown[:fitting], _standing_for(shown[fitting:], rest_name)
    left, widest = line.left(), min(_WIDEST, line.width() - width_of(more) - _GAP)
    for chip in shown + more:
        width = min(chip.width, widest)
        parts.chip(sketch, QRectF(left, line.top(), width, line.height()), chip)
        left += width + _GAP


def pills_width(chips: Sequence[Chip]) -> float:
    return sum(min(parts.pill_width(each.text), _WIDEST) + _GAP for each in chips)


def draw_pills(sketch: Sketch, line: QRectF, chips: Sequence[Chip], rest_name: str) -> None:
    """As small outlines against the right of `line`, with a menu for those that do not fit."""
    chips = list(chips)
    brief = [replace(each, text=each.brief or each.text) for each in chips]
    choices = (
        worded[:n] + _standing_for(chips[n:], rest_name)
        for n in range(len(chips), -1, -1)
        for worded in (chips, brief)
    )
    shown = next((each for each in choices if pills_width(each) <= line.width()), None)
    right = line.right()
    for chip in reversed(_standing_for(chips, rest_name) if shown is None else shown):
        pill = parts.pill(sketch, right, line.center().y(), chip.text, Ink.STRESS, _WIDEST)
        name, hint = chip.name or chip.text, chip.tip or chip.text
        sketch.region(pill, name, chip.click, chip.menu, hint, chip.text)
        right = pill.left() - _GAP


def _standing_for(rest: list[Chip], name: str) -> list[Chip]:
    if not rest:
        return []
    held = ", ".join(map(_title, rest))
    return [Chip(f"+{len(rest)}", menu=lambda: [*map(_entry, rest)], tip=held, name=name)]


def _entry(chip: Chip) -> Action | Submenu:
    if chip.click:
        return Action(_title(chip), chip.click)
    return Submenu(_title(chip), chip.menu() if chip.menu else [])


def _title(chip: Chip) -> str:
    return chip.text or chip.name
