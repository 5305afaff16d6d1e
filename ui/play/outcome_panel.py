"""The right of the tray: the outcome as a headline and short lines, as soon as it is known."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

from PySide6.QtCore import QRectF

from tracker.dice.rolling import NeedsDice
from tracker.engine.command import Applied
from tracker.engine.overriding import RuleViolation
from tracker.engine.resolution import PartlyKnown
from tracker.errors import RuleError
from tracker.model.receipt import Receipt, Tone
from tracker.words import capitalized, counted
from ui import theme
from ui.keymap import ActionId
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.short_labels import brief_changes
from ui.paint.sketch import CENTER, RIGHT, Sketch, wrapped
from ui.play.action_draft import ActionDraft
from ui.theme import TONES, Ink
from ui.widgets.actions import Action, Items

_PAD = 12
_HEAD = 32
_APPLY = 88
_MOST_ROWS = 2
_HEADLINES = tuple(theme.Type(pixels, bold=True, serif=True) for pixels in (20, 17, 14))
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[^a-z])")
_LINE = theme.SMALL.line_height

Line = tuple[str, Ink]


def draw_outcome(draft: ActionDraft[Any], advice: Callable[[], str], sketch: Sketch) -> None:
    match draft.dice.preview:
        case Applied(receipt=receipt):
            _draw_receipt(receipt.leading, draft.apply, sketch)
        case PartlyKnown(receipt=receipt):
            _draw_partly_known(receipt, sketch)
        case NeedsDice(so_far=so_far) if so_far:
            area = QRectF(_PAD, 8, sketch.width - 2 * _PAD, sketch.height - 12)
            sketch.region(area, "So far", tip="\n".join(so_far))
            _draw_lines(sketch, area, [(each, Ink.TEXT) for each in _short_lines(*so_far)])
            sketch.close_card(sketch.height, fill=None, dashed=True)
        case NeedsDice():
            _draw_advice(draft.dice.prompt, sketch)
        case RuleViolation() as objection:
            _draw_objection(str(objection), draft.overrule, sketch)
        case RuleError() as refusal:
            area = QRectF(20, 24, sketch.width - 40, 0)
            sketch.paragraph(area, str(refusal), ink=Ink.STRESS, most_lines=4, align=CENTER)
            _close_waiting(sketch, "No outcome yet", str(refusal))
        case None:
            _draw_advice(advice(), sketch)


def _draw_advice(advice: str, sketch: Sketch) -> None:
    area = QRectF(20, 22, sketch.width - 40, 0)
    promise = "The outcome shows here before anything changes."
    used = sketch.paragraph(area, advice, most_lines=3, align=CENTER)
    sketch.paragraph(area.translated(0, max(40, used)), promise, theme.SMALL, Ink.MUTED, 1, CENTER)
    _close_waiting(sketch, "What to do next", advice)


def _close_waiting(sketch: Sketch, name: str, text: str) -> None:
    sketch.region(QRectF(0, 0, sketch.width, sketch.height), name, tip=text)
    sketch.close_card(sketch.height, fill=None, dashed=True)


def _draw_objection(objection: str, overrule: Callable[[], object], sketch: Sketch) -> None:
    """Overrule is drawn where Apply will appear."""
    chip = Chip(
        ActionId.OVERRULE.hint("Overrule"), overrule, chosen=True, tip=objection, name="Overrule"
    )
    button = QRectF(sketch.width - chip.width - 6, 5, chip.width, 26)
    _draw_headline(sketch, "Against the rules", Ink.STRESS, button.left())
    _draw_lines(
        sketch, _body(sketch), [(each, Ink.TEXT) for each in _SENTENCE_END.split(objection)]
    )
    parts.chip(sketch, button, chip)
    sketch.close_card(sketch.height, Ink.STRESS)


def _draw_receipt(receipt: Receipt, applying: Callable[[], object], sketch: Sketch) -> None:
    apply = QRectF(sketch.width - _APPLY - 6, 5, _APPLY, 26)
    _draw_told(sketch, receipt, "Changes", apply.left())
    sketch.box(apply, Ink.SELECTION)
    sketch.text(apply, "Apply ↵", theme.STRONG, Ink.INK, CENTER)
    sketch.region(apply, "Apply", applying, tip=f"{receipt.title}. Enter applies it.")
    sketch.close_card(sketch.height, _edge(receipt))


def _draw_partly_known(receipt: Receipt, sketch: Sketch) -> None:
    line = QRectF(0, 5, sketch.width - _PAD, 26)
    used = sketch.text(line, "More dice to come", theme.SMALL, Ink.MUTED, RIGHT)
    _draw_told(sketch, receipt, "So far", line.right() - used)
    sketch.close_card(sketch.height, _edge(receipt), dashed=True)


def _edge(receipt: Receipt) -> Ink:
    return Ink.SELECTION if receipt.tone is Tone.PLAIN else TONES[receipt.tone]


def _body(sketch: Sketch) -> QRectF:
    return QRectF(_PAD, _HEAD, sketch.width - 2 * _PAD, sketch.height - _HEAD - 2)


def _draw_told(sketch: Sketch, receipt: Receipt, name: str, right: float) -> None:
    """The changes come first and the arithmetic last, since the last lines may not fit."""
    beside = _draw_headline(sketch, receipt.title, TONES[receipt.tone], right)
    working = _short_lines(receipt.detail)
    if working and theme.SMALL.width(working[0]) <= beside.width():
        sketch.text(beside, working.pop(0), theme.SMALL, Ink.MUTED)
    sketch.region(_body(sketch), name, tip=str(receipt))
    if len({each.owner for each in receipt.reported}) > 1:
        receipt = receipt.but(subject="")  # which is not shown here, so each owner must be named
    lines = [(each, Ink.TEXT) for each in brief_changes(receipt)]
    lines += [(each, Ink.MUTED) for each in (*_short_lines(*receipt.remarks), *working)]
    _draw_lines(sketch, _body(sketch), lines)


def _draw_headline(sketch: Sketch, title: str, ink: Ink, right: float) -> QRectF:
    """In the largest type that fits. Returns the room that is left beside it."""
    line = QRectF(_PAD, 4, right - _PAD - 8, 27)
    style = next((each for each in _HEADLINES if each.width(title) <= line.width()), _HEADLINES[-1])
    return line.adjusted(sketch.text(line, title, style, ink) + 10, 4, 0, 0)


def _short_lines(*told: str) -> list[str]:
    sentences = (each for text in told for each in _SENTENCE_END.split(text))
    return [capitalized(each.removesuffix(".")) for each in sentences if each]


def _draw_lines(sketch: Sketch, area: QRectF, lines: Sequence[Line]) -> None:
    """A line is shown whole or not at all. Those left out are behind a last line."""
    lines = [(part, ink) for text, ink in lines for part in _parts_of(text, area.width())]
    rows = [list(wrapped(text, theme.SMALL, area.width())) for text, _ in lines]
    room = int(area.height() // _LINE)
    ends = list(accumulate(map(len, rows)))
    fitting = len(lines) if max(ends, default=0) <= room else sum(end < room for end in ends)
    line = QRectF(area.left(), area.top(), area.width(), _LINE)
    for (_, ink), pieces in zip(lines[:fitting], rows, strict=False):
        for piece in pieces:
            sketch.text(line, piece, theme.SMALL, ink)
            line.translate(0, _LINE)
    if rest := [text for text, _ in lines[fitting:]]:
        more = counted(len(rest), "more line")
        line.setWidth(sketch.text(line, more, theme.SMALL, Ink.SELECTION))
        sketch.region(line, "More lines", menu=lambda: _listing(rest), tip="\n".join(rest))


def _parts_of(text: str, width: float) -> list[str]:
    """A long list, such as an order of initiative, becomes several lines. Other text stays one."""
    if theme.SMALL.width(text) <= _MOST_ROWS * width:
        return [text]
    lines: list[str] = []
    for item in text.split(", "):
        if lines and theme.SMALL.width(joined := f"{lines[-1]}, {item}") <= width:
            lines[-1] = joined
        else:
            lines.append(item)
    return lines


def _listing(lines: Sequence[str]) -> Items:
    return [
        Action(piece, lambda: None) for text in lines for piece in wrapped(text, theme.BODY, 560)
    ]
