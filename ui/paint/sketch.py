"""A drawing that knows where it can be clicked.

Cards and trays describe themselves once, into a `Sketch`. Painting, hit testing, tooltips and
keyboard focus all work from that one description, so they cannot disagree.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import islice
from operator import attrgetter
from typing import NamedTuple, Protocol

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QTextLayout, QTextOption

from tracker.model.portrait_owner import PortraitOwner
from ui import theme
from ui.paint.strokes import Figure, Lettering, Stroke, StrokeGroup, paint_strokes
from ui.theme import Ink, Type
from ui.widgets.actions import Items

LEFT = Qt.AlignmentFlag.AlignLeft
CENTER = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

_LONGEST_LINE = 400


class HitRegion(NamedTuple):
    rect: QRectF
    name: str
    """Says what it is, to screen readers and to tests."""
    click: Callable[[], object] | None = None
    menu: Callable[[], Items] | None = None
    """Opens on a right click, and on any click if there is nothing else to do."""
    tip: str = ""
    value: str = ""
    """Its state for screen readers, where the words on it do not tell that."""
    counts_each_click: bool = False
    """It counts up or down, so a double click on it is two clicks."""

    def moved(self, by: QPointF | QPoint) -> "HitRegion":
        return HitRegion(self.rect.translated(by), *self[1:])

    @property
    def active(self) -> bool:
        return bool(self.click or self.menu)


class Sketch:
    def __init__(self, width: float, height: float = 0) -> None:
        self.width = width
        self.height = height
        self.regions: list[HitRegion] = []
        self.strokes: list[Stroke] = []
        self.elided = False
        self.portrait_of: PortraitOwner | None = None
        """Whose card it is, for a picture that is dropped on it."""
        self._cards: list[tuple[QRectF, PortraitOwner]] = []

    @property
    def texts(self) -> list[Lettering]:
        return list(_lettering(self.strokes, QPointF()))

    def read_aloud(self) -> list[HitRegion]:
        """The regions for a screen reader, each with its text, plus one for any other text."""
        words: list[list[str]] = [[] for _ in self.regions]
        loose = []
        for text in filter(attrgetter("text"), self.texts):
            area = text.covered
            under = [
                at for at, region in enumerate(self.regions) if region.rect.contains(area.center())
            ]
            if under:
                words[under[-1]].append(text.text)
            else:
                loose.append(HitRegion(area, text.text))
        named = [
            region._replace(
                value=region.value or " ".join(each for each in own if each != region.name)
            )
            for region, own in zip(self.regions, words, strict=True)
        ]
        return sorted(named + loose, key=lambda e: (e.rect.center().y() // 20, e.rect.left()))

    def copy(self) -> "Sketch":
        """To draw more on one that is kept."""
        other = copy(self)
        other.strokes, other.regions, other._cards = (
            [*self.strokes],
            [*self.regions],
            [*self._cards],
        )
        return other

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_strokes(painter, self.strokes)

    def place(self, part: "Sketch", at: QPointF) -> None:
        """Draws another sketch here, without its hit regions."""
        self.strokes.append(StrokeGroup(part.strokes, at))
        self.elided |= part.elided

    def embed(self, drawing: "Drawing", area: QRectF) -> float:
        """Draws it at the top of `area`, with its hit regions. Returns its height."""
        part = Sketch(area.width())
        drawing.draw(part)
        return self.include(part, area.topLeft())

    def include(self, part: "Sketch", at: QPointF) -> float:
        """Like `embed`, for one that is drawn already."""
        covered = QRectF(at.x(), at.y(), part.width, part.height)
        self.strokes.append(StrokeGroup(part.strokes, at, covered))
        self.elided |= part.elided
        self.regions += [each.moved(at) for each in part.regions]
        if part.portrait_of:
            self._cards.append((covered, part.portrait_of))
        return part.height

    def portrait_at(self, point: QPointF) -> PortraitOwner | None:
        """Whose card lies there, where several are embedded in one sketch."""
        return next((who for rect, who in self._cards if rect.contains(point)), self.portrait_of)

    def region(
        self,
        rect: QRectF,
        name: str,
        click: Callable[[], object] | None = None,
        menu: Callable[[], Items] | None = None,
        tip: str = "",
        value: str = "",
        counts_each_click: bool = False,
    ) -> None:
        """Adds a hit region. Later ones lie on top of earlier ones."""
        self.regions.append(HitRegion(rect, name, click, menu, tip, value, counts_each_click))

    def text(
        self,
        rect: QRectF,
        text: str,
        style: Type = theme.BODY,
        ink: Ink = Ink.TEXT,
        align: Qt.AlignmentFlag = LEFT,
    ) -> float:
        """Draws one line, elided to fit. Returns its width."""
        line = " ".join(text[:_LONGEST_LINE].split())
        room = rect.width()
        if elided := (width := style.width(line)) > room + 0.5:
            line = style.metrics.elidedText(line, Qt.TextElideMode.ElideRight, room)
            width, self.elided = style.width(line), True
        self.strokes.append(Lettering(QRectF(rect), line, style, align, elided, ink))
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
        """Draws wrapped text from the top of `rect`. Returns its height."""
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
        self.strokes.append(Figure(path, fill, line, opacity, thickness, dashed))

    def box(
        self,
        rect: QRectF,
        fill: Ink | None = None,
        line: Ink | None = None,
        radius: float = 6,
        opacity: float = 1.0,
        dashed: bool = False,
    ) -> None:
        # Half a pixel in, so that a one-pixel line is sharp.
        inside = rect if line is None else rect.adjusted(0.5, 0.5, -0.5, -0.5)
        path = QPainterPath()
        path.addRoundedRect(inside, radius, radius)
        self.shape(path, fill, line, opacity, dashed=dashed)

    def close_card(
        self,
        height: float,
        line: Ink = Ink.LINE,
        fill: Ink | None = Ink.CARD,
        dashed: bool = False,
        radius: float = 10,
    ) -> None:
        """Sets the height, and puts a card background behind everything drawn so far."""
        self.height = height
        self.box(QRectF(0, 0, self.width, height), fill, line, radius, dashed=dashed)
        self.strokes.insert(0, self.strokes.pop())


class Drawing(Protocol):
    def draw(self, sketch: Sketch) -> None: ...


def _lettering(strokes: Sequence[Stroke], origin: QPointF) -> Iterator[Lettering]:
    for stroke in strokes:
        if isinstance(stroke, Lettering):
            yield replace(stroke, rect=stroke.rect.translated(origin))
        elif isinstance(stroke, StrokeGroup):
            yield from _lettering(stroke.strokes, origin + stroke.at)


def wrapped(text: str, style: Type, width: float) -> Iterator[str]:
    """Yields the wrapped lines lazily."""
    if len(text) < _LONGEST_LINE and text.isprintable() and style.width(text) < width - 1:
        yield from filter(None, [text.strip()])
        return
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for paragraph in filter(None, map(str.strip, text.splitlines())):
        units = paragraph.encode("utf-16-le", "surrogatepass")  # Qt indexes in UTF-16
        layout = QTextLayout(paragraph, style.font)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
            yield units[start:end].decode("utf-16-le", "surrogatepass").strip()
