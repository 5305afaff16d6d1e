"""A card with room to read: a name, sections of text, and a row of buttons."""

from collections.abc import Callable, Hashable

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.model.creature import Creature
from ui import theme
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.pictures import draw_own_portrait
from ui.paint.sketch import Sketch
from ui.theme import Ink

_PAD = 16
_FACE = 52


class Passage(Struct, frozen=True):
    lead: str = ""
    text: str = ""
    alarm: str = ""
    marks: tuple[tuple[str, bool], ...] = ()
    """The boxes that it gets on paper: each one's name, and whether it is marked."""


class Profile(Struct, frozen=True):
    subtitle: str
    sections: tuple[tuple[str, tuple[Passage, ...]], ...]


class ProfileCard(Struct, frozen=True):
    key: Hashable
    title: str
    profile: Profile
    chips: tuple[Chip, ...] = ()
    badge: str = ""
    """Marks one who is not in play."""
    portrayed: Creature | None = None
    choose_portrait: Callable[[], object] | None = None

    def draw(self, sketch: Sketch) -> None:
        area = QRectF(_PAD, 12, sketch.width - 2 * _PAD, 0)

        def write(text: str, style: theme.Type, ink: Ink, most_lines: int = 12) -> None:
            area.translate(0, sketch.paragraph(area, text, style, ink, most_lines))

        right = (
            parts.pill(sketch, area.right(), 26, self.badge).left() if self.badge else area.right()
        )
        face = QRectF(_PAD - 2, 12, _FACE, _FACE) if self.portrayed else QRectF()
        if self.portrayed:
            draw_own_portrait(sketch, face, self.portrayed, faded=bool(self.badge))
            hint = "Click to choose a portrait, or drop a picture on this card."
            sketch.region(face, f"Portrait of {self.title}", self.choose_portrait, tip=hint)
            area.setLeft(face.right() + 12)
        name = QRectF(area.left(), 12, right - area.left() - 4, 28)
        sketch.text(name, self.title, theme.TITLE, Ink.MUTED if self.badge else Ink.TEXT)
        sketch.region(name, self.title, tip=self.title)
        area.translate(0, 29)
        write(self.profile.subtitle, theme.BODY, Ink.MUTED, 3)
        area.setRect(_PAD, max(area.top(), face.bottom()), sketch.width - 2 * _PAD, 0)
        if self.chips:
            area.translate(0, parts.chips(sketch, area.translated(0, 8), self.chips) + 10)
        for heading, passages in self.profile.sections:
            if passages:
                area.translate(0, 10)
                write(heading.upper(), theme.CAPTION, Ink.MUTED)
            for passage in passages:
                area.translate(0, 5)
                write(passage.lead, theme.STRONG, Ink.TEXT)
                write(passage.alarm, theme.SMALL, Ink.STRESS)
                write(passage.text, theme.SMALL, Ink.MUTED)
        sketch.close_card(
            area.top() + 14, fill=None if self.badge else Ink.CARD, dashed=bool(self.badge)
        )
