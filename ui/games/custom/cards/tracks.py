"""Draws what a bar cannot show: rows of boxes and tokens, bare numbers, and slots."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.games.custom.model.creature import Meter
from tracker.games.custom.model.ruleset.sheet import Look
from ui import theme
from ui.paint import parts, shapes
from ui.paint.sketch import RIGHT, Sketch
from ui.paint.strokes import Hatching
from ui.theme import Ink

_LINE = 19
_MARK = 12


class Track(Struct, frozen=True):
    meter: Meter
    look: Look
    coming: int
    setting: Callable[[int], object] | None = None
    asking: Callable[[], object] | None = None


class SlotLine(Struct, frozen=True):
    label: str
    places: tuple[tuple[str, Callable[[], object] | None], ...]
    """What is written in each place, and what a click does."""


class Tracks(Struct, frozen=True):
    owner: str
    tracks: tuple[Track, ...]
    slots: tuple[SlotLine, ...]

    def draw(self, sketch: Sketch) -> None:
        labels = [*(each.meter.label for each in self.tracks), *(each.label for each in self.slots)]
        names = min(max(map(theme.SMALL.width, labels)) + 10, sketch.width * 0.45)
        rows: list[Track | SlotLine] = [*self.tracks, *self.slots]
        for place, (label, row) in enumerate(zip(labels, rows, strict=True)):
            sketch.text(QRectF(0, place * _LINE, names - 4, _LINE), label, theme.SMALL, Ink.MUTED)
            rest = QRectF(names, place * _LINE, sketch.width - names, _LINE)
            if isinstance(row, Track):
                draw_track(sketch, rest, row, self.owner)
            else:
                self._draw_slot(sketch, rest, row)
        sketch.height = len(labels) * _LINE

    def _draw_slot(self, sketch: Sketch, line: QRectF, slot: SlotLine) -> None:
        pitch = (line.width() + 4) / len(slot.places)
        for place, (text, click) in enumerate(slot.places):
            box = QRectF(line.left() + place * pitch, line.top() + 1, pitch - 4, _LINE - 2)
            if text:
                parts.highlight(sketch, box, Ink.STRESS)
            else:
                sketch.box(box, line=Ink.EDGE)
            sketch.text(box.adjusted(6, 0, -4, 0), text, theme.SMALL)
            name = f"{self.owner} {slot.label} {place + 1}"
            sketch.region(
                box, name, click, tip=f"{slot.label}: {text or 'free'}. Click to write in it."
            )


def draw_track(sketch: Sketch, line: QRectF, track: Track, owner: str, ink: Ink = Ink.HOPE) -> None:
    """The figure is at the right, and the marks take the rest."""
    meter = track.meter
    shown = meter.reading.replace("/", " / ")
    state = f"{meter.label} {meter.reading.replace('/', ' of ')}. Click to set it."
    room = line.width() - theme.STRONG.width(f"{meter.most} / {meter.most}") - 6
    marks = (meter.most or 0) if meter.countable else 0
    figure = line.adjusted(room if marks else 0, 0, 0, 0)
    sketch.text(figure, shown, theme.STRONG, align=RIGHT)
    sketch.region(figure, f"{owner} {meter.label}".strip(), track.asking, tip=state)
    for count in range(1, marks + 1):
        pitch = min(_MARK + 5, room / marks)
        size = min(_MARK, pitch - 2)
        cell = QRectF(line.left() + (count - 1) * pitch, line.center().y() - size / 2, size, size)
        held = count <= meter.value
        if track.look is Look.BOXES:
            sketch.box(
                cell, Ink.STRESS if held else None, Ink.STRESS if held else Ink.EDGE, radius=2
            )
        else:
            shape = (shapes.diamond if ink is Ink.FEAR else shapes.circle)(cell)
            sketch.shape(shape, ink if held else None, line=ink if held else Ink.EDGE)
        if held != (count <= track.coming):
            sketch.strokes.append(Hatching(cell))
        if track.setting:  # a click fills up to here, or empties this one if it is the last
            click = partial(track.setting, count - 1 if count == meter.value else count)
            area = QRectF(cell.left() - 1, line.top(), pitch, line.height())
            sketch.region(area, f"{owner} {meter.label} {count}".strip(), click, tip=state)
