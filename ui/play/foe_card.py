"""The card that the copies of an adversary share: a row each, open for whoever is selected."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from tracker.model.encounter import Reserve
from tracker.model.portrait_owner import owner_of
from ui import theme
from ui.paint import parts, shapes
from ui.paint.short_labels import head_noun
from ui.paint.sketch import RIGHT, Sketch
from ui.play.card_content import CardContent
from ui.play.foe_row import SMALL_NAME, USUAL, FoeRow, Spacing
from ui.play.participant_card import NAME, PAD, ParticipantCard
from ui.theme import Ink
from ui.widgets.actions import Items

_ROWS_ABREAST = 340


class FoeCard(Struct, frozen=True):
    name: str
    rows: tuple[FoeRow, ...]
    menu: Callable[[], Items]
    """What can be done to them all."""
    selected_id: int | None = None
    opened: bool = False
    """A foe without copies stays open, selected or not, while there is room for it."""
    spacing: Spacing = USUAL

    @property
    def key(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        return ", ".join(each.title for each in self.rows)

    @property
    def is_lone(self) -> bool:
        return len(self.rows) == 1

    @property
    def has_an_open_row(self) -> bool:
        return self.opened or any(each.key == self.selected_id for each in self.rows)

    def closed(self) -> "FoeCard":
        return replace(self, selected_id=None, opened=False)

    def at_its_tallest(self) -> "FoeCard":
        leader = self.closed()._leader
        return replace(self, selected_id=leader.key) if leader.card.click else self

    def draw(self, sketch: Sketch) -> None:
        edge = Ink.LINE
        if self.is_lone:
            [row] = self.rows
            is_open = row.key == self.selected_id or (self.opened and not row.card.content.out)
            drawn = row.sketch(row.title, sketch.width, self.spacing, is_open, lone=True)
            bottom = sketch.include(drawn, QPointF())
            edge = row.card.role[1] if row.card.role else edge
        else:
            told = self._draw_head(sketch)
            bottom = self._draw_rows(sketch, with_facts=not told) + self.spacing.foot
        unseen = all(each.card.unseen for each in self.rows)
        edge = Ink.FAINT if unseen and edge is Ink.LINE else edge
        sketch.close_card(bottom, edge, None if unseen else Ink.CARD, dashed=unseen)
        if creature := self._leader.card.creature:
            sketch.portrait_of = owner_of(creature)

    @property
    def _leader(self) -> FoeRow:
        """Whose figures head the card, since a copy may have been changed."""
        return min(
            self.rows, key=lambda each: (each.key != self.selected_id, each.card.content.out)
        )

    def _draw_head(self, sketch: Sketch) -> bool:
        """Returns whether it has told their figures, at least in brief."""
        middle = self.spacing.head // 2 + 2
        more = parts.icon(sketch, sketch.width - parts.ICON - 2, middle, shapes.dots)
        line = QRectF(PAD, middle - 10, more.left() - PAD, 20)
        content, cards = self._leader.card.content, [each.card for each in self.rows]
        notes, ink = [content.facts, content.brief, content.brief.split(" · ")[0]], Ink.MUTED
        if all(each.unseen for each in cards):
            fogged = all(each.secrecy and each.secrecy.fogged for each in cards)
            notes, ink = ["Under fog" if fogged else "Hidden"], Ink.HOPE
        style, note = _fitting(self.name, notes, line.width())
        all_out = all(each.content.out for each in cards)
        sketch.text(line, self.name, style, Ink.FAINT if all_out else Ink.TEXT)
        sketch.text(line, note, theme.SMALL, ink, RIGHT)
        sketch.region(line, f"Every {self.name}", tip=f"{self.name}\n{content.facts}")
        hint = "All that you can do to every one of them"
        sketch.region(more, f"Every {self.name} menu", menu=self.menu, tip=hint)
        return not content.brief or note in (content.facts, content.brief)

    def _draw_rows(self, sketch: Sketch, with_facts: bool) -> float:
        """On a wide card, many rows stand in several columns. Returns their bottom."""
        across = max(1, min(int(sketch.width // _ROWS_ABREAST), len(self.rows) // 3))
        down, width = math.ceil(len(self.rows) / across), sketch.width / across
        noun, bottoms = head_noun(self.name), []
        for column in range(across):
            top: float = self.spacing.head
            for row in self.rows[column * down :][:down]:
                name = noun + row.title.removeprefix(self.name)
                is_open = row.key == self.selected_id
                drawn = row.sketch(
                    name, width, self.spacing, is_open, lone=False, with_facts=with_facts
                )
                top += sketch.include(drawn, QPointF(column * width, top))
            bottoms.append(top)
        return max(bottoms)


def _fitting(name: str, notes: Sequence[str], width: float) -> tuple[theme.Type, str]:
    """The largest type for the name that leaves room for the best note, and that note."""
    for note, style in product(filter(None, notes), (NAME, SMALL_NAME)):
        if style.width(name) + 8 + theme.SMALL.width(note) <= width:
            return style, note
    return NAME, ""


def foe_cards(
    rows: Sequence[tuple[str, FoeRow]],
    menu_of: Callable[[str], Items],
    selected_id: int | None,
) -> list[FoeCard]:
    """Each row comes with the name of its stat block."""
    kinds: dict[str, list[FoeRow]] = {}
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
    row = FoeRow(0, title, partial(ParticipantCard, 0, title, content, reserve.block, menu=menu))
    return FoeCard(f"{title} ({place + 1})", (row,), menu)
