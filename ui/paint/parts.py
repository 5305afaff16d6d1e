"""The small things that cards are made of: pills, icons, chips, tokens and stress bars."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from ui import theme
from ui.paint import shapes
from ui.paint.shapes import Shape
from ui.paint.sketch import CENTER, Sketch
from ui.paint.strokes import Hatching
from ui.theme import Ink
from ui.widgets.actions import Items

CHIP_HEIGHT = 27
ICON = 22
_CHIP_GAP = 5
_PILL = theme.Type(11)


def pill_width(text: str) -> float:
    return round(_PILL.width(text)) + 15


def pill(
    sketch: Sketch,
    right: float,
    middle: float,
    text: str,
    ink: Ink = Ink.MUTED,
    widest: float = 999,
) -> QRectF:
    width = min(pill_width(text), widest)
    rect = QRectF(right - width, middle - 9, width, 18)
    sketch.box(rect, line=Ink.LINE if ink is Ink.MUTED else ink, radius=9)
    sketch.text(rect, text, _PILL, ink, CENTER)
    return rect


def icon(sketch: Sketch, left: float, middle: float, shape: Shape, ink: Ink = Ink.MUTED) -> QRectF:
    rect = QRectF(left, middle - ICON / 2, ICON, ICON)
    sketch.shape(shape(rect.adjusted(5, 5, -5, -5)), line=ink, thickness=1.4)
    return rect


def highlight(sketch: Sketch, rect: QRectF, ink: Ink = Ink.SELECTION) -> None:
    sketch.box(rect, ink, ink, opacity=0.13)


class TokenStyle(Struct, frozen=True):
    """A pool's look. Its shape tells it apart where colour cannot."""

    name: str
    shape: Shape
    ink: Ink


HOPE = TokenStyle("Hope", shapes.circle, Ink.HOPE)
FEAR = TokenStyle("Fear", shapes.diamond, Ink.FEAR)


def _setter(setting: Callable[[int], object], count: int, held: int) -> Callable[[], object]:
    """A click fills up to here, or empties this one if it is the last."""
    return partial(setting, count - 1 if count == held else count)


def tokens(
    sketch: Sketch,
    rect: QRectF,
    token: TokenStyle,
    held: int,
    most: int,
    setting: Callable[[int], object] | None = None,
    owner: str = "",
) -> None:
    """A pool, each token as tall as `rect`."""
    left, top, width, size = rect.left(), rect.top(), rect.width(), rect.height()
    pitch, state = width / most, f"{token.name} {held} of {most}"
    for count in range(1, most + 1):
        x = left + (count - 1) * pitch
        outline = token.shape(QRectF(x + (pitch - size) / 2, top, size, size))
        if count <= held:
            sketch.shape(outline, token.ink)
        else:
            sketch.shape(outline, line=Ink.EDGE, thickness=max(1, size / 16))
        if setting:
            name, click = f"{owner} {token.name} {count}".strip(), _setter(setting, count, held)
            cell = QRectF(x, top - 4, pitch, size + 8)
            sketch.region(cell, name, click, tip=_settable(state), value=state)


def _settable(state: str) -> str:
    return f"{state}. Click to set it."


def stress_bar(
    sketch: Sketch,
    rect: QRectF,
    held: int,
    coming: int,
    most: int,
    setting: Callable[[int], object],
    name: str,
) -> None:
    """Segments up to `held` are solid, those up to `coming` are hatched, and the rest hollow."""
    gap = 3 if rect.width() / most > 9 else 0
    pitch = (rect.width() + gap) / most
    for count in range(1, most + 1):
        cell = QRectF(rect.left() + (count - 1) * pitch, rect.top(), pitch - gap, rect.height())
        if count <= held:
            sketch.box(cell, Ink.STRESS, radius=gap)
        else:
            sketch.box(cell, line=Ink.EDGE, radius=gap)
        if held < count <= coming:
            sketch.strokes.append(Hatching(cell))
        state, click = f"Stress {held} of {most}", _setter(setting, count, held)
        area = cell.adjusted(-gap / 2, -5, gap / 2, 5)
        sketch.region(area, f"{name} stress {count}", click, tip=_settable(state), value=state)


def gauge(sketch: Sketch, rect: QRectF, held: int, coming: int, most: int, ink: Ink) -> None:
    """A bar that empties. What is about to be lost or regained is hatched."""

    def edge(points: int) -> float:
        return rect.width() * min(1, max(0, points / most)) if most > 0 else 0

    low, high = sorted((edge(held), edge(coming)))
    sketch.box(rect, line=Ink.EDGE, radius=3)
    sketch.box(QRectF(rect.left(), rect.top(), low, rect.height()), ink, radius=3)
    if high > low:
        sketch.strokes.append(
            Hatching(QRectF(rect.left() + low, rect.top(), high - low, rect.height()))
        )


class Chip(Struct, frozen=True):
    """A small button, perhaps with a price."""

    text: str
    click: Callable[[], object] | None = None
    price: tuple[TokenStyle, int] | None = None
    dimmed: bool = False
    chosen: bool = False
    tip: str = ""
    menu: Callable[[], Items] | None = None
    name: str = ""
    """For a screen reader, where the text does not say whose it is."""
    brief: str = ""
    """What its pill says if there is no room for the text."""
    counts_each_click: bool = False
    """A double click on it is two clicks."""

    @property
    def state(self) -> str:
        shown = self.text if self.name else ""
        price = f"costs {self.price[1]} {self.price[0].name}" if self.price else ""
        facts = shown, price, "chosen" * self.chosen, "not available" * self.dimmed
        return ", ".join(filter(None, facts))

    @property
    def width(self) -> int:
        price = 17 + theme.STRONG.width(str(self.price[1])) if self.price else 0
        arrow = 0 if self.click else 13
        return round(theme.BODY.width(self.text[:80]) + price + arrow) + (19 if self.text else 11)


def chips(sketch: Sketch, area: QRectF, items: Sequence[Chip]) -> float:
    """Flows chips from the top left of `area`. Returns their height."""
    x, y, height = area.left(), area.top(), area.height() or CHIP_HEIGHT
    for item in items:
        width = min(item.width, area.width())
        if x > area.left() and x + width > area.right():
            x, y = area.left(), y + height + _CHIP_GAP
        chip(sketch, QRectF(x, y, width, height), item)
        x += width + _CHIP_GAP
    return y + height - area.top() if items else 0


def chip(sketch: Sketch, rect: QRectF, item: Chip) -> None:
    if item.chosen:
        highlight(sketch, rect)
    elif item.dimmed:
        sketch.box(rect, line=Ink.LINE)
    else:
        sketch.box(rect, Ink.BUTTON)
    words = rect.adjusted(8, 0, -7, 0)
    if item.price:
        token, cost = item.price
        ink = Ink.FAINT if item.dimmed else token.ink
        left = words.right() - theme.STRONG.width(str(cost)) - 1
        sketch.text(QRectF(left, rect.top(), 30, rect.height()), str(cost), theme.STRONG, ink)
        sketch.shape(token.shape(QRectF(left - 12, rect.center().y() - 5, 10, 10)), ink)
        words.setRight(left - 14)
    elif not item.click:
        icon(sketch, rect.right() - ICON - 1, rect.center().y(), shapes.chevron_down)
        words.setRight(words.right() - 12)
    sketch.text(words, item.text, ink=Ink.FAINT if item.dimmed else Ink.TEXT)
    cut = theme.BODY.width(item.text[:80]) > words.width() + 0.5 and item.text not in item.tip
    hint = f"{item.text}\n{item.tip}".strip() if cut else item.tip
    sketch.region(
        rect,
        item.name or item.text,
        item.click,
        item.menu,
        hint,
        item.state,
        item.counts_each_click,
    )
