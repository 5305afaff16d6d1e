"""Draws one block of a note."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from tracker.formats.note_blocks import Block, Box, Kind, Passage, Role, Span
from tracker.formats.note_pictures import names_a_picture
from tracker.words import shortened
from ui import theme
from ui.pages.notes.actions import NoteActions
from ui.paint import parts, shapes
from ui.paint.flow import Flow
from ui.paint.sketch import CENTER, Sketch
from ui.pictures.tiles import GAP, Tile
from ui.theme import Ink, Type

_TEXT = Type(14)
_ALOUD = Type(15, serif=True, italic=True)
_LINE = 22
_INDENT = 22
_TILE = 190
_MOST_BUTTONS = 50
"""In one block. Each is tried out whenever the block is drawn."""


class NoteCard(Struct, frozen=True):
    key: int
    block: Block | Passage
    actions: NoteActions
    revision: int
    """Changes with the campaign, on which its links and previews depend."""

    @property
    def title(self) -> str:
        block = self.block
        return (block.blocks[0] if isinstance(block, Passage) and block.aside else block).text

    def draw(self, sketch: Sketch) -> None:
        if isinstance(self.block, Passage) and self.block.aside:
            self._draw_aside(sketch, self.block)
        elif isinstance(self.block, Passage):
            self._draw_passage(sketch, self.block)
        else:
            top = 6 if self.key and self.block.kind is Kind.HEADING else 0
            area = QRectF(0, top, sketch.width - 2, 0)
            sketch.height = self._draw_block(sketch, self.block, area, _TEXT)

    def _draw_passage(self, sketch: Sketch, passage: Passage) -> None:
        button = self.actions.reading_aloud(passage.text)
        # The wider of the button's two wordings, so that the text stays put when it is pressed.
        area = QRectF(16, 10, sketch.width - theme.BODY.width("Take down") - 53, 0)
        for block in passage.blocks:
            area.moveTop(self._draw_block(sketch, block, area, _ALOUD) + 4)
        height = max(area.top() + 6, parts.CHIP_HEIGHT + 16)
        place = QRectF(sketch.width - button.width - 10, 8, button.width, parts.CHIP_HEIGHT)
        parts.chip(sketch, place, button)
        sketch.close_card(height, Ink.INK, Ink.INK, radius=4)
        sketch.box(QRectF(0, 0, 3, height), Ink.SELECTION if button.chosen else Ink.HOPE, radius=1)

    def _draw_aside(self, sketch: Sketch, aside: Passage) -> None:
        area = QRectF(16, 8, sketch.width - 28, theme.CAPTION.line_height)
        sketch.text(area, f"{aside.aside} · for you only".upper(), theme.CAPTION, Ink.MUTED)
        area.moveTop(area.bottom() + 2)
        for block in aside.blocks:
            area.moveTop(self._draw_block(sketch, block, area, _TEXT) + 4)
        sketch.close_card(area.top() + 4, Ink.FAINT, None, dashed=True, radius=4)

    def _draw_block(self, sketch: Sketch, block: Block, area: QRectF, style: Type) -> float:
        """Returns its bottom edge."""
        if block.kind is Kind.RULE:
            sketch.box(QRectF(area.left(), area.top() + 4, area.width(), 1), Ink.LINE, radius=0)
            return area.top() + 9
        area = area.adjusted(min(_INDENT * block.depth, area.width() / 2), 0, 0, 0)
        margin = QRectF(area.left() - _INDENT, area.top(), _INDENT - 4, _LINE)
        flow, first = Flow(area, _LINE), len(sketch.regions)
        done = isinstance(block.marker, Box) and block.marker.ticked
        embeds = [each for each in block.spans if each.role is Role.PICTURE][:_MOST_BUTTONS]
        private = isinstance(self.block, Passage) and bool(self.block.aside)
        tiles = {span: tile for span in embeds if (tile := self.actions.tile(span.text, private))}
        words = list(_words(block.spans, tiles))
        for span in words:
            look = style._replace(bold=span.bold, italic=style.italic or span.italic)
            live = len(sketch.regions) - first < _MOST_BUTTONS
            self._draw_span(sketch, flow, span, look, done, live)
        if isinstance(box := block.marker, Box):
            _draw_box(sketch, margin, box.ticked)
            tick = partial(self.actions.tick, box.line)
            state = "ticked" if box.ticked else "not ticked"
            sketch.region(margin.adjusted(-1, 0, 3, 0), shortened(block.text), tick, value=state)
        elif box:
            sketch.text(margin.adjusted(-4, 0, 4, 0), box, theme.BODY, Ink.MUTED, CENTER)
        if tiles and not words:
            return _draw_tiles(sketch, area, tiles.values())
        area.moveTop(flow.bottom + 4)
        return _draw_tiles(sketch, area, tiles.values()) if tiles else flow.bottom

    def _draw_span(
        self, sketch: Sketch, flow: Flow, span: Span, style: Type, done: bool, live: bool
    ) -> None:
        if span.role is Role.CODE and live and (button := self.actions.quick_line(span.text)):
            parts.chip(sketch, flow.block(button.width).adjusted(1, 1, -1, -1), button)
            return
        text, link, missing, mend = span.text, None, "", None
        if span.role is Role.PICTURE:
            text, style = f"{span.target} (picture missing)", theme.SMALL
            missing = f"The campaign has no picture called {span.target}."
        elif span.role is Role.NAME and live and not (link := self.actions.link(span.target)):
            missing = (
                f"The campaign has no person, adversary or picture called {span.target}. "
                "Click to add the person."
            )
            mend = partial(self.actions.add_person, span.target)
        quiet = done or missing or span.role is Role.CODE
        ink = Ink.SELECTION if link else Ink.MUTED if quiet else Ink.TEXT
        for rect, words in flow.text(text, style):
            sketch.text(rect, words, style, ink)
            if done or span.struck:
                sketch.shape(_line(rect, rect.center().y() + 1), line=ink)
            if link:
                sketch.region(rect, f"Open {span.target}", link.click, tip=link.tip)
            elif missing:
                sketch.shape(_line(rect, rect.bottom() - 2.5), line=Ink.FAINT, dashed=True)
                sketch.region(rect, span.target, mend, tip=missing, value=missing)


def _words(spans: Iterable[Span], tiles: Mapping[Span, Tile]) -> Iterator[Span]:
    """The tiles go below these. One that stood in a sentence leaves its name there."""
    parting: list[Span] = []
    for is_break, run in groupby(spans, key=lambda span: span.text == "\n"):
        line = list(run)
        if is_break:
            parting = line
        elif any(each.text.strip() for each in line if each not in tiles):
            yield from parting
            yield from (_as_words(each, tiles.get(each)) for each in line)


def _as_words(span: Span, tile: Tile | None) -> Span:
    if tile:
        return replace(span, text=tile.title, role=Role.TEXT, italic=True)
    if span.role is Role.PICTURE and not names_a_picture(span.text):
        return replace(span, role=Role.NAME)
    return span


def _draw_tiles(sketch: Sketch, area: QRectF, tiles: Iterable[Tile]) -> float:
    """Returns their bottom edge."""
    width = min(_TILE, area.width())
    flow = Flow(area, Tile.height_at(width))
    for tile in tiles:
        sketch.embed(tile, flow.block(width + GAP).adjusted(0, 0, -GAP, 0))
    return flow.bottom


def _line(rect: QRectF, height: float) -> QPainterPath:
    path = QPainterPath(QPointF(rect.left(), height))
    path.lineTo(rect.right(), height)
    return path


def _draw_box(sketch: Sketch, margin: QRectF, ticked: bool) -> None:
    square = QRectF(margin.left() + 1, margin.center().y() - 7, 14, 14)
    sketch.box(square, line=Ink.SELECTION if ticked else Ink.MUTED, radius=3)
    if ticked:
        sketch.shape(shapes.tick(square.adjusted(3, 3, -3, -3)), line=Ink.SELECTION, thickness=1.8)
