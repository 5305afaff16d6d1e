"""What printed sheets are made of. A box is shaded and never filled, so that pencil shows on it."""

from math import ceil
from typing import Self

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.model.counter import Counter
from tracker.words import capitalized
from ui import theme
from ui.paint.sketch import CENTER, RIGHT, Sketch, wrapped
from ui.theme import Ink, Type

_BOX = 17
_STEP = _BOX + 3
_BLANK = 54
_ROW = 27
_GAP = 16
_MOST_BOXES = 12
_RULED = 26
_PIECE_WIDTH = 7000
_MOST_LINES = 30
_TITLE = Type(30, bold=True, serif=True)


class Title(Struct, frozen=True):
    text: str
    corner: str

    def draw(self, sketch: Sketch) -> None:
        sketch.text(QRectF(0, 0, sketch.width, 14), self.corner, theme.CAPTION, Ink.MUTED, RIGHT)
        sketch.height = 14 + sketch.paragraph(QRectF(0, 14, sketch.width, 0), self.text, _TITLE)


class Heading(Struct, frozen=True):
    text: str

    def draw(self, sketch: Sketch) -> None:
        sketch.text(QRectF(0, 14, sketch.width, 16), self.text.upper(), theme.CAPTION)
        sketch.box(QRectF(0, 32, sketch.width, 1.5), Ink.TEXT, radius=0)
        sketch.height = 38


class Words(Struct, frozen=True):
    text: str
    style: Type = theme.SMALL
    above: int = 0

    @classmethod
    def paragraphs(cls, text: str, style: Type = theme.SMALL) -> list[Self]:
        """In pieces that are each far shorter than a page, so that a page can break between."""
        return [cls(piece, style) for piece in wrapped(text, style, _PIECE_WIDTH)]

    def draw(self, sketch: Sketch) -> None:
        area = QRectF(0, self.above, sketch.width, 0)
        height = sketch.paragraph(area, self.text, self.style, most_lines=_MOST_LINES)
        sketch.height = self.above + height


class Tally(Struct, frozen=True):
    """A label and its boxes. With none, it has a blank to write in."""

    label: str
    boxes: tuple[tuple[str, bool], ...] = ()
    """The letter in each, if any, and whether it is shaded."""
    blank: int = _BLANK

    @classmethod
    def counting(cls, label: str, value: int, most: int) -> Self:
        return cls(label, tuple(("", place < value) for place in range(most)))

    @classmethod
    def of(cls, counter: Counter) -> Self:
        label, most = capitalized(counter.label), counter.most
        if any(map(str.isalpha, counter.text)) or most is None:  # such as a die's size
            return cls(f"{label} {counter.shown}")
        if counter.least or not 0 < most <= _MOST_BOXES:
            return cls(f"{label} {counter.value}/{most}")
        return cls.counting(f"{label} {counter.text}".strip(), counter.value, most)

    @property
    def width(self) -> float:
        return theme.SMALL.width(self.label) + self._boxes_width

    @property
    def _boxes_width(self) -> int:
        return 6 + (len(self.boxes) * _STEP or self.blank)

    def draw_in(self, sketch: Sketch, area: QRectF) -> None:
        room = area.adjusted(0, 0, -self._boxes_width, 0)
        left = area.left() + sketch.text(room, self.label, theme.SMALL) + 6
        box = QRectF(left, area.center().y() - _BOX / 2, _BOX, _BOX)
        if not self.boxes:
            sketch.box(box.adjusted(0, -2, self.blank - _BOX, 2), None, Ink.TEXT, 3)
        for letter, shaded in self.boxes:
            sketch.box(box, Ink.LINE if shaded else None, Ink.TEXT, 3)
            sketch.text(box, letter, theme.TINY, Ink.MUTED, CENTER)
            box.translate(_STEP, 0)


class Tallies(Struct, frozen=True):
    tallies: tuple[Tally, ...]
    lead: str = ""
    """Whose they are. It takes a column at the left."""

    def draw(self, sketch: Sketch) -> None:
        margin = sketch.width / 5 if self.lead else 0
        named = sketch.paragraph(QRectF(0, 4, margin - 8, 0), self.lead, theme.STRONG)
        left, top = margin, 0
        for tally in self.tallies:
            if left > margin and left + tally.width > sketch.width:
                left, top = margin, top + _ROW
            tally.draw_in(sketch, QRectF(left, top, sketch.width - left, _ROW))
            left += tally.width + _GAP
        sketch.height = max(named + 8, top + _ROW) if self.tallies or self.lead else 0


class Markable(Struct, frozen=True):
    """A line with boxes at its right end."""

    text: str
    marks: tuple[Tally, ...]

    def draw(self, sketch: Sketch) -> None:
        left = sketch.width - sum(each.width + _GAP for each in self.marks) + _GAP
        height = sketch.paragraph(QRectF(0, 9, left - _GAP, 0), self.text, theme.NAME)
        for mark in self.marks:
            mark.draw_in(sketch, QRectF(left, 7, mark.width, _ROW))
            left += mark.width + _GAP
        sketch.height = height + 11


class Ruling(Struct, frozen=True):
    height: float

    def draw(self, sketch: Sketch) -> None:
        for line in range(2, ceil(self.height / _RULED)):
            sketch.box(QRectF(0, line * _RULED, sketch.width, 0.7), Ink.LINE, radius=0)
        sketch.height = self.height
