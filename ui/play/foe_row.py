"""One foe's row of a card, closed or open."""

from collections.abc import Callable
from functools import cached_property

from msgspec import Struct
from PySide6.QtCore import QRectF

from ui import theme
from ui.paint import parts, shapes
from ui.paint.sketch import RIGHT, Sketch
from ui.play.chip_line import draw_chip_line, pills_width, width_of
from ui.play.gauges import draw_gauges
from ui.play.participant_card import NAME, PAD, USUAL_MARK, ParticipantCard
from ui.theme import Ink

_VITAL = 58, 150
"""The least and the most width of what tells how a foe is doing."""
SMALL_NAME = theme.Type(13, bold=True, serif=True)


class Spacing(Struct, frozen=True):
    """The heights of a card's parts, and the gap between two cards."""

    head: int
    row: int
    lone_row: int
    foot: int
    gap: int


USUAL = Spacing(head=29, row=23, lone_row=34, foot=5, gap=9)
TIGHT = Spacing(head=24, row=20, lone_row=26, foot=3, gap=4)


class FoeRow:
    """It is built only when drawn. Closed, it is built once, so make another when it changes."""

    def __init__(self, key: int, title: str, build: Callable[[], ParticipantCard]) -> None:
        self.key, self.title, self.build = key, title, build
        self._closed: tuple[object, Sketch] | None = None

    @cached_property
    def card(self) -> ParticipantCard:
        """Up to date only in what a closed row and the head over it show."""
        return self.build()

    def sketch(
        self,
        name: str,
        width: float,
        spacing: Spacing,
        is_open: bool,
        lone: bool,
        with_facts: bool = False,
    ) -> Sketch:
        if is_open:
            return _Row(self.build(), name, spacing, is_open, lone, with_facts).sketch(width)
        shape = name, width, spacing, lone
        if not self._closed or self._closed[0] != shape:
            self._closed = shape, _Row(self.card, name, spacing, is_open, lone).sketch(width)
        return self._closed[1]


class _Row(Struct, frozen=True):
    card: ParticipantCard
    name: str
    """Short for a copy, since the card's head has the whole."""
    spacing: Spacing
    is_open: bool
    lone: bool
    with_facts: bool = False
    """An open copy shows them if the card's head has no room to."""

    def sketch(self, width: float) -> Sketch:
        card, sketch, area = self.card, Sketch(width), QRectF(PAD, 0, width - 2 * PAD, 0)
        height = self.spacing.lone_row if self.lone else self.spacing.row - 2 * card.content.out
        line = QRectF(area.left(), area.top(), area.width(), height)
        whole = line.adjusted(-5, 0, 5, 0)
        sketch.region(whole, card.title, card.click, card.menu, card.state)
        self._draw_line(sketch, line)
        if self.is_open:
            bottom = self._draw_body(sketch, area.translated(0, height - 2 * self.lone))
            whole = whole.adjusted(0, 0, 0, bottom - whole.bottom())
            sketch.region(whole, whole_row(card.title), tip=card.content.facts)
            sketch.regions.insert(0, sketch.regions.pop())
        if not self.lone and (self.is_open or card.role):
            sketch.box(whole, card.role[1] if card.role else Ink.SELECTION, opacity=0.09)
            sketch.strokes.insert(0, sketch.strokes.pop())
        sketch.height = whole.height() + 2 * self.is_open
        return sketch

    def _draw_line(self, sketch: Sketch, line: QRectF) -> None:
        card, middle = self.card, line.center().y()
        side = min(24, line.height() - 6) if self.lone else self.spacing.row - 4
        portrait = QRectF(line.left(), 0, side, side)
        portrait.moveTop(middle - portrait.height() / 2)
        card.draw_portrait(sketch, portrait)
        line = line.adjusted(portrait.width() + 7, 0, 0, 0)
        style = theme.BODY
        if self.lone:
            style = NAME if NAME.width(self.name) + 100 <= line.width() else SMALL_NAME
            card.draw_menu(sketch, line.right() - parts.ICON + 8, middle)
            line.setRight(line.right() - 16)
        pills = card.pills
        if card.content.out and not self.is_open:
            used = sketch.text(line, card.content.badge or "Out", theme.SMALL, Ink.FAINT, RIGHT)
            line.setRight(line.right() - used - 6)
            pills = [*card.content.owed]
        else:
            wanted = style.width(self.name) + pills_width(pills) + 22 * (1 + card.unseen)
            line.setRight(self._draw_vital(sketch, line, line.width() - wanted))
        if card.unseen and not self.is_open:
            line.setRight(self._draw_unseen(sketch, line))
        card.draw_name(sketch, line, [self.name], style, pills)

    def _draw_vital(self, sketch: Sketch, line: QRectF, spare: float) -> float:
        """Returns its left edge. An open row shows the game's own `vital` in full, below."""
        content = self.card.content
        gauge = None if content.vital else next(iter(content.gauges), None)
        if not (vital := gauge or (None if self.is_open else content.vital)):
            return line.right()
        width = max(_VITAL[0], min(_VITAL[1], line.width() * 0.42, spare))
        area = QRectF(line.right() - width, line.center().y() - 10, width, 0)
        sketch.embed(vital, area)
        if gauge:  # only the figure, so that a click on the bar still selects the row
            figure = line.adjusted(line.width() - gauge.figure_width + 3, 1, 4, -1)
            gauge.offer(sketch, figure, self.card.title)
        return area.left() - 6

    def _draw_unseen(self, sketch: Sketch, line: QRectF) -> float:
        left, secrecy = line.right() - parts.ICON + 3, self.card.secrecy
        eye = parts.icon(sketch, left, line.center().y(), shapes.closed_eye, Ink.HOPE)
        if secrecy and secrecy.fogged:
            sketch.region(eye, f"{self.card.title} is under fog", tip="Under fog")
        elif secrecy:
            hint = "The players cannot see it. Click to reveal it."
            sketch.region(eye, f"Reveal {self.card.title}", secrecy.toggle, tip=hint)
        return eye.left()

    def _draw_body(self, sketch: Sketch, area: QRectF) -> float:
        """Returns its bottom."""
        card, content = self.card, self.card.content
        if self.lone:
            area.translate(0, card.draw_facts(sketch, area) + 2)
        elif self.with_facts:
            area.translate(0, sketch.paragraph(area, content.facts, theme.SMALL, Ink.MUTED, 1))
        gauges = content.gauges if content.vital else content.gauges[1:]
        area.translate(0, draw_gauges(sketch, area, gauges, card.title))
        if content.extra:
            area.translate(0, sketch.embed(content.extra, area))
        line = QRectF(area.left(), area.top() + 3, area.width(), 23)
        if self.lone:
            return line.top() + parts.chips(sketch, line, [*content.actions, *content.buttons]) + 6
        if content.actions:
            line.translate(0, parts.chips(sketch, line, content.actions) + 3)
        line.setHeight(21)
        card.draw_menu(sketch, line.right() - parts.ICON + 6, line.center().y())
        worded = width_of(content.buttons) + USUAL_MARK + 24 <= line.width()
        line.setRight(card.draw_seen(sketch, line.adjusted(0, 0, -16, 0), worded))
        draw_chip_line(sketch, line, content.buttons, f"More for {card.title}")
        return line.bottom() + 3


def whole_row(title: str) -> str:
    """The name of the region that covers an open row."""
    return f"Details of {title}"
