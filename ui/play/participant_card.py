"""The card of a character or a combatant, with gauges, conditions and actions."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.engine.public_view import PublicCombatant
from tracker.model.counter import Counter
from ui import theme
from ui.paint import parts, shapes
from ui.paint.parts import Chip
from ui.paint.sketch import RIGHT, Drawing, Sketch
from ui.play.chip_line import draw_chip_line
from ui.play.visibility_mark import seen_mark
from ui.theme import Ink
from ui.widgets.actions import Items

_PAD = 12
_GAUGE = 19
_USUAL_MARK = 80
_NAME = theme.Type(15, bold=True, serif=True)


class Gauge(Struct, frozen=True):
    counter: Counter
    coming: int
    """The value as the drafted action would leave it."""
    click: Callable[[], object] | None = None
    note: str = ""
    ink: Ink = Ink.SELECTION

    @property
    def most(self) -> int:
        return self.counter.most or 0


class CardContent(Struct, frozen=True):
    """What a game shows on a participant's card, or on their row of a card that copies share.

    A closed row shows only `vital`, `badge` and the conditions that are held. So a pool belongs in
    `gauges` or `extra`, and a power or a spell in `actions`: both show once the row is open.
    """

    facts: str
    gauges: tuple[Gauge, ...] = ()
    extra: Drawing | None = None
    """Whatever a gauge cannot show. It sets its own height."""
    badge: str = ""
    """Its state at a glance, such as `Dead`."""
    out: bool = False
    conditions: tuple[Chip, ...] = ()
    """Those that are `chosen` are held. The others are buttons, such as the one that adds one."""
    actions: tuple[Chip, ...] = ()
    """Left out while the card is folded."""
    vital: Drawing | None = None
    """How they are doing, on one line. Without it, the first gauge tells."""
    brief: str = ""
    """The few figures that head a shared card, such as `AC 9 · WC 17`."""


class Secrecy(Struct, frozen=True):
    seen: PublicCombatant | None
    true_name: str
    toggle: Callable[[], object]


class ParticipantCard(Struct, frozen=True):
    key: int
    title: str
    content: CardContent
    acting: bool = False
    targeted: bool = False
    click: Callable[[], object] | None = None
    menu: Callable[[], Items] | None = None
    secrecy: Secrecy | None = None
    fold: Callable[[int], None] | None = None
    folded: bool = False

    def draw(self, sketch: Sketch) -> None:
        self._draw_head(sketch)
        area = QRectF(_PAD, 31, sketch.width - 2 * _PAD, 0)
        area.translate(0, self._draw_facts(sketch, area) + 4)
        area.translate(0, self._draw_gauges(sketch, area))
        if self.content.extra:
            area.translate(0, sketch.embed(self.content.extra, area))
        # Conditions have exactly one line, so that gaining or losing them moves no card.
        line = QRectF(area.left(), area.top() + 3, area.width(), 21)
        draw_chip_line(sketch, line, self.content.conditions, f"More conditions of {self.title}")
        area.translate(0, line.height() + 7)
        if self.content.actions and not self.folded:
            area.translate(0, parts.chips(sketch, area, self.content.actions) + 5)
        fill = None if self._hidden else Ink.CARD
        sketch.close_card(area.top() + 4, self._edge, fill, dashed=self._hidden)

    @property
    def _hidden(self) -> bool:
        return bool(self.secrecy and self.secrecy.seen is None)

    @property
    def _edge(self) -> Ink:
        if self.acting:
            return Ink.SELECTION
        if self.targeted:
            return Ink.STRESS
        return Ink.FAINT if self._hidden else Ink.LINE

    @property
    def _pills(self) -> list[tuple[str, Ink]]:
        possible = (
            (self.content.badge, Ink.STRESS),
            ("Acting" if self.acting else "", Ink.SELECTION),
            ("Target" if self.targeted else "", Ink.STRESS),
        )
        return [(text, ink) for text, ink in possible if text]

    def _draw_head(self, sketch: Sketch) -> None:
        state = " · ".join([self.title, *(text for text, _ in self._pills)])
        sketch.region(QRectF(0, 0, sketch.width, 32), self.title, self.click, self.menu, state)
        left, more = _PAD, parts.icon(sketch, sketch.width - parts.ICON - 2, 17, shapes.dots)
        sketch.region(more, f"{self.title} menu", menu=self.menu, tip="All that you can do to them")
        if self.fold:
            self._draw_fold(sketch, partial(self.fold, self.key))
            left = parts.ICON
        right = more.left() - 2
        for text, ink in self._pills:
            right = parts.pill(sketch, right, 17, text, ink).left() - 4
        ink = Ink.FAINT if self.content.out else Ink.TEXT
        sketch.text(QRectF(left, 4, right - left, 26), self.title, _NAME, ink)

    def _draw_fold(self, sketch: Sketch, click: Callable[[], object]) -> None:
        if self.folded:
            shape, verb, hint = shapes.chevron_right, "Unfold", "Folded. Click to show it all."
        else:
            shape, verb, hint = shapes.chevron_down, "Fold", "Unfolded. Click to show less."
        sketch.region(parts.icon(sketch, 2, 17, shape), f"{verb} {self.title}", click, tip=hint)

    def _draw_facts(self, sketch: Sketch, area: QRectF) -> float:
        """Reserves a fixed width for the visibility mark, so that a wound never rewraps them."""
        line, facts = QRectF(area.left(), area.top(), area.width(), 17), self.content.facts
        room = area.width() - (_USUAL_MARK if self.secrecy else 0)
        lines = 1 if theme.SMALL.width(facts) <= room else 2
        if secrecy := self.secrecy:
            mark = line.adjusted(0, 0, 8, 0)
            line.setRight(
                seen_mark(sketch, mark, self.title, secrecy.seen, secrecy.true_name, secrecy.toggle)
            )
        sketch.region(line, f"Figures of {self.title}", tip=facts)
        sketch.paragraph(line, facts, theme.SMALL, Ink.MUTED, lines)
        return max(16, lines * theme.SMALL.line_height)

    def _draw_gauges(self, sketch: Sketch, area: QRectF) -> float:
        gauges = self.content.gauges
        if not gauges:
            return 0
        names = max(theme.SMALL.width(f"{each.counter.label} {each.note}") for each in gauges) + 8
        longest = (f"{figure} / {g.most}" for g in gauges for figure in (g.counter.value, g.most))
        figures = max(map(theme.STRONG.width, longest)) + 10
        for place, gauge in enumerate(gauges):
            line = QRectF(area.left(), area.top() + place * _GAUGE, area.width(), _GAUGE)
            used = sketch.text(line, gauge.counter.label, theme.SMALL)
            sketch.text(line.adjusted(used + 4, 0, 0, 0), gauge.note, theme.SMALL, Ink.MUTED)
            ink = Ink.STRESS if gauge.counter.value <= 0 else Ink.TEXT
            sketch.text(line, f"{gauge.counter.value} / {gauge.most}", theme.STRONG, ink, RIGHT)
            parts.gauge(
                sketch,
                line.adjusted(names, 6, -figures, -5),
                gauge.counter.value,
                gauge.coming,
                gauge.most,
                gauge.ink,
            )
            hint = f"{gauge.counter.label} {gauge.counter.value} of {gauge.most}. Click to set it."
            sketch.region(
                line.adjusted(-4, 0, 4, 0),
                f"{self.title} {gauge.counter.label}",
                gauge.click,
                tip=hint,
            )
        return len(gauges) * _GAUGE
