"""The revealed adversaries: one by one while they fit, then in groups, then as counts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tracker.engine.public_view import PublicCombatant
from tracker.words import counted, listed
from ui.display.fitting import Unit, column_width, first_fitting, grid
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink

_MOST_CARDS = 24


@lru_cache(maxsize=2)  # most actions change only one part of the screen
def combatant_grid(
    seen: Sequence[PublicCombatant], width: float, height: float, units: Sequence[Unit]
) -> Sketch:
    return first_fitting(_layouts(seen, width, height, units), height)


def _layouts(
    seen: Sequence[PublicCombatant], width: float, height: float, units: Sequence[Unit]
) -> Iterator[Sketch]:
    detailed = _merged(seen)
    plain = _merged([replace(each, details=()) for each in seen])
    for unit in units:
        for groups, size, columns in (
            (detailed, 1.6, 1),
            (detailed, 1.2, 1),
            (detailed, 1.0, 1),
            (plain, 1.0, 1),
            (plain, 1.0, 2),
        ):
            lowest = (
                len(groups) / columns * (unit.type(size).line_height + 2 * _padding(unit, size))
            )
            if len(groups) <= _MOST_CARDS and lowest <= height:
                gap = unit(size * size / 4)
                cards = [_card(g, column_width(width, columns, gap), unit, size) for g in groups]
                yield grid(cards, columns, width, gap)
        yield _by_state(seen, width, unit, named=True)
    yield _by_state(seen, width, units[-1], named=False)


def _merged(seen: Sequence[PublicCombatant]) -> list[PublicCombatant]:
    """Combatants that look alike share a card: `Scavenger 1, 2 and 5`."""
    numbers: dict[PublicCombatant, list[int]] = {}
    for each in seen:
        numbers.setdefault(replace(each, number=None), []).extend(filter(None, [each.number]))
    return [
        replace(like, name=f"{like.name} {_runs(own)}".rstrip()) for like, own in numbers.items()
    ]


def _runs(numbers: list[int]) -> str:
    spans: list[str] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        spans += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else map(str, run)
    return listed(spans, most=len(spans))


def _padding(unit: Unit, size: float) -> float:
    return unit(size - 0.8)


def _card(combatant: PublicCombatant, width: float, unit: Unit, size: float) -> Sketch:
    sketch, padding = Sketch(width), _padding(unit, size)
    name, state = unit.type(size, serif=True), unit.type(min(size, 1.2))
    line = QRectF(unit(size * 0.7), padding, width - unit(size * 1.4), name.line_height)
    if combatant.harm is None:
        used = sketch.text(line, combatant.state, state, _ink(combatant), RIGHT)
    else:
        used = min(unit(8), line.width() / 3)
        bar = QRectF(line.right() - used, line.center().y() - unit(0.3), used, unit(0.6))
        sketch.box(bar, Ink.LINE, radius=unit(0.3))
        sketch.box(bar.adjusted(0, 0, used * (combatant.harm - 1), 0), Ink.STRESS, radius=unit(0.3))
    words = line.adjusted(0, 0, -used - unit(0.6), 0)
    height = sketch.paragraph(
        words, combatant.name, name, Ink.FAINT if combatant.out else Ink.TEXT, 3
    )
    details = " · ".join((*combatant.details, *combatant.tags))
    height += sketch.paragraph(line.translated(0, height), details, unit.type(), Ink.MUTED, 3)
    sketch.height = height + 2 * padding
    return sketch


def _by_state(seen: Sequence[PublicCombatant], width: float, unit: Unit, named: bool) -> Sketch:
    states: dict[str, list[PublicCombatant]] = {}
    for each in sorted(seen, key=lambda each: each.out):
        states.setdefault(each.state, []).append(each)
    sketch = Sketch(width)
    area = QRectF(unit(1), unit(0.6), width - unit(2), 0)
    for state, group in states.items():
        title = (
            f"{len(group)} {state}" if state else counted(len(group), "adversary", "adversaries")
        )
        style = unit.type(1.1 if named else 1.3, serif=True)
        area.translate(0, sketch.paragraph(area, title, style, _ink(group[0])))
        if named:
            names = Counter(each.name for each in group).items()
            text = " · ".join(name if count == 1 else f"{name} ×{count}" for name, count in names)
            area.translate(0, sketch.paragraph(area, text, unit.type(), most_lines=30))
    sketch.close_card(area.top() + unit(0.6), radius=unit(0.5))
    return sketch


def _ink(combatant: PublicCombatant) -> Ink:
    return Ink.STRESS if combatant.alarming else Ink.MUTED
