"""The revealed adversaries: major ones first, then the others by how they look, by kind, or
as counts, whichever is the fullest that fits."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from tracker.engine.public_view import PublicCombatant
from tracker.words import counted
from ui.display.combatant_cards import Group, line_card, low_cards, tall_card
from ui.display.fitting import Unit, column_width, first_fitting, write
from ui.display.names import runs, unbroken
from ui.display.parts import close_card, grid
from ui.paint.sketch import Sketch
from ui.theme import Ink

_MOST_CARDS = 30
_MOST_TALL = 4
_PORTRAITS = (7.0, 6.0, 5.2, 4.6, 4.0, 3.5, 3.1, 2.7, 2.3)
"""The sizes to try, in units."""
_LOWEST_MAJOR = 9


@lru_cache(maxsize=2)  # most actions change only one part of the screen
def combatant_grid(
    seen: Sequence[PublicCombatant],
    marked: frozenset[str],
    width: float,
    height: float,
    units: Sequence[Unit],
) -> Sketch:
    """It is only as wide as its cards."""
    return first_fitting(_layouts(seen, marked, width, height, units), height)


def _layouts(
    seen: Sequence[PublicCombatant],
    marked: frozenset[str],
    width: float,
    height: float,
    units: Sequence[Unit],
) -> Iterator[Sketch]:
    majors = [at for at, each in enumerate(seen) if each.major]
    # If they cannot all have a tall card, those who are out give theirs up first.
    majors.sort(key=lambda at: seen[at].out)
    most = min(len(majors), _MOST_TALL) if height >= units[-1](_LOWEST_MAJOR) else 0
    for count in range(most, 0, -1):
        tall = [each for at, each in enumerate(seen) if at in majors[:count]]
        others = [each for at, each in enumerate(seen) if at not in majors[:count]]
        yield from _with_majors(tall, others, marked, width, height, units)
    yield from _minors(seen, marked, width, height, units)


def _with_majors(
    majors: Sequence[PublicCombatant],
    others: Sequence[PublicCombatant],
    marked: frozenset[str],
    width: float,
    height: float,
    units: Sequence[Unit],
) -> Iterator[Sketch]:
    unit = units[-1]
    gap, height = unit(0.6), min(height, unit(22))
    room = width - unit(15) if others else width
    widest = min(column_width(room, len(majors), gap), max(height * 0.82, unit(13)))
    if widest < unit(8):
        return
    groups = [_group(each, [each], marked) for each in majors]
    for unit in units:
        cards = [tall_card(each, widest, height, unit) for each in groups]
        sketch = grid(cards, len(cards), gap)
        if others:
            left = sketch.width + gap
            rest = first_fitting(_minors(others, marked, width - left, height, units), height)
            sketch.place(rest, QPointF(left, 0))
            sketch.width, sketch.height = left + rest.width, max(height, rest.height)
        yield sketch


def _minors(
    seen: Sequence[PublicCombatant],
    marked: frozenset[str],
    width: float,
    height: float,
    units: Sequence[Unit],
) -> Iterator[Sketch]:
    kinds = {name: at for at, name in enumerate(dict.fromkeys(each.name for each in seen))}
    seen = sorted(seen, key=lambda each: (each.out, not each.major, kinds[each.name]))
    plain = [replace(each, details=()) for each in seen]
    for unit in units:
        yield from _grids(_by_look(seen, marked), width, height, unit, _PORTRAITS)
        yield from _grids(_by_look(plain, marked), width, height, unit, _PORTRAITS[-2:])
        yield from _grids(_by_kind(plain, marked), width, height, unit, _PORTRAITS[4:])
        bare = [replace(each, tags=(), conditions=()) for each in plain]
        yield from _grids(_by_look(bare, marked), width, height, unit, [0])
        yield _by_state(seen, width, unit, named=True)
    yield _by_state(seen, width, units[-1], named=False)


def _grids(
    groups: Sequence[Group], width: float, height: float, unit: Unit, sides: Sequence[float]
) -> Iterator[Sketch]:
    """A portrait's side of 0 stands for cards of one line."""
    for side in sides if 0 < len(groups) <= _MOST_CARDS else ():
        gap = unit(0.5 if side > 3.2 else 0.3)
        for columns in 1, 2, 3:
            wide = min(column_width(width, columns, gap), unit(max(20, 2.2 * side + 11)))
            rows = math.ceil(len(groups) / columns)
            lowest = rows * (unit(side + min(1.1, side / 4) or 1.9) + gap) - gap
            if wide < unit(2.6 * side + 5 if side else 11) or lowest > height:
                continue
            cards = (
                low_cards(groups, wide, unit, side)
                if side
                else [line_card(each, wide, unit) for each in groups]
            )
            tallest = max(card.height for card in cards)
            even = [
                _centred(c, tallest, unit, g.marked) for c, g in zip(cards, groups, strict=True)
            ]
            yield grid(even, columns, gap)


def _centred(contents: Sketch, height: float, unit: Unit, marked: bool) -> Sketch:
    card = Sketch(contents.width)
    card.place(contents, QPointF(0, (height - contents.height) / 2))
    close_card(card, height, unit, marked)
    return card


def _by_look(seen: Sequence[PublicCombatant], marked: frozenset[str]) -> list[Group]:
    """Combatants that look alike share a card: `Scavenger 1, 2 and 5`."""
    alike: dict[PublicCombatant, list[PublicCombatant]] = {}
    for each in seen:
        alike.setdefault(replace(each, number=None, square=None), []).append(each)
    return [_group(like, copies, marked) for like, copies in alike.items()]


def _by_kind(seen: Sequence[PublicCombatant], marked: frozenset[str]) -> list[Group]:
    """Copies share a card, which counts their states. Bars cannot be shared in this way."""
    if any(each.harm is not None for each in seen):
        return []
    kinds: dict[str, list[PublicCombatant]] = {}
    for each in seen:
        kinds.setdefault(each.name, []).append(each)
    return [_group(_summed_up(copies), copies, marked) for copies in kinds.values()]


def _summed_up(copies: Sequence[PublicCombatant]) -> PublicCombatant:
    if len(copies) == 1:
        return copies[0]
    states = Counter(filter(None, (each.state for each in copies)))
    return replace(
        copies[0],
        state=" · ".join(f"{count} {state.lower()}" for state, count in states.items()),
        alarming=any(each.alarming for each in copies),
        tags=tuple(dict.fromkeys(name for each in copies for name in each.conditions)),
    )


def _group(
    like: PublicCombatant, copies: Sequence[PublicCombatant], marked: frozenset[str]
) -> Group:
    numbers = runs(sorted(each.number for each in copies if each.number))
    return Group(like, numbers, any(each.label in marked for each in copies))


def _by_state(seen: Sequence[PublicCombatant], width: float, unit: Unit, named: bool) -> Sketch:
    states: dict[str, list[PublicCombatant]] = {}
    for each in seen:
        states.setdefault(each.state, []).append(each)
    sketch, area = Sketch(width), QRectF(unit(0.8), unit(0.5), width - unit(1.6), 0)
    for state, group in states.items():
        title = (
            f"{len(group)} {state}" if state else counted(len(group), "adversary", "adversaries")
        )
        ink = Ink.STRESS if group[0].alarming else Ink.MUTED
        write(sketch, area, title, unit.type(1.1, serif=True), ink)
        if named:
            names = Counter(each.name for each in group).items()
            kinds = (name if n == 1 else name + unbroken(f" ×{n}") for name, n in names)
            text = "\N{NO-BREAK SPACE}· ".join(kinds)
            write(sketch, area, text, unit.type(), most_lines=30)
    close_card(sketch, area.top() + unit(0.5), unit)
    return sketch
