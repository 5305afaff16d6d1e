"""The card of anyone who fights with gauges and conditions, in the party or on the table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from tracker.core.public import Rival
from ui import theme
from ui.shell.table.seen_mark import seen_mark
from ui.theme import Ink
from ui.widgets import parts, shapes
from ui.widgets.actions import Items
from ui.widgets.parts import Chip
from ui.widgets.sketch import RIGHT, Drawing, Sketch

_PAD = 12
_GAUGE = 19
_NAME = theme.Type(15, bold=True, serif=True)


@dataclass(frozen=True)
class Gauge:
    name: str
    held: int
    most: int
    coming: int
    """As the action in hand would leave it."""
    click: Callable[[], object] | None = None
    note: str = ""
    ink: Ink = Ink.SELECTION


@dataclass(frozen=True)
class Face:
    """What a game shows of a fighter."""

    facts: str
    gauges: tuple[Gauge, ...] = ()
    extra: Drawing | None = None
    """Whatever a gauge cannot show. It sets its own height."""
    badge: str = ""
    """Its state at a glance, such as `Dead`."""
    out: bool = False
    conditions: tuple[Chip, ...] = ()
    actions: tuple[Chip, ...] = ()
    """Left out while the card is folded."""


@dataclass(frozen=True)
class Secrecy:
    seen: Rival | None
    true_name: str
    toggle: Callable[[], object]


@dataclass(frozen=True)
class FighterCard:
    key: int
    title: str
    face: Face
    acting: bool = False
    targeted: bool = False
    click: Callable[[], object] | None = None
    menu: Callable[[], Items] | None = None
    secrecy: Secrecy | None = None
    fold: Callable[[int], None] | None = None
    folded: bool = False

    def draw(self, sketch: Sketch) -> None:
        sketch.spot(QRectF(0, 0, sketch.width, 32), self.title, self.click, self.menu, self.title)
        self._draw_head(sketch)
        area = QRectF(_PAD, 31, sketch.width - 2 * _PAD, 0)
        line = QRectF(area.left(), area.top(), area.width(), 17)
        if secrecy := self.secrecy:
            mark = line.adjusted(0, 0, 8, 0)
            line.setRight(
                seen_mark(sketch, mark, self.title, secrecy.seen, secrecy.true_name, secrecy.toggle)
            )
        sketch.spot(line, f"{self.title} facts", tip=self.face.facts)
        area.translate(
            0, max(16, sketch.paragraph(line, self.face.facts, theme.SMALL, Ink.MUTED, 2)) + 4
        )
        area.translate(0, self._draw_gauges(sketch, area))
        if self.face.extra:
            area.translate(0, sketch.embed(self.face.extra, area))
        # A line is kept for conditions, so that gaining the first moves no card.
        strip = QRectF(area.left(), area.top() + 3, area.width(), 21)
        area.translate(0, max(21, parts.chips(sketch, strip, self.face.conditions)) + 7)
        if self.face.actions and not self.folded:
            area.translate(0, parts.chips(sketch, area, self.face.actions) + 5)
        hidden = bool(self.secrecy and self.secrecy.seen is None)
        edge = (
            Ink.SELECTION
            if self.acting
            else Ink.STRESS
            if self.targeted
            else Ink.FAINT
            if hidden
            else Ink.LINE
        )
        sketch.close_card(area.top() + 4, edge, None if hidden else Ink.CARD, dashed=hidden)

    def _draw_head(self, sketch: Sketch) -> None:
        left, more = _PAD, parts.icon(sketch, sketch.width - parts.ICON - 2, 17, shapes.dots)
        sketch.spot(more, f"{self.title} menu", menu=self.menu, tip="More")
        if self.fold:
            arrow = parts.icon(
                sketch, 2, 17, shapes.chevron_right if self.folded else shapes.chevron_down
            )
            verb = "Unfold" if self.folded else "Fold"
            sketch.spot(arrow, f"{verb} {self.title}", partial(self.fold, self.key), tip=verb)
            left = parts.ICON
        right = more.left() - 2
        role = "Acting" if self.acting else "Target" if self.targeted else ""
        for text, ink in (
            (self.face.badge, Ink.STRESS),
            (role, Ink.SELECTION if self.acting else Ink.STRESS),
        ):
            if text:
                right = parts.pill(sketch, right, 17, text, ink).left() - 4
        sketch.text(
            QRectF(left, 4, right - left, 26),
            self.title,
            _NAME,
            Ink.FAINT if self.face.out else Ink.TEXT,
        )

    def _draw_gauges(self, sketch: Sketch, area: QRectF) -> float:
        gauges = self.face.gauges
        if not gauges:
            return 0
        names = max(theme.SMALL.width(f"{each.name} {each.note}") for each in gauges) + 8
        figures = max(theme.STRONG.width(f"{each.most} / {each.most}") for each in gauges) + 10
        for place, gauge in enumerate(gauges):
            line = QRectF(area.left(), area.top() + place * _GAUGE, area.width(), _GAUGE)
            used = sketch.text(line, gauge.name, theme.SMALL)
            sketch.text(line.adjusted(used + 4, 0, 0, 0), gauge.note, theme.SMALL, Ink.MUTED)
            ink = Ink.STRESS if gauge.held <= 0 else Ink.TEXT
            sketch.text(line, f"{gauge.held} / {gauge.most}", theme.STRONG, ink, RIGHT)
            parts.gauge(
                sketch,
                line.adjusted(names, 6, -figures, -5),
                gauge.held,
                gauge.coming,
                gauge.most,
                gauge.ink,
            )
            hint = f"{gauge.name} {gauge.held} of {gauge.most}. Click to set it."
            sketch.spot(
                line.adjusted(-4, 0, 4, 0), f"{self.title} {gauge.name}", gauge.click, tip=hint
            )
        return len(gauges) * _GAUGE
