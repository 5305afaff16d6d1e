"""Four gauges in two rows, which keeps cards short enough to share the page with a map."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF

from ui import theme
from ui.paint import parts
from ui.paint.sketch import RIGHT, Sketch
from ui.play.participant_card import Gauge
from ui.theme import Ink

_ROW = 25
_GAP = 12
_FIGURES = theme.Type(12, bold=True)


class GaugePairs(Struct, frozen=True):
    owner: str
    gauges: Sequence[Gauge]

    def draw(self, sketch: Sketch) -> None:
        width = (sketch.width - _GAP) / 2
        for place, gauge in enumerate(self.gauges):
            down, across = divmod(place, 2)
            line = QRectF(across * (width + _GAP), down * _ROW - 1, width, 16)
            ink = Ink.STRESS if gauge.counter.value <= 0 else Ink.TEXT
            figures = sketch.text(line, f"{gauge.counter.value}/{gauge.most}", _FIGURES, ink, RIGHT)
            words = line.adjusted(0, 0, -figures - 2, 0)
            name = sketch.text(words, gauge.counter.label, theme.SMALL)
            sketch.text(words.adjusted(name + 4, 0, 0, 0), gauge.note, theme.SMALL, Ink.MUTED)
            bar = QRectF(line.left(), line.bottom(), width, 6)
            parts.gauge(sketch, bar, gauge.counter.value, gauge.coming, gauge.most, gauge.ink)
            hint = (
                f"{gauge.counter.label} {gauge.counter.value} of {gauge.most}, rolling "
                f"{gauge.note}."
            )
            hint += " Click to set it." if gauge.click else ""
            area = line.adjusted(-3, 0, 3, _ROW - 16)
            sketch.region(area, f"{self.owner} {gauge.counter.label}", gauge.click, tip=hint)
            sketch.height = (down + 1) * _ROW
