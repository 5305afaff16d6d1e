"""One character's card, at one of several levels of detail."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt

from tracker.engine.public_view import PublicCharacter, PublicRow
from tracker.words import capitalized
from ui.display.figures import draw_figures, draw_figures_closely, draw_figures_in_pairs
from ui.display.fitting import LEADING, Unit, column_width, next_line, write
from ui.display.names import short_name
from ui.display.parts import draw_pool, pill, pill_width, pills
from ui.paint.pictures import draw_portrait
from ui.paint.sketch import RIGHT, Sketch
from ui.theme import Ink

_MOST_ROWS = 24
"""More than this fit on no screen."""


class Detail(Enum):
    ALL = auto()
    CLOSE = auto()
    """As `TRACKS`, with every row."""
    TROUBLED = auto()
    """Every figure, but of the rows only those with trouble."""
    TRACKS = auto()
    """A small head, every bar and ladder, and a line for two supplies and each troubled row."""
    PAIRS = auto()
    """The figures two to a line, and a summary for the rows."""
    SUMMARY = auto()
    NAME = auto()


def character_card(
    character: PublicCharacter, width: float, unit: Unit, detail: Detail, party: Sequence[str]
) -> Sketch:
    """Its contents, without the card behind them. `party` has the names of the others."""
    sketch, roomy = Sketch(width), detail in (Detail.ALL, Detail.TROUBLED)
    margin = unit(0.45 if roomy else 0.25)
    inset = unit(0.6 if width > unit(12) else 0.45)
    area = QRectF(inset, margin, width - 2 * inset, 0)
    tags = _head(sketch, area, character, unit, roomy, party)
    troubled = [row for row in character.rows if row.trouble]
    rows = character.rows if detail in (Detail.ALL, Detail.CLOSE) else troubled
    top = area.top()
    if roomy:
        draw_figures(sketch, area, character, unit)
        _rows(sketch, area, rows, unit)
    elif detail in (Detail.CLOSE, Detail.TRACKS):
        draw_figures_closely(sketch, area, character, unit)
        _rows_closely(sketch, area, rows, unit)
    elif detail is Detail.PAIRS:
        draw_figures_in_pairs(sketch, area, character, unit)
    if area.top() == top and detail not in (Detail.ALL, Detail.CLOSE, Detail.NAME):
        write(sketch, area, character.summary, unit.type(), Ink.MUTED, 2)
    if roomy:
        pills(sketch, area, tags, unit)
    elif detail is not Detail.NAME:
        write(sketch, area, " · ".join(tags), unit.type(), Ink.STRESS, 2)
    sketch.height = area.top() + margin
    return sketch


def _head(
    sketch: Sketch,
    area: QRectF,
    character: PublicCharacter,
    unit: Unit,
    roomy: bool,
    party: Sequence[str],
) -> list[str]:
    """The portrait, the name and the pool. Returns the tags that found no room beside them."""
    pool, tags = character.pool, [*filter(None, [capitalized(character.badge)]), *character.tags]
    side = unit((2.7 if pool else 2.2) if roomy else 1.5)
    line = next_line(area, side)
    area.translate(0, unit(0.2 if roomy else 0.05))
    face = QRectF(line.left(), line.top(), side, side)
    draw_portrait(sketch, face, character.portrait, character.name, 0.4 if character.out else 1)
    line.setLeft(face.right() + unit(0.45))
    if pool:
        pitch = min(unit(1.05 if roomy else 0.8), line.width() / pool.most / (1 if roomy else 2))
        tokens = QRectF(0, 0, pitch * pool.most, pitch * 0.8)
        if roomy:
            line.setHeight(unit(1.6))
            tokens.moveTo(line.left(), line.bottom() + unit(0.05))
        else:
            line.setRight(line.right() - tokens.width() - unit(0.2))
            tokens.moveTo(line.right() + unit(0.2), line.center().y() - tokens.height() / 2)
        draw_pool(sketch, tokens, pool)
    style = unit.type(
        1.2 if roomy and line.width() > unit(8.5) else 1.08 if roomy else 1, serif=True
    )
    # The surname is given up to keep a tag on this line, unless a line under it costs nothing.
    kept = character.name if roomy and character.rows else character.name.partition(" ")[0]
    while tags and style.width(kept) + pill_width(tags[0], unit) + unit(0.4) <= line.width():
        left = line.right() - pill_width(tags[0], unit)
        pill(sketch, left, line.center().y(), tags.pop(0), unit, line.width())
        line.setRight(left - unit(0.3))
    name = short_name(character.name, style, line.width(), party)
    sketch.text(line, name, style, Ink.MUTED if character.out else Ink.TEXT)
    return tags


def _rows(sketch: Sketch, area: QRectF, rows: Sequence[PublicRow], unit: Unit) -> None:
    """In as many columns as they fit into without wrapping, if there are enough to share out."""
    rows, gap = rows[:_MOST_ROWS], unit(0.7)
    indent = _shared_indent(rows, unit)
    widest = max((_width(row, indent, unit) for row in rows), default=0)
    columns = max(1, min(len(rows) // 2, int((area.width() + gap) // (widest + gap))))
    width, down = column_width(area.width(), columns, gap), -(-len(rows) // columns)
    bottom = area.top()
    for across in range(columns):
        column = QRectF(area.left() + across * (width + gap), area.top(), width, 0)
        for row in rows[across * down : (across + 1) * down]:
            _row(sketch, column, row, indent, unit)
        bottom = max(bottom, column.top())
    area.moveTop(bottom)


def _rows_closely(sketch: Sketch, area: QRectF, rows: Sequence[PublicRow], unit: Unit) -> None:
    """Each name is cut to fit its line."""
    rows, style = rows[:_MOST_ROWS], unit.type()
    indent, least = _shared_indent(rows, unit), area.width() / 2
    for row in rows:
        room = area.width() - _width(row, indent, unit) + style.width(row.name)
        name = style.metrics.elidedText(row.name, Qt.TextElideMode.ElideRight, max(room, least))
        _row(sketch, area, replace(row, name=name), indent, unit)


def _shared_indent(rows: Sequence[PublicRow], unit: Unit) -> float:
    """The widest of the figures that are not phrases."""
    figures = (unit.type(bold=True).width(row.figure) for row in rows)
    return max((each for each in figures if each <= unit(2)), default=0)


def _width(row: PublicRow, indent: float, unit: Unit) -> float:
    trouble = row.mark or row.trouble
    after = unit.type().width(trouble) + unit(0.4) if trouble else 0
    return _indent(row, indent, unit) + unit.type().width(row.name) + after + 1


def _indent(row: PublicRow, indent: float, unit: Unit) -> float:
    return max(indent, unit.type(bold=True).width(row.figure)) + unit(0.35) if row.figure else 0


def _row(sketch: Sketch, area: QRectF, row: PublicRow, indent: float, unit: Unit) -> None:
    style, bold, trouble = unit.type(), unit.type(bold=True), row.mark or row.trouble
    line = QRectF(area.left(), area.top(), area.width(), unit(LEADING))
    if _indent(row, indent, unit) > area.width() / 2:  # the figure is a phrase
        write(sketch, area, f"{row.name}: {row.figure}", style)
    else:
        sketch.text(line, row.figure, bold, Ink.STRESS if trouble else Ink.TEXT)
        mark = style.width(row.mark) + unit(0.3) if row.mark else 0
        name = area.adjusted(_indent(row, indent, unit), 0, -mark, 0)
        write(sketch, name, row.name, style)
        area.moveTop(name.top())
    if trouble:
        last = sketch.texts[-1].covered
        fits = last.right() + unit(0.3) + style.width(trouble) <= area.right() + 1
        line = (
            line.translated(0, last.top() - line.top()) if fits else next_line(area, line.height())
        )
        sketch.text(line, trouble, style, Ink.STRESS, RIGHT)
