"""A map in a list or on a form: a small picture of it, its name and a few facts."""

from collections.abc import Callable, Hashable, Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tracker.model.map import BattleMap
from ui import theme
from ui.map.painting import paint_ground
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.pictures import draw_picture
from ui.paint.sketch import Sketch
from ui.theme import Ink

_NAME = theme.Type(14, bold=True, serif=True)
_THUMBNAIL = QRectF(7, 7, 88, 56)
_NARROWEST_WORDS = 130


class MapCard(Struct, frozen=True):
    map: BattleMap
    click: Callable[[], object]
    chips: Sequence[Chip]
    remark: str = ""

    @property
    def key(self) -> Hashable:
        return self.map.id

    @property
    def title(self) -> str:
        return self.map.name or "Grid"

    def draw(self, sketch: Sketch) -> None:
        if self.map.picture:
            draw_picture(sketch, _THUMBNAIL, self.map.picture.file, cover=True, radius=5)
        else:
            sketch.strokes.append(self)
        buttons, left = sum(each.width + 5 for each in self.chips), _THUMBNAIL.right() + 10
        room = sketch.width - left - 8
        below = room - buttons < _NARROWEST_WORDS
        words = QRectF(left, 7, room if below else room - buttons, 20)
        sketch.text(words, self.title, _NAME)
        facts = f"{_facts(self.map)}\n{self.remark}"
        bottom = 28 + sketch.paragraph(words.translated(0, 21), facts, theme.SMALL, Ink.MUTED, 4)
        bottom = max(bottom, _THUMBNAIL.bottom()) + 7
        height = bottom + (parts.CHIP_HEIGHT + 7) * below
        sketch.region(QRectF(0, 0, sketch.width, height), self.title, self.click, tip=self.title)
        top = bottom if below else (height - parts.CHIP_HEIGHT) / 2
        parts.chips(sketch, QRectF(sketch.width - 4 - buttons, top, buttons, 0), self.chips)
        sketch.close_card(height)

    def paint(self, painter: QPainter) -> None:
        """A grid with no picture."""
        columns, rows = self.map.size
        side = min(_THUMBNAIL.width() / columns, _THUMBNAIL.height() / rows)
        painter.save()
        painter.translate(_THUMBNAIL.center())
        painter.translate(-side * columns / 2, -side * rows / 2)
        paint_ground(self.map.ground.rows, side, painter)
        painter.restore()


def _facts(battle_map: BattleMap) -> str:
    fog, whole = battle_map.fog.cells, battle_map.whole.cells
    share = min(max(1 - fog / whole, 0.01), 0.99)
    state = "no fog" if not fog else "wholly covered" if fog == whole else f"{share:.0%} uncovered"
    return "{}×{} squares, {}".format(*battle_map.size, state)
