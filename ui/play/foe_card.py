"""The card that the copies of an adversary share: a row each, open for whoever is selected."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tracker.model.encounter import Reserve
from ui import theme
from ui.paint import parts, shapes
from ui.paint.short_labels import head_noun
from ui.paint.sketch import RIGHT, Sketch
from ui.play.card_content import CardContent
from ui.play.chip_line import draw_chip_line, pills_width
from ui.play.gauges import draw_gauges
from ui.play.participant_card import NAME, PAD, ParticipantCard
from ui.theme import Ink
from ui.widgets.actions import Items

_HEAD = 29
_ROW = 23
_OUT_ROW = 21
_LONE_ROW = 34
_VITAL = 58, 150
"""The least and the most width of what tells how a foe is doing."""
_ROWS_ABREAST = 340
_SMALL_NAME = theme.Type(13, bold=True, serif=True)


class FoeCard(Struct, frozen=True):
    name: str
    rows: tuple[ParticipantCard, ...]
    menu: Callable[[], Items]
    """What can be done to them all."""
    selected_id: int | None = None
    opened: bool = False
    """A foe without copies stays open, selected or not, while there is room for it."""

    @property
    def key(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        return ", ".join(each.title for each in self.rows)

    @property
    def is_lone(self) -> bool:
        return len(self.rows) == 1

    def closed(self) -> "FoeCard":
        return replace(self, selected_id=None, opened=False)

    def at_its_tallest(self) -> "FoeCard":
        leader = self.closed()._leader
        return replace(self, selected_id=leader.key) if leader.click else self

    def draw(self, sketch: Sketch) -> None:
        edge = Ink.LINE
        if self.is_lone:
            [row] = self.rows
            is_open = row.key == self.selected_id or (self.opened and not row.content.out)
            area = QRectF(PAD, 0, sketch.width - 2 * PAD, 0)
            bottom = _Row(row, row.title, is_open, lone=True).draw(sketch, area) + 2 * is_open
            edge = row.role[1] if row.role else edge
        else:
            self._draw_head(sketch)
            bottom = self._draw_rows(sketch) + 5
        unseen = all(each.unseen for each in self.rows)
        edge = Ink.FAINT if unseen and edge is Ink.LINE else edge
        sketch.close_card(bottom, edge, None if unseen else Ink.CARD, dashed=unseen)

    @property
    def _leader(self) -> ParticipantCard:
        """Whose figures head the card, since a copy may have been changed."""
        return min(self.rows, key=lambda each: (each.key != self.selected_id, each.content.out))

    def _draw_head(self, sketch: Sketch) -> None:
        more = parts.icon(sketch, sketch.width - parts.ICON - 2, 16, shapes.dots)
        line = QRectF(PAD, 4, more.left() - PAD, 24)
        content, all_out = self._leader.content, all(each.content.out for each in self.rows)
        used = sketch.text(line, self.name, NAME, Ink.FAINT if all_out else Ink.TEXT)
        hidden = [each.secrecy for each in self.rows if each.secrecy and each.unseen]
        notes, ink = [content.facts, content.brief], Ink.MUTED
        if len(hidden) == len(self.rows):
            notes, ink = ["Under fog" if all(e.fogged for e in hidden) else "Hidden"], Ink.HOPE
        room = line.width() - used - 10
        note = next((each for each in notes if theme.SMALL.width(each) <= room), "")
        sketch.text(line, note, theme.SMALL, ink, RIGHT)
        sketch.region(line, f"Every {self.name}", tip=f"{self.name}\n{content.facts}")
        hint = "All that you can do to every one of them"
        sketch.region(more, f"Every {self.name} menu", menu=self.menu, tip=hint)

    def _draw_rows(self, sketch: Sketch) -> float:
        """On a wide card, many rows stand in several columns. Returns their bottom."""
        across = max(1, min(int(sketch.width // _ROWS_ABREAST), len(self.rows) // 3))
        down, width = math.ceil(len(self.rows) / across), sketch.width / across
        bottoms = []
        for column in range(across):
            area = QRectF(column * width + PAD, _HEAD, width - 2 * PAD, 0)
            for row in self.rows[column * down :][:down]:
                name = head_noun(self.name) + row.title.removeprefix(self.name)
                area.translate(0, _Row(row, name, row.key == self.selected_id).draw(sketch, area))
            bottoms.append(area.top())
        return max(bottoms)


class _Row(Struct, frozen=True):
    card: ParticipantCard
    name: str
    """Short for a copy, since the card's head has the whole."""
    is_open: bool
    lone: bool = False

    def draw(self, sketch: Sketch, area: QRectF) -> float:
        """Draws from the top of `area`, and returns its height."""
        card, behind = self.card, len(sketch.strokes)
        height = _LONE_ROW if self.lone else _OUT_ROW if card.content.out else _ROW
        line = QRectF(area.left(), area.top(), area.width(), height)
        whole = line.adjusted(-5, 0, 5, 0)
        first_region = len(sketch.regions)
        sketch.region(whole, card.title, card.click, card.menu, card.state)
        self._draw_line(sketch, line)
        if self.is_open:
            bottom = self._draw_body(sketch, area.translated(0, height - 2 * self.lone))
            whole = whole.adjusted(0, 0, 0, bottom - whole.bottom())
            sketch.region(whole, whole_row(card.title), tip=card.content.facts)
            sketch.regions.insert(first_region, sketch.regions.pop())
        if not self.lone and (self.is_open or card.role):
            sketch.box(whole, card.role[1] if card.role else Ink.SELECTION, opacity=0.09)
            sketch.strokes.insert(behind, sketch.strokes.pop())
        return whole.height() + 2 * (self.is_open and not self.lone)

    def _draw_line(self, sketch: Sketch, line: QRectF) -> None:
        card, middle = self.card, line.center().y()
        portrait = QRectF(line.left(), 0, *[24 if self.lone else 19] * 2)
        portrait.moveTop(middle - portrait.height() / 2)
        card.draw_portrait(sketch, portrait)
        line = line.adjusted(portrait.width() + 7, 0, 0, 0)
        style = theme.BODY
        if self.lone:
            style = NAME if NAME.width(self.name) + 100 <= line.width() else _SMALL_NAME
        if self.lone:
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
        line.setRight(card.draw_seen(sketch, line.adjusted(0, 0, -16, 0)))
        draw_chip_line(sketch, line, content.buttons, f"More for {card.title}")
        return line.bottom() + 3


def whole_row(title: str) -> str:
    """The name of the region that covers an open row."""
    return f"Details of {title}"


def foe_cards(
    rows: Sequence[tuple[str, ParticipantCard]],
    menu_of: Callable[[str], Items],
    selected_id: int | None,
) -> list[FoeCard]:
    """Each row comes with the name of its stat block."""
    kinds: dict[str, list[ParticipantCard]] = {}
    for name, row in rows:
        kinds.setdefault(name, []).append(row)
    return [
        FoeCard(name, tuple(copies), partial(menu_of, name), selected_id)
        for name, copies in kinds.items()
    ]


def reserve_card(place: int, reserve: Reserve[Any], menu: Callable[[], Items]) -> FoeCard:
    """One line for part of a wave that has yet to come."""
    title = f"{reserve.count} × {reserve.block.name}"
    content = CardContent("", badge=f"Wave {reserve.wave}", out=True)
    row = ParticipantCard(0, title, content, reserve.block, menu=menu)
    return FoeCard(f"{title} ({place + 1})", (row,), menu)
