"""The middle and the right of the tray: the dice being entered, and their outcome."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF

from tracker.dice.rolling import Die, NeedsDice
from tracker.engine.command import Applied
from tracker.engine.overriding import RuleViolation
from tracker.errors import RuleError
from tracker.model.receipt import Receipt, Tone
from ui import theme
from ui.keymap import ActionId
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.short_labels import brief_changes
from ui.paint.sketch import CENTER, RIGHT, Sketch
from ui.play.action_draft import ActionDraft
from ui.play.dice_entry import DiceEntry
from ui.theme import TONES, Ink

_OUTCOME = theme.Type(17, bold=True, serif=True)
_MOST_FACES = 20
_PURPOSE_ROWS = 5


def draw_dice(dice_entry: DiceEntry, other_dice: Callable[[], object], sketch: Sketch) -> None:
    _draw_thrown(dice_entry, sketch)
    if not (dice_entry.awaited or dice_entry.thrown):
        _draw_no_dice(dice_entry, other_dice, sketch)
        return
    if not dice_entry.awaited:
        _draw_purposes(dice_entry, sketch)
        return
    die, *later = dice_entry.prompted
    rolling = Chip(
        ActionId.ROLL.hint("Roll the rest")
        if later or dice_entry.thrown
        else ActionId.ROLL.hint("Roll"),
        dice_entry.roll_the_rest,
        tip=f"The app rolls the {die.purpose}, and any dice that follow.",
        name="Roll",
    )
    line = QRectF(0, 29, sketch.width - rolling.width - 6, 25)
    used = sketch.text(line, f"{_upper(die.purpose)}: {die.notation}", theme.STRONG, Ink.SELECTION)
    then = f"then {', '.join(each.notation for each in later[:6])}" if later else ""
    sketch.text(line.adjusted(used + 8, 0, 0, 0), then, theme.SMALL, Ink.MUTED)
    parts.chips(sketch, QRectF(line.right() + 6, line.top(), rolling.width, 25), [rolling])
    area = QRectF(0, 59, sketch.width, sketch.height - 59)
    if die.most <= _MOST_FACES:
        _draw_faces(dice_entry, sketch, die, area)
    else:
        box = QRectF(0, area.top(), 64, 36)
        parts.highlight(sketch, box)
        sketch.text(box, f"{dice_entry.typing or ''}_", theme.FIGURE, align=CENTER)
        what = "their sum" if die.count > 1 else "it"
        advice = f"Type {what}, {die.least} to {die.most}. Space ends a short number."
        sketch.paragraph(area.adjusted(74, 2, 0, 0), advice, theme.SMALL, Ink.MUTED, 2)


def _draw_no_dice(dice_entry: DiceEntry, other_dice: Callable[[], object], sketch: Sketch) -> None:
    other = Chip(
        "Other dice", other_dice, tip=ActionId.OTHER_DICE.hint("Any notation, such as 2d6+3")
    )
    parts.chip(sketch, QRectF(sketch.width - other.width, 0, other.width, 24), other)
    advice = (
        "This needs none."
        if isinstance(dice_entry.preview, Applied)
        else (
            f"Each die is asked for here. Type or click its face, or press {ActionId.ROLL.key} to "
            "roll."
        )
    )
    sketch.paragraph(QRectF(0, 29, sketch.width, 0), advice, theme.SMALL, Ink.MUTED)


def _draw_thrown(dice_entry: DiceEntry, sketch: Sketch) -> None:
    """The newest dice that fit. Clicking one takes it back, to be typed anew."""
    shown: list[Chip] = []
    for place, (die, face) in reversed(list(enumerate(dice_entry.thrown))):
        chip = Chip(
            f"{die.notation}: {face}",
            partial(dice_entry.take_back, place),
            tip=_retyping(die, face),
            name=f"Die {place + 1}",
        )
        if sum(each.width + 5 for each in (*shown, chip)) > sketch.width:
            break
        shown.insert(0, chip)
    parts.chips(sketch, QRectF(0, 0, sketch.width, 24), shown)
    if not shown:
        sketch.text(QRectF(0, 0, sketch.width, 24), "DICE", theme.CAPTION, Ink.MUTED)


def _draw_purposes(dice_entry: DiceEntry, sketch: Sketch) -> None:
    """Lists what the last dice were for, since the app may have rolled them automatically."""
    shown = list(enumerate(dice_entry.thrown))[-2 * _PURPOSE_ROWS :]
    width = sketch.width / (1 if len(shown) <= _PURPOSE_ROWS else 2)
    for order, (place, (die, face)) in enumerate(shown):
        across, down = divmod(order, _PURPOSE_ROWS)
        line = QRectF(across * width, 29 + down * 17, width - 6, 17)
        sketch.text(QRectF(line.left(), line.top(), 22, 17), str(face), theme.STRONG, align=RIGHT)
        sketch.text(line.adjusted(29, 0, 0, 0), _upper(die.purpose), theme.SMALL, Ink.MUTED)
        again = partial(dice_entry.take_back, place)
        sketch.region(line, f"Enter die {place + 1} again", again, tip=_retyping(die, face))


def _retyping(die: Die, face: int) -> str:
    return f"{_upper(die.purpose)}: {face} on {die.notation}. Click to enter it again."


def _draw_faces(dice_entry: DiceEntry, sketch: Sketch, die: Die, area: QRectF) -> None:
    faces = range(die.least, die.most + 1)
    across = 12 if len(faces) <= 12 else 10
    pitch, height = min(36, area.width() / across), 31 if len(faces) <= across else 25
    for place, face in enumerate(faces):
        down, right = divmod(place, across)
        cell = QRectF(right * pitch, area.top() + down * (height + 3), pitch - 3, height)
        sketch.box(cell, Ink.CARD, Ink.SELECTION if face == dice_entry.typing else Ink.LINE)
        sketch.text(cell, str(face), align=CENTER)
        hint = f"{_upper(die.purpose)}: {face} on {die.notation}"
        sketch.region(cell, f"Rolled {face}", partial(dice_entry.put, face), tip=hint)


def draw_outcome(draft: ActionDraft[Any], advice: Callable[[], str], sketch: Sketch) -> None:
    match draft.dice.preview:
        case Applied(receipt=receipt):
            _draw_receipt(receipt, draft.apply, sketch)
        case NeedsDice(so_far=so_far) if so_far:
            _draw_so_far(so_far, sketch)
        case NeedsDice():
            _draw_advice(f"Type the dice, or press {ActionId.ROLL.key} to roll.", sketch)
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
    sketch.text(QRectF(12, 5, button.left() - 18, 25), "Against the rules", _OUTCOME, Ink.STRESS)
    sketch.paragraph(QRectF(12, 36, sketch.width - 24, 0), objection, theme.SMALL, most_lines=4)
    parts.chip(sketch, button, chip)
    sketch.close_card(sketch.height, Ink.STRESS)


def _draw_receipt(receipt: Receipt, applying: Callable[[], object], sketch: Sketch) -> None:
    title = QRectF(12, 5, sketch.width - 116, 25)
    sketch.text(title, receipt.title, _OUTCOME, TONES[receipt.tone])
    body = QRectF(12, 32, sketch.width - 24, sketch.height - 34)
    changes = " · ".join(brief_changes(receipt))
    lines = int(body.height() // theme.SMALL.line_height)
    used = sketch.paragraph(body, changes, theme.SMALL, most_lines=lines - 1)
    story = " · ".join(
        told.removesuffix(".") for told in (receipt.detail, *receipt.remarks) if told
    )
    left = lines - round(used / theme.SMALL.line_height)
    sketch.paragraph(body.translated(0, used), story, theme.SMALL, Ink.MUTED, left)
    sketch.region(body, "Changes", tip=str(receipt))
    apply = QRectF(sketch.width - 94, 5, 88, 26)
    sketch.box(apply, Ink.SELECTION)
    sketch.text(apply, "Apply ↵", theme.STRONG, Ink.INK, CENTER)
    sketch.region(apply, "Apply", applying, tip=f"{receipt.title}. Enter applies it.")
    edge = Ink.SELECTION if receipt.tone is Tone.PLAIN else TONES[receipt.tone]
    sketch.close_card(sketch.height, edge)


def _draw_so_far(so_far: tuple[str, ...], sketch: Sketch) -> None:
    height = theme.SMALL.line_height + 2
    shown = so_far[-int((sketch.height - 16) // height) :]
    for place, note in enumerate(shown, start=1):
        line = QRectF(12, 8 + (place - 1) * height, sketch.width - 24, height)
        sketch.text(line, note, theme.SMALL, Ink.TEXT if place == len(shown) else Ink.MUTED)
    _close_waiting(sketch, "So far", "\n".join(so_far))


def _upper(text: str) -> str:
    return text[:1].upper() + text[1:]
