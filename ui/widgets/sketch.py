"""A drawing that knows where it can be clicked.

Cards and trays describe themselves once, into a `Sketch`. Painting, hit testing, tooltips and
keyboard focus all work from that one description, so they cannot disagree.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple, Protocol

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QRegion

from ui import theme
from ui.theme import Ink, Type
from ui.widgets.actions import Items
from ui.widgets.damage import differences, rect_of, region_of
from ui.widgets.strokes import (
    Box,
    Exposed,
    Figure,
    Group,
    Lettering,
    Paint,
    Stroke,
    around,
    moved,
    paint_all,
    place_of,
)

LEFT = Qt.AlignmentFlag.AlignLeft
CENTER = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

_LONGEST_LINE = 400


class Spot(NamedTuple):
    rect: QRectF
    name: str
    """Says what it is, to screen readers and to tests."""
    click: Callable[[], object] | None = None
    menu: Callable[[], Items] | None = None
    """Opens on a right click, and on any click if there is nothing else to do."""
    tip: str = ""
    value: str = ""
    """Its state for screen readers, where the words on it do not tell that."""

    def moved(self, by: QPointF | QPoint) -> "Spot":
        return self._replace(rect=self.rect.translated(by))

    @property
    def active(self) -> bool:
        return bool(self.click or self.menu)


class Sketch:
    def __init__(self, width: float, height: float = 0, earlier: "Sketch | None" = None) -> None:
        """`earlier` is the last drawing of the same thing, whose sections may serve again."""
        self.width = width
        self.height = height
        self.spots: list[Spot] = []
        self.strokes: list[Stroke] = []
        self.elided = False
        self._sections: list[tuple[object, Sketch]] = []
        self._reusable = earlier._sections if earlier and earlier.width == width else []

    @property
    def texts(self) -> list[Lettering]:
        return list(_lettering(self.strokes, 0, 0))

    def read_aloud(self) -> list[Spot]:
        """Each spot with the words on it as its value, and a spot for any other words."""
        words: list[list[str]] = [[] for _ in self.spots]
        loose = []
        for text in filter(attrgetter("text"), self.texts):
            area = rect_of(text.reach)
            under = [at for at, spot in enumerate(self.spots) if spot.rect.contains(area.center())]
            if under:
                words[under[-1]].append(text.text)
            else:
                loose.append(Spot(area, text.text))
        named = [
            spot._replace(value=spot.value or " ".join(each for each in own if each != spot.name))
            for spot, own in zip(self.spots, words, strict=True)
        ]
        return sorted(named + loose, key=lambda e: (e.rect.center().y() // 20, e.rect.left()))

    def paint(self, painter: QPainter, exposed: Exposed = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_all(self.strokes, painter, exposed)

    def changes_since(self, earlier: "Sketch") -> QRegion:
        """Where it has to be painted again, over a picture of `earlier`."""
        return region_of(differences(earlier.strokes, self.strokes))

    def place(self, part: "Sketch", at: QPointF) -> None:
        """Draws another sketch here. Its spots are not taken over."""
        self.strokes.append(Group.of(part.strokes, at.x(), at.y()))
        self.elided |= part.elided

    def embed(self, drawing: "Drawing", area: QRectF) -> float:
        """Draws it at the top of `area`, spots and all. Gives the height that it took."""
        part = Sketch(area.width())
        drawing.draw(part)
        self.place(part, area.topLeft())
        self.spots += [each.moved(area.topLeft()) for each in part.spots]
        return part.height

    def section(self, depends_on: object, draw: Callable[["Sketch"], object]) -> float:
        """Draws a part, unless all that it depends on is as before. Gives the part's height."""
        part = next((each for key, each in self._reusable if key == depends_on), None)
        if part is None:
            part = Sketch(self.width)
            draw(part)
        self._sections.append((depends_on, part))
        self.strokes += part.strokes
        self.spots += part.spots
        self.elided |= part.elided
        return part.height

    def spot(
        self,
        rect: QRectF,
        name: str,
        click: Callable[[], object] | None = None,
        menu: Callable[[], Items] | None = None,
        tip: str = "",
        value: str = "",
    ) -> None:
        """Later spots lie on top of earlier ones."""
        self.spots.append(Spot(rect, name, click, menu, tip, value))

    def text(
        self,
        rect: QRectF,
        text: str,
        style: Type = theme.BODY,
        ink: Ink = Ink.TEXT,
        align: Qt.AlignmentFlag = LEFT,
    ) -> float:
        """One line, elided to fit. Gives the width that it took."""
        line = " ".join(text[:_LONGEST_LINE].split())
        left, top, room, height = place = place_of(rect)
        if elided := (width := style.width(line)) > room + 0.5:
            line = style.metrics.elidedText(line, Qt.TextElideMode.ElideRight, room)
            width, self.elided = style.width(line), True
        left += 0 if align is LEFT else room - width if align is RIGHT else (room - width) / 2
        overhang = max(style.pixels / 4, style.pixels - height / 2)
        reach = around((left, top, width, height), overhang)
        self.strokes.append(Lettering(reach, place, line, style, align, elided, ink))
        return width

    def paragraph(
        self,
        rect: QRectF,
        text: str,
        style: Type = theme.BODY,
        ink: Ink = Ink.TEXT,
        most_lines: int = 3,
        align: Qt.AlignmentFlag = LEFT,
    ) -> float:
        """Wrapped text from the top of `rect`. Gives the height that it took."""
        lines = list(islice(wrapped(text, style, rect.width()), most_lines + 1))
        if len(lines) > most_lines:
            lines[most_lines - 1 :] = [f"{lines[most_lines - 1]} …"]
            self.elided = True
        for index, line in enumerate(lines):
            top = rect.top() + index * style.line_height
            self.text(
                QRectF(rect.left(), top, rect.width(), style.line_height), line, style, ink, align
            )
        return len(lines) * style.line_height

    def shape(
        self,
        path: QPainterPath,
        fill: Ink | None = None,
        line: Ink | None = None,
        opacity: float = 1.0,
        thickness: float = 1.0,
        dashed: bool = False,
    ) -> None:
        reach = around(place_of(path.controlPointRect()), thickness / 2 + 1)
        self.strokes.append(Figure(reach, path, Paint(fill, line, opacity, thickness, dashed)))

    def box(
        self,
        rect: QRectF,
        fill: Ink | None = None,
        line: Ink | None = None,
        radius: float = 6,
        opacity: float = 1.0,
        dashed: bool = False,
    ) -> None:
        left, top, width, height = whole = place_of(rect)
        # Half a pixel in, so that a one-pixel line is sharp.
        place = whole if line is None else (left + 0.5, top + 0.5, width - 1, height - 1)
        look = Paint(fill, line, opacity, 1.0, dashed)
        self.strokes.append(Box(around(whole, 1), place, radius, look))

    def close_card(
        self,
        height: float,
        line: Ink = Ink.LINE,
        fill: Ink | None = Ink.CARD,
        dashed: bool = False,
        radius: float = 10,
    ) -> None:
        """Sets the height, and slips a card behind all that has been drawn."""
        self.height = height
        self.box(QRectF(0, 0, self.width, height), fill, line, radius, dashed=dashed)
        self.strokes.insert(0, self.strokes.pop())


class Drawing(Protocol):
    def draw(self, sketch: Sketch) -> None: ...


def _lettering(strokes: Sequence[Stroke], x: float, y: float) -> Iterator[Lettering]:
    for stroke in strokes:
        if isinstance(stroke, Lettering):
            place = place_of(stroke.rect.translated(x, y))
            yield replace(stroke, reach=moved(stroke.reach, x, y), place=place)
        elif isinstance(stroke, Group):
            yield from _lettering(stroke.strokes, x + stroke.x, y + stroke.y)


def wrapped(text: str, style: Type, width: float) -> Iterator[str]:
    """Breaks at spaces, and within a word that is longer than a line."""
    for paragraph in text.splitlines():
        if len(paragraph) < _LONGEST_LINE and style.width(paragraph) <= width:
            yield from filter(None, [paragraph.strip()])
            continue
        line = ""
        for word in filter(None, paragraph.split(" ")):
            if line and style.width(f"{line} {word[:_LONGEST_LINE]}") <= width:
                line += f" {word}"
                continue
            if line:
                yield line
            while len(word) > 1 and style.width(word[:_LONGEST_LINE]) > width:
                cut = next(n for n in range(1, len(word)) if style.width(word[: n + 1]) > width)
                yield word[:cut]
                word = word[cut:]
            line = word
        if line:
            yield line
