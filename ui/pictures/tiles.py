"""Pictures as a grid of tiles."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QShowEvent

from tracker.model.picture import Picture
from ui import theme
from ui.context.game_context import AnyContext
from ui.paint import parts, shapes
from ui.paint.card_view import CardView
from ui.paint.picture_cache import picture_cache
from ui.paint.pictures import draw_picture
from ui.paint.shapes import Shape
from ui.paint.sketch import CENTER, Sketch
from ui.theme import Ink
from ui.widgets.actions import Items

GAP = 8

_CAPTION = 22
_SHAPE = 0.62
_RADIUS = 8
_ROOM_FOR_WORDS = 120


class Mark(Struct, frozen=True):
    """What is so of a picture, in a word and as a badge."""

    word: str
    badge: Shape | None = None
    lit: bool = False


class Tile(Struct, frozen=True):
    picture: Picture
    verb: str
    """What a click does, as in "Show letter"."""
    click: Callable[[], object] | None
    menu: Callable[[], Items] | None = None
    mark: Mark = Mark("")
    fault: str = ""

    @property
    def key(self) -> int:
        return self.picture.id

    @property
    def title(self) -> str:
        return self.picture.name

    @staticmethod
    def height_at(width: float) -> int:
        return round(width * _SHAPE) + _CAPTION

    def draw(self, sketch: Sketch) -> None:
        sketch.height = self.height_at(sketch.width)
        frame, mark = QRectF(0, 0, sketch.width, sketch.height - _CAPTION), self.mark
        sketch.box(frame, Ink.CARD, radius=_RADIUS)
        if (fault := self.fault) and sketch.width >= _ROOM_FOR_WORDS:
            words = frame.adjusted(6, frame.height() / 2 - theme.SMALL.line_height, -6, 0)
            sketch.paragraph(words, fault.capitalize(), theme.SMALL, Ink.STRESS, 2, CENTER)
        elif fault:
            sketch.text(frame, "Lost", theme.SMALL, Ink.STRESS, CENTER)
        # One of about the frame's shape fills it. Any other would lose its head or its ends.
        fills = 0.75 < self.picture.height / self.picture.width / _SHAPE < 1.25
        inside = frame.adjusted(1, 1, -1, -1)
        draw_picture(sketch, inside, self.picture.file, fills, _RADIUS - 1 if fills else 0)
        sketch.box(frame, line=Ink.SELECTION if mark.lit else Ink.LINE, radius=_RADIUS)
        if mark.lit:
            sketch.box(frame.adjusted(1, 1, -1, -1), line=Ink.SELECTION, radius=_RADIUS - 1)
        if mark.badge:
            disc = QRectF(frame.right() - parts.ICON - 2, 2, parts.ICON, parts.ICON)
            sketch.shape(
                shapes.circle(disc.adjusted(2, 2, -2, -2)), Ink.SELECTION if mark.lit else Ink.PANEL
            )
            ink = Ink.INK if mark.lit else Ink.TEXT
            parts.icon(sketch, disc.left(), disc.center().y(), mark.badge, ink)
        state = ", ".join(filter(None, (mark.word, fault)))
        name, whole = f"{self.verb} {self.title}", QRectF(0, 0, sketch.width, sketch.height)
        sketch.region(whole, name, self.click, self.menu, f"{name}\n{state}".strip(), state)
        self._draw_caption(sketch, QRectF(4, frame.bottom(), sketch.width - 4, _CAPTION))

    def _draw_caption(self, sketch: Sketch, line: QRectF) -> None:
        """A long name gives way to the mark's word."""
        roomy, ink = sketch.width >= _ROOM_FOR_WORDS, Ink.SELECTION if self.mark.lit else Ink.MUTED
        if self.menu and self.click and roomy:
            more = parts.icon(sketch, line.right() - parts.ICON + 3, line.center().y(), shapes.dots)
            sketch.region(more, f"{self.title} picture menu", menu=self.menu, tip="More")
            line.setRight(more.left() + 3)
        word = f"· {self.mark.word}" if self.mark.word and roomy else ""
        spare = theme.SMALL.width(word) + 4 if word else 0
        used = sketch.text(line.adjusted(0, 0, -spare, 0), self.title, theme.SMALL, ink)
        if word:
            sketch.text(line.adjusted(used + 4, 0, 0, 0), word, theme.SMALL, ink)


class TileGrid(CardView):
    """Follows the campaign while it is in sight."""

    def __init__(
        self, context: AnyContext, name: str, tiles: Callable[[], Sequence[Tile]], narrowest: int
    ) -> None:
        super().__init__(name, narrowest, GAP)
        self._tiles = tiles
        context.store.changed.connect(self.refresh)
        picture_cache().failed.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def set_narrowest(self, narrowest: int) -> None:
        if narrowest != self._narrowest:
            self._narrowest = narrowest
            self.scheduleDelayedItemsLayout()

    def refresh(self) -> None:
        if self.isVisible():
            fault = picture_cache().fault
            self.show_cards(
                [replace(each, fault=fault(each.picture.file)) for each in self._tiles()]
            )
            self.setEnabled(bool(self.cards.cards))  # when empty, it would be an unseen tab stop
