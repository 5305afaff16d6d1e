"""Draws what to roll, or what has just happened."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from tracker.engine.public_view import Announcement, PublicView
from tracker.model.picture import Portrait
from ui.display.dice import draw_thrown, draw_wanted
from ui.display.fitting import LEADING, Unit, first_fitting, next_line, splits_a_word, write
from ui.display.names import short_name
from ui.display.parts import close_card
from ui.paint.pictures import draw_portrait
from ui.paint.sketch import CENTER, Sketch
from ui.paint.strokes import Figure
from ui.theme import TONES, Ink, Type

_SIZES = (1.15, 1.0, 0.92, 0.82, 0.7, 0.58, 0.46, 0.3)
_MOST_EVENTS = 6
_NARROW = 17
"""In units. The column beside a map is narrower."""
_BEFORE_A_NUMBER = re.compile(r" (?=\d+’s)")
"""`Cinder Imp 1’s turn` is not broken there."""


class ActorFace(NamedTuple):
    portrait: Portrait | None
    name: str
    """For the monogram."""
    party: tuple[str, ...] = ()
    """If it is a character's, the names of them all."""


def what_to_announce(view: PublicView) -> Announcement | None:
    """With nothing to report, it says whose turn it is, or that someone is to be picked."""
    if view.announcement or not view.turns:
        return view.announcement
    if acting := view.turns.acting:
        return Announcement(headline=f"{acting}’s turn", actor=acting)
    return Announcement(headline="Who goes next?") if view.turns.choices else None


def involved(view: PublicView) -> frozenset[str]:
    """The labels of those whose cards are marked."""
    told = what_to_announce(view)
    return frozenset((told.actor, *told.targets)) if told else frozenset()


def face_of(view: PublicView, label: str) -> ActorFace | None:
    party = tuple(each.name for each in view.party)
    faces = (
        *(ActorFace(each.portrait, each.name, party) for each in view.party if each.name == label),
        *(ActorFace(each.portrait, each.name) for each in view.combatants if each.label == label),
    )
    return faces[0] if faces else None


@lru_cache(maxsize=2)  # most actions change only one part of the screen
def announcement(
    told: Announcement, face: ActorFace | None, width: float, height: float, units: Sequence[Unit]
) -> Sketch:
    """A card. Where there is room, it is no wider than what is on it."""
    unit, narrow = units[-1], width < units[-1](_NARROW)
    margin = QPointF(unit(0.4), unit(0.4)) if narrow else QPointF(unit(1.4), unit(0.7))
    inside = width - 2 * margin.x()
    if face and face.party:
        told = _on_first_name_terms(told, face.party, inside, unit, narrow)
    layouts = _layouts(
        told, None if narrow and (told.caption or told.wanted) else face, inside, units
    )
    words = first_fitting(layouts, height - 2 * margin.y())
    card = Sketch(min(width, max(_width_used(words) + 2 * margin.x(), unit(_NARROW + 3))))
    tall = words.height + 2 * margin.y()
    # A card that nearly fills its room does so, to line up with its neighbours.
    card.width = width if width - card.width < unit(6) else card.width
    tall = height if 0 < height - tall < unit(3) else tall
    card.place(words, QPointF(card.width - words.width, tall - words.height) / 2)
    close_card(card, tall, unit, marked=bool(told.wanted), clear=not narrow)
    return card


def _on_first_name_terms(
    told: Announcement, party: Sequence[str], width: float, unit: Unit, narrow: bool
) -> Announcement:
    """Shortens a character's name at the head of the headline, where that saves it a line."""
    if not told.headline.startswith(told.actor):
        return told
    style, rest = unit.type(1.6 if narrow else 2.2, serif=True), told.headline[len(told.actor) :]
    room = width - (0 if narrow else unit(4)) - style.width(rest)
    with_initial = min(style.width(f"{told.actor.partition(' ')[0]} W."), width)
    name = short_name(told.actor, style, max(room, with_initial), party)
    return replace(told, headline=name + rest)


def _width_used(sketch: Sketch) -> float:
    """All is centred, and nothing lies further right than a text or a die."""
    rights = (
        *(each.covered.right() for each in sketch.texts),
        *(each.path.boundingRect().right() for each in sketch.strokes if isinstance(each, Figure)),
    )
    return 2 * max(rights, default=0) - sketch.width


def _layouts(
    told: Announcement, face: ActorFace | None, width: float, units: Sequence[Unit]
) -> Iterator[Sketch]:
    told = replace(told, events=told.events[:_MOST_EVENTS])
    if told.wanted or (face is None and told.actor in (each.label for each in told.dice)):
        told = replace(told, caption=told.caption.removeprefix(f"{told.actor} · "))
    for unit in units:
        yield from (_layout(told, face, width, unit, size) for size in _SIZES)
    # What is given up, in turn, where even the smallest text does not fit.
    for shorter in (
        told := replace(told, caption=told.caption.replace("\n", " "), events=told.events[:3]),
        told := replace(told, caption="", events=told.events[:2]),
        told := replace(told, events=told.events[:1], footnote=told.footnote.partition("\n")[0]),
        replace(told, footnote="", events=(), wanted=told.wanted[:3]),
    ):
        yield _layout(shorter, None, width, units[-1], _SIZES[-1])


def _layout(
    told: Announcement, face: ActorFace | None, width: float, unit: Unit, size: float
) -> Sketch:
    sketch, area = Sketch(width), QRectF(0, 0, width, 0)

    def leave(gap: float) -> None:
        area.translate(0, unit(gap * size) if area.top() else 0)

    def add(text: str, times: float, ink: Ink = Ink.TEXT) -> None:
        write(sketch, area, text, unit.type(max(1, times * size)), ink, 5, CENTER)

    if told.wanted:
        _draw_headline(sketch, area, told, unit, 2.2 * size, face)
        leave(0.5)
        draw_wanted(sketch, area, told.wanted, unit, size)
        leave(0.5)
        add(told.caption, 1.2, Ink.MUTED)
    else:
        if told.caption:
            _draw_caption(sketch, area, told.caption, face, unit, size)
        elif face and size > _SIZES[-1]:
            side = min(unit(6.5 * size), width / 3)
            line = next_line(area, side)
            place = QRectF(line.center().x() - side / 2, 0, side, side)
            draw_portrait(sketch, place, face.portrait, face.name)
        leave(0.5 if told.dice else 0)
        draw_thrown(sketch, area, told.dice, unit, size)
        leave(0.25)
        _draw_headline(sketch, area, told, unit, (2.8 if told.caption else 2.2) * size)
    add(told.footnote, 1.35)
    leave(0.3 if told.events else 0)
    for event in told.events:
        add(event, 1.3)
    sketch.height = area.top()
    return sketch


def _draw_caption(
    sketch: Sketch, area: QRectF, caption: str, face: ActorFace | None, unit: Unit, size: float
) -> None:
    style, lines = unit.type(max(1, 1.15 * size)), caption.splitlines()
    inks = [Ink.TEXT, *[Ink.MUTED] * len(lines)]
    ours = face if face and caption.startswith(face.name) else None
    beside = (
        _beside_face(sketch, area, lines, each, inks, ours, each.pixels * 2.4)
        for each in (style, unit.type())
        if ours
    )
    if not any(beside):
        for line, ink in zip(lines, inks, strict=False):
            write(sketch, area, line, style, ink, 4, CENTER)


def _draw_headline(
    sketch: Sketch,
    area: QRectF,
    told: Announcement,
    unit: Unit,
    size: float,
    face: ActorFace | None = None,
) -> None:
    """On one line if a little less size will do it."""
    styles = [unit.type(max(1.15, size * share), serif=True) for share in (1, 0.88, 0.76)]
    text = _BEFORE_A_NUMBER.sub("\N{NO-BREAK SPACE}", told.headline)
    ink, side = TONES[told.tone], styles[0].pixels * 1.35 if face else 0
    if face and any(_beside_face(sketch, area, [text], each, [ink], face, side) for each in styles):
        return
    style = next((each for each in styles if each.width(text) <= area.width()), styles[-1])
    sketch.elided |= splits_a_word(text, style, area.width())
    write(sketch, area, text, style, ink, 2 if size > 1.7 else 4, CENTER)


def _beside_face(
    sketch: Sketch,
    area: QRectF,
    lines: Sequence[str],
    style: Type,
    inks: Sequence[Ink],
    face: ActorFace,
    side: float,
) -> bool:
    """Centres the portrait and the lines together, if they fit. Returns whether they did."""
    indent, height = side * 1.25, len(lines) * style.pixels * LEADING
    width = indent + max(map(style.width, lines)) + 1
    if width > area.width():
        return False
    middle = next_line(area, max(side, height)).center()
    left = middle.x() - width / 2
    draw_portrait(sketch, QRectF(left, middle.y() - side / 2, side, side), face.portrait, face.name)
    words = QRectF(left + indent, middle.y() - height / 2, width - indent, 0)
    for line, ink in zip(lines, inks, strict=False):
        sketch.text(next_line(words, style.pixels * LEADING), line, style, ink)
    return True
