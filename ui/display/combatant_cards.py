"""The cards of adversaries: a tall one for a major adversary, and a low one for any other."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from tracker.engine.public_view import PublicCombatant
from ui.display.fitting import LEADING, Unit, next_line, splits_a_word, write
from ui.display.names import short_name, unbroken
from ui.display.parts import bar, close_card, pill, pill_width, pills, rounded
from ui.paint.pictures import draw_portrait, monogram, paint_picture
from ui.paint.sketch import RIGHT, Sketch
from ui.paint.strokes import Bounded
from ui.theme import Ink, Type

_FADED = 0.4
_SHADE = 0.92
_LETTER = Type(200, bold=True, serif=True)


class Group(Struct, frozen=True):
    """The combatants that share a card."""

    like: PublicCombatant
    numbers: str = ""
    marked: bool = False

    @property
    def label(self) -> str:
        return f"{self.like.name} {self.numbers}".rstrip()


def low_cards(groups: Sequence[Group], width: float, unit: Unit, side: float) -> list[Sketch]:
    """Their contents, with the names all of one size. `side` is the portraits', in units."""
    margin = unit(min(0.55, side / 8))
    area = QRectF(unit(side + 0.55) + margin, 0, width - unit(side + 1.1) - margin, 0)
    styles = [
        unit.type(max(1, min(side, 5.6) / 3 * share), serif=True)
        for share in (0.95, 0.85, 0.75, 0.68)
    ]
    whole = (s for s in styles if all(s.width(each.label) <= area.width() for each in groups))
    style = next(whole, styles[-1])
    return [_low_card(each, width, QRectF(area), style, unit, side, margin) for each in groups]


def _low_card(
    group: Group, width: float, area: QRectF, style: Type, unit: Unit, side: float, margin: float
) -> Sketch:
    combatant, words = group.like, Sketch(width)
    room = 1.6 * area.width() - style.width(group.numbers)
    name = short_name(combatant.name, style, room, adversary=True)
    numbers = (
        unbroken(group.numbers) if style.width(group.numbers) < area.width() else group.numbers
    )
    label, ink = f"{name} {numbers}", Ink.MUTED if combatant.out else Ink.TEXT
    words.elided = splits_a_word(label, style, area.width()) and side > 3
    write(words, area, label, style, ink)
    _draw_state(words, area, combatant, unit.enlarged(max(1, min(1.15, side / 4))))
    sketch = Sketch(width, max(unit(side) + 2 * margin, area.top() + unit(0.5)))
    face = QRectF(margin, (sketch.height - unit(side)) / 2, unit(side), unit(side))
    draw_portrait(sketch, face, combatant.portrait, combatant.name, _FADED if combatant.out else 1)
    sketch.place(words, QPointF(0, (sketch.height - area.top()) / 2))
    return sketch


def line_card(group: Group, width: float, unit: Unit) -> Sketch:
    """All on one line, for a crowd."""
    combatant, sketch = group.like, Sketch(width, unit(1.9))
    face = QRectF(unit(0.25), unit(0.2), unit(1.5), unit(1.5))
    draw_portrait(sketch, face, combatant.portrait, combatant.name, _FADED if combatant.out else 1)
    line = QRectF(face.right() + unit(0.4), 0, width - face.right() - unit(0.9), sketch.height)
    if combatant.harm is None:
        used = sketch.text(line, combatant.state, unit.type(), _ink(combatant), RIGHT)
    else:
        used = line.width() / 4
        bar(sketch, line.adjusted(line.width() - used, 0, 0, 0), combatant.harm, Ink.STRESS, unit)
    line.setRight(line.right() - used - unit(0.4))
    style = unit.type(serif=True)
    room = line.width() - style.width(f" {group.numbers}")
    name = short_name(combatant.name, style, room, adversary=True)
    sketch.elided = line.width() < min(style.width(group.label), unit(6))
    sketch.text(line, f"{name} {group.numbers}", style, Ink.MUTED if combatant.out else Ink.TEXT)
    return sketch


def tall_card(group: Group, width: float, height: float, unit: Unit) -> Sketch:
    """The portrait fills it, and fades to dark under the words."""
    combatant, words = group.like, Sketch(width)
    area = QRectF(unit(0.75), 0, width - unit(1.5), 0)
    styles = [unit.type(size, serif=True) for size in (1.7, 1.45, 1.25)]
    whole = (each for each in styles if each.width(group.label) <= area.width())
    if style := next(whole, None):
        write(words, area, group.label, style)
    elif splits_a_word(group.label, styles[-1], area.width()) or len(group.label) > 40:
        name = short_name(group.label, styles[-1], area.width(), adversary=True)
        write(words, area, name, styles[-1])
    else:
        write(words, area, group.label, styles[-1], most_lines=2)
    if combatant.out:
        write(words, area, combatant.state, unit.type(1.45, serif=True), Ink.SELECTION)
    else:
        _draw_state(words, area, combatant, unit)
    sketch, top = Sketch(width), height - area.top() - unit(0.6)
    sketch.strokes.append(_Likeness(QRectF(0, 0, width, height), combatant, top, unit))
    sketch.place(words, QPointF(0, top))
    close_card(sketch, height, unit, group.marked)
    sketch.elided |= top < height / 3  # so that a layout with more room for it is preferred
    return sketch


def _draw_state(sketch: Sketch, area: QRectF, combatant: PublicCombatant, unit: Unit) -> None:
    """Its harm with as many tags as fit beside that, then the other tags, then what is known."""
    tags = list(combatant.tags)
    if combatant.harm is not None:
        line = next_line(area, unit(LEADING))
        bar(
            sketch,
            line.adjusted(0, 0, min(0, unit(12) - line.width()), 0),
            combatant.harm,
            Ink.STRESS,
            unit,
        )
    elif " · " in combatant.state:
        write(sketch, area, combatant.state, unit.type(), _ink(combatant))
    elif combatant.state:
        line = next_line(area, unit(1.45 if tags else LEADING))
        used = sketch.text(line, combatant.state, unit.type(), _ink(combatant))
        line.setLeft(line.left() + used + unit(0.5))
        while tags and pill_width(tags[0], unit) <= line.width():
            used = pill(sketch, line.left(), line.center().y(), tags.pop(0), unit, line.width())
            line.setLeft(line.left() + used + unit(0.3))
    pills(sketch, area, tags, unit)
    write(sketch, area, " · ".join(combatant.details), unit.type(), Ink.MUTED)


def _ink(combatant: PublicCombatant) -> Ink:
    return Ink.STRESS if combatant.alarming else Ink.MUTED if combatant.out else Ink.TEXT


class _Likeness(Bounded, frozen=True):
    rect: QRectF
    combatant: PublicCombatant
    words_top: float
    unit: Unit

    @property
    def bounds(self) -> QRectF:
        return self.rect

    def paint(self, painter: QPainter) -> None:
        rect, portrait, radius = self.rect, self.combatant.portrait, self.unit(0.7)
        outline = rounded(rect, radius)
        above = QRectF(0, 0, rect.width(), max(0, self.words_top))
        glow = QRadialGradient(above.center(), rect.width() * 0.8)
        glow.setColorAt(0, Ink.FEAR.color(0.4))
        glow.setColorAt(1, Ink.FEAR.color(0.03))
        painter.fillPath(outline, glow)
        painter.save()
        painter.setOpacity(painter.opacity() * (_FADED if self.combatant.out else 1))
        area, cover = (above, False) if portrait and portrait.is_whole else (rect, True)
        part = portrait if cover else None
        file = portrait.file if portrait else ""
        if not (file and paint_picture(painter, area, file, cover, radius, part, lit=not cover)):
            _paint_monogram(painter, above, self.combatant.name)
        painter.restore()
        shade = QLinearGradient(0, self.words_top - self.unit(3.5), 0, self.words_top)
        for step in range(5):
            near = step / 4
            shade.setColorAt(near, Ink.INK.color(_SHADE * near * near * (3 - 2 * near)))
        painter.fillPath(outline, shade)


def _paint_monogram(painter: QPainter, area: QRectF, name: str) -> None:
    """A large initial in a ring, like a seal."""
    radius, letter = min(area.width(), area.height()) * 0.34, _outline_of(monogram(name))
    painter.translate(area.center())
    painter.setPen(QPen(Ink.FEAR.color(0.8), radius / 30))
    painter.setBrush(Ink.INK.color(0.55))
    painter.drawEllipse(QPointF(), radius, radius)
    painter.scale(radius * 1.3 / _LETTER.pixels, radius * 1.3 / _LETTER.pixels)
    painter.translate(-letter.boundingRect().center())
    painter.fillPath(letter, Ink.TEXT.color())


@lru_cache(maxsize=32)
def _outline_of(letter: str) -> QPainterPath:
    """Kept, since Qt draws very large text a little differently from one time to the next."""
    outline = QPainterPath()
    outline.addText(0, 0, _LETTER.font, letter)
    return outline
