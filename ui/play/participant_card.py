"""The card of one participant, with their portrait, gauges, conditions and actions."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.engine.public_view import PublicCombatant
from tracker.model.creature import Creature
from ui import theme
from ui.paint import parts, shapes
from ui.paint.parts import Chip
from ui.paint.pictures import draw_own_portrait
from ui.paint.short_labels import calling_name, with_numbers_attached
from ui.paint.sketch import Sketch
from ui.play.card_content import CardContent
from ui.play.chip_line import draw_chip_line, draw_pills, pills_width
from ui.play.gauges import draw_gauges
from ui.play.visibility_mark import seen_mark
from ui.theme import Ink
from ui.widgets.actions import Items

PAD = 10
NAME = theme.Type(15, bold=True, serif=True)
_HEAD = 36
_PORTRAIT = 26
_MARK = 16
_AFTER_NAME = 4
USUAL_MARK = 80
"""The width of the mark that says what the players see."""


class Secrecy(Struct, frozen=True):
    seen: PublicCombatant | None
    true_name: str
    toggle: Callable[[], object]
    fogged: bool = False
    """Only the fog keeps it from the players."""


class ParticipantCard(Struct, frozen=True):
    """A `FoeCard` draws its rows from these too."""

    key: int
    title: str
    content: CardContent
    creature: Creature | None = None
    """Whose portrait it shows."""
    acting: bool = False
    targeted: bool = False
    click: Callable[[], object] | None = None
    menu: Callable[[], Items] | None = None
    secrecy: Secrecy | None = None
    fold: Callable[[int], None] | None = None
    folded: bool = False

    @property
    def unseen(self) -> bool:
        return bool(self.secrecy and self.secrecy.seen is None)

    @property
    def role(self) -> tuple[str, Ink] | None:
        """Their part in the action that is being played."""
        if self.acting:
            return "Acting", Ink.SELECTION
        return ("Target", Ink.STRESS) if self.targeted else None

    @property
    def state(self) -> str:
        roles = "Acting" * self.acting, "Target" * self.targeted
        return " · ".join(filter(None, (self.title, self.content.badge, *roles)))

    @property
    def pills(self) -> list[Chip]:
        """The badge and the conditions that are held, or else what is owed, which says more."""
        if self.content.owed:
            return [*self.content.owed]
        return [*self._badge, *self.content.held]

    def draw(self, sketch: Sketch) -> None:
        self._draw_head(sketch)
        area = QRectF(PAD, _HEAD, sketch.width - 2 * PAD, 0)
        if not self.folded:
            area.translate(0, self.draw_facts(sketch, area) + 3)
        area.translate(0, draw_gauges(sketch, area, self.content.gauges, self.title))
        if self.content.extra:
            area.translate(0, sketch.embed(self.content.extra, area))
        if not self.folded:
            # Conditions have exactly one line, so that gaining or losing them moves no card.
            line = QRectF(area.left(), area.top() + 3, area.width(), 21)
            draw_chip_line(sketch, line, self.content.conditions, self._more_conditions)
            area.translate(0, line.height() + 7)
        if self.content.actions and not self.folded:
            chips = QRectF(area.left(), area.top(), area.width(), 24)
            area.translate(0, parts.chips(sketch, chips, self.content.actions) + 4)
        edge = self.role[1] if self.role else Ink.FAINT if self.unseen else Ink.LINE
        sketch.close_card(area.top() + 5, edge, None if self.unseen else Ink.CARD, self.unseen)

    def draw_portrait(self, sketch: Sketch, rect: QRectF) -> None:
        if self.creature:
            draw_own_portrait(sketch, rect, self.creature, faded=self.content.out)

    def draw_name(
        self, sketch: Sketch, line: QRectF, names: list[str], style: theme.Type, pills: list[Chip]
    ) -> None:
        """The first of `names` that fits, and the role, with pills at the right."""
        marked = _MARK * bool(self.role)
        room = line.width() - marked - pills_width(pills) - _AFTER_NAME
        name = next((each for each in names if style.width(each) <= room), names[-1])
        least = min(pills_width(pills), max(32, line.width() / 3))
        ink = Ink.FAINT if self.content.out else Ink.TEXT
        used = sketch.text(line.adjusted(0, 0, -marked - least, 0), name, style, ink)
        rest = line.adjusted(used + _AFTER_NAME, 0, 0, 0)
        if self.role:
            rest.setLeft(self._draw_role(sketch, rest, pills_width(pills), *self.role))
        draw_pills(sketch, rest, pills, self._more_conditions)

    def draw_facts(self, sketch: Sketch, area: QRectF) -> float:
        """Reserves a fixed width for the visibility mark, so that a wound never rewraps them."""
        line, facts = QRectF(area.left(), area.top(), area.width(), 17), self.content.facts
        room = area.width() - (USUAL_MARK if self.secrecy else 0)
        lines = 1 if theme.SMALL.width(facts) <= room else 2
        if self.secrecy:
            line.setRight(self.draw_seen(sketch, line.adjusted(0, 0, 6, 0)))
        sketch.region(line, f"Figures of {self.title}", tip=facts)
        sketch.paragraph(line, with_numbers_attached(facts), theme.SMALL, Ink.MUTED, lines)
        return max(16, lines * theme.SMALL.line_height)

    def draw_seen(self, sketch: Sketch, line: QRectF, worded: bool = True) -> float:
        """What the players see of them, at the right of `line`. Returns its left edge."""
        if not (of := self.secrecy):
            return line.right()
        return seen_mark(
            sketch, line, self.title, of.seen, of.true_name, of.toggle, of.fogged, worded
        )

    def draw_menu(self, sketch: Sketch, left: float, middle: float) -> None:
        more = parts.icon(sketch, left, middle, shapes.dots)
        sketch.region(more, f"{self.title} menu", menu=self.menu, tip="All that you can do to them")

    @property
    def _badge(self) -> list[Chip]:
        badge = self.content.badge
        return [Chip(badge, self.click, name=f"State of {self.title}", tip=badge)] if badge else []

    @property
    def _more_conditions(self) -> str:
        return f"More conditions of {self.title}"

    def _draw_role(self, sketch: Sketch, line: QRectF, taken: float, word: str, ink: Ink) -> float:
        """The word if there is room for it, or else its sign. Returns the right edge."""
        middle, width = line.center().y(), parts.pill_width(word)
        if width + taken + 4 <= line.width():
            return parts.pill(sketch, line.left() + width + 2, middle, word, ink).right()
        sign = QRectF(line.left(), middle - 5.5, 11, 11)
        if self.acting:
            sketch.shape(shapes.pointer(sign), ink)
        else:
            sketch.shape(shapes.crosshair(sign), line=ink, thickness=1.3)
        return sign.right() + 1

    def _draw_head(self, sketch: Sketch) -> None:
        middle, right = _HEAD / 2 + 1, sketch.width - 2
        head = QRectF(0, 0, sketch.width, _HEAD)
        sketch.region(head, self.title, self.click, self.menu, self.state)
        if self.menu:
            self.draw_menu(sketch, right := right - parts.ICON, middle)
        if self.fold:
            right -= parts.ICON - 4
            self._draw_fold(sketch, right, middle, partial(self.fold, self.key))
        self.draw_portrait(sketch, QRectF(PAD, middle - _PORTRAIT / 2, _PORTRAIT, _PORTRAIT))
        left = PAD + (_PORTRAIT + 7) * bool(self.creature)
        line = QRectF(left, middle - 13, right - left - 8 * (not self.menu), 26)
        pills = self.pills if self.folded else self._badge
        names = [self.title, calling_name(self.title)] if self.fold else [self.title]
        self.draw_name(sketch, line, names, NAME, pills)

    def _draw_fold(
        self, sketch: Sketch, left: float, middle: float, click: Callable[[], object]
    ) -> None:
        if self.folded:
            shape, verb, hint = shapes.chevron_right, "Unfold", "Folded. Click to show it all."
        else:
            shape, verb, hint = shapes.chevron_down, "Fold", "Unfolded. Click to show less."
        icon = parts.icon(sketch, left, middle, shape).adjusted(0, 0, -4, 0)
        sketch.region(icon, f"{verb} {self.title}", click, tip=hint)
