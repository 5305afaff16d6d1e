"""A character's figures on their card: bars, dice ladders, actions and shots."""

from PySide6.QtCore import QRectF

from tracker.engine.public_view import PublicCharacter, PublicCounter, PublicLadder
from tracker.model.receipt import Tone
from ui.display.fitting import LEADING, Unit, column_width, next_line
from ui.display.names import short_name
from ui.display.parts import bar, draw_pool
from ui.paint.die_shapes import die_outline
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import TONES, Ink

_MOST_PIPS = 9
_MOST_SUPPLIES = 6
_IN_PAIRS = 4
"""Supplies fill the places that bars and ladders leave of these."""


def draw_figures(sketch: Sketch, area: QRectF, character: PublicCharacter, unit: Unit) -> None:
    """One to a line, from the top of `area`, which is moved down past them."""
    _draw_tracks(sketch, area, character, unit)
    for supply in character.supplies[:_MOST_SUPPLIES]:
        _draw_supply(sketch, next_line(area, unit(LEADING)), supply, unit)


def draw_figures_closely(
    sketch: Sketch, area: QRectF, character: PublicCharacter, unit: Unit
) -> None:
    """A line for each bar and ladder, and one for the first two supplies."""
    _draw_tracks(sketch, area, character, unit)
    if supplies := character.supplies[:2]:
        cell, gap = next_line(area, unit(LEADING)), unit(0.6)
        cell.setWidth(column_width(cell.width(), len(supplies), gap))
        for place, each in enumerate(supplies):
            _draw_supply(sketch, cell.translated(place * (cell.width() + gap), 0), each, unit)


def _draw_tracks(sketch: Sketch, area: QRectF, character: PublicCharacter, unit: Unit) -> None:
    style, bold = unit.type(), unit.type(bold=True)
    tracks: list[PublicCounter | PublicLadder] = [*character.gauges, *character.ladders]
    names = min(max((style.width(each.name) for each in tracks), default=0), area.width() * 0.42)
    wide = area.width() - names > unit(11)
    figures = max((bold.width(_figure(each, wide)) for each in tracks), default=0)
    figures = max(figures, bold.width("d10" if character.ladders else "00"))
    steps = max((len(each.sizes) for each in character.ladders), default=0)
    for each in tracks:
        line = next_line(area, unit(1.4 if isinstance(each, PublicLadder) else LEADING))
        sketch.text(line, short_name(each.name, style, names), style)
        sketch.text(line, _figure(each, wide), bold, _figure_ink(each), RIGHT)
        track = line.adjusted(names + unit(0.5), 0, -figures - unit(0.4), 0)
        if isinstance(each, PublicLadder):  # so that dice of one size stand in a column
            track.setWidth(track.width() * len(each.sizes) / steps)
        _draw_track(sketch, track, each, unit)


def draw_figures_in_pairs(
    sketch: Sketch, area: QRectF, character: PublicCharacter, unit: Unit
) -> None:
    """Two to a line. A bar is then named by its initial, and a ladder is only its present die."""
    style, bold, gap = unit.type(), unit.type(bold=True), unit(0.6)
    figures: list[PublicCounter | PublicLadder] = [*character.gauges, *character.ladders]
    figures += character.supplies[: max(len(figures) % 2, _IN_PAIRS - len(figures))]
    width, cell = column_width(area.width(), 2, gap), QRectF()
    for place, each in enumerate(figures):
        cell = cell.translated(width + gap, 0) if place % 2 else next_line(area, unit(1.12))
        cell.setWidth(width)
        if isinstance(each, PublicCounter) and each not in character.gauges:
            _draw_supply(sketch, cell, each, unit)
            continue
        used = sketch.text(cell, _figure(each, False), bold, _figure_ink(each), RIGHT)
        rest = cell.adjusted(0, 0, -max(used, bold.width("00")) - unit(0.25), 0)
        if isinstance(each, PublicLadder):
            sketch.text(rest, short_name(each.name, style, rest.width()), style, TONES[each.tone])
        else:
            name = each.name if len(each.name) <= 2 else each.name[0]
            rest.setLeft(rest.left() + max(sketch.text(rest, name, style), unit(0.9)) + unit(0.25))
            _draw_track(sketch, rest, each, unit)


def _figure(track: PublicCounter | PublicLadder, wide: bool) -> str:
    if isinstance(track, PublicLadder):
        return track.figure
    return f"{track.value}/{track.most}" if wide else str(track.value)


def _figure_ink(track: PublicCounter | PublicLadder) -> Ink:
    return Ink.STRESS if isinstance(track, PublicLadder) and track.left <= 2 else Ink.TEXT


def _draw_track(
    sketch: Sketch, line: QRectF, track: PublicCounter | PublicLadder, unit: Unit
) -> None:
    ink = Ink.MUTED if track.tone is Tone.PLAIN else TONES[track.tone]
    if isinstance(track, PublicCounter):
        bar(sketch, line, track.value / max(1, track.most), ink, unit)
        return
    pitch = min(unit(1.45), line.width() / len(track.sizes))
    side, edge = pitch * 0.8, max(1, unit(0.06))
    for place, sides in enumerate(track.sizes):
        cell = QRectF(line.left() + place * pitch, line.center().y() - side / 2, side, side)
        if sides > track.left:
            sketch.shape(die_outline(sides, cell), line=Ink.EDGE, thickness=edge)
        else:
            opacity = 1 if sides == track.left else 0.35
            sketch.shape(die_outline(sides, cell), ink, ink, opacity, edge)


def _draw_supply(sketch: Sketch, line: QRectF, supply: PublicCounter, unit: Unit) -> None:
    style, pips = unit.type(), unit(0.9) * supply.most
    if 0 < supply.most <= _MOST_PIPS and style.width(supply.name) + pips < line.width():
        used, top = pips, line.center().y() - unit(0.34)
        draw_pool(sketch, QRectF(line.right() - pips, top, pips, unit(0.68)), supply)
    else:
        figure = f"{supply.value}/{supply.most}" if supply.most else str(supply.value)
        if style.width(supply.name + figure) + unit(0.8) > line.width():
            figure = str(supply.value)
        ink = Ink.TEXT if supply.value else Ink.STRESS
        used = sketch.text(line, figure, unit.type(bold=True), ink, RIGHT) + unit(0.3)
    sketch.text(line, short_name(supply.name, style, line.width() - used), style, Ink.MUTED)
