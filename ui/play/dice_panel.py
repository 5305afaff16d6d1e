"""The middle of the tray: each die, whose it is, and who rolls the foes'."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF

from tracker.dice.rolling import Die
from tracker.engine.command import Applied
from tracker.words import capitalized, listed
from ui import theme
from ui.keymap import ActionId
from ui.paint import parts
from ui.paint.parts import Chip
from ui.paint.short_labels import calling_name, short_label
from ui.paint.sketch import CENTER, Sketch
from ui.play.dice_entry import DiceEntry
from ui.theme import Ink
from ui.widgets.actions import Action, Items

_TOP = 30
_ROW = 36
_BOX = 40
_NARROWEST_DIE = 150
_MOST_FACES = 20
_FACE = theme.Type(15, bold=True)
_ROLLER = theme.Type(12, bold=True)
_FOE_DICE = {True: "the app rolls", False: "I roll"}


class FoeDice(Struct, frozen=True):
    automatic: bool
    choose: Callable[[bool], object]

    @property
    def chip(self) -> Chip:
        tip = "Whether the app rolls the foes' dice, or you roll them and type the faces."
        text = f"Foes' dice: {_FOE_DICE[self.automatic]}"
        return Chip(text, menu=self._choices, tip=tip, name="Foes' dice")

    def _choices(self) -> Items:
        return [
            Action(capitalized(title), partial(self.choose, on), checked=on == self.automatic)
            for on, title in _FOE_DICE.items()
        ]


class DicePanel(Struct, frozen=True):
    entry: DiceEntry
    foe_dice: FoeDice
    other_dice: Callable[[], object]

    def draw(self, sketch: Sketch) -> None:
        switch, dice = self.foe_dice.chip, self.entry.known_and_awaited
        line = QRectF(0, 0, sketch.width - switch.width - 6, 24)
        body = QRectF(0, _TOP, sketch.width, sketch.height - _TOP)
        self._draw_buttons(sketch, line)
        parts.chip(sketch, QRectF(line.right() + 6, 0, switch.width, 24), switch)
        if not dice:
            sketch.paragraph(body.translated(0, 4), self._advice, theme.SMALL, Ink.MUTED)
            return
        asked = next(iter(self.entry.awaited), None)
        clickable = asked and asked.most <= _MOST_FACES
        self._draw_dice(sketch, body, dice, rows=1 if clickable else 2)
        if asked and clickable:
            self._draw_faces(sketch, body.adjusted(0, _ROW + 2, 0, 0), asked)
        elif asked:
            what = "the sum" if asked.count > 1 else "the face"
            advice = f"Type {what}, {asked.least} to {asked.most}. Space ends a short number."
            foot = QRectF(0, sketch.height - 14, sketch.width, 14)
            sketch.text(foot, advice, theme.SMALL, Ink.MUTED)

    @property
    def _advice(self) -> str:
        if isinstance(self.entry.preview, Applied):
            return "This needs no dice."
        return "Each die is asked for here, with whose it is. Type or click its face."

    def _draw_buttons(self, sketch: Sketch, line: QRectF) -> None:
        if not (dice := self.entry.rolled_next):
            hint = ActionId.OTHER_DICE.hint("Any notation, such as 2d6+3")
            parts.chips(sketch, line, [Chip("Other dice", self.other_dice, dimmed=True, tip=hint)])
            return
        rollers = list(dict.fromkeys(die.roller for die in dice if die.roller))
        hint = f"The app rolls for {listed(rollers) or 'you'}, and leaves the other side's dice."
        side = "the party" if dice[0].for_player else "the foes"
        texts = [*(f"Roll for {each}" for each in (*rollers[: len(rollers) == 1], side)), "Roll"]
        chips = [
            Chip(ActionId.ROLL.hint(text), self.entry.roll_one_side, tip=hint, name="Roll")
            for text in (texts if rollers else texts[-1:])
        ]
        roll = next((each for each in chips if each.width <= line.width()), chips[-1])
        everything = Chip(
            ActionId.ROLL_ALL.hint("All"),
            self.entry.roll_the_rest,
            dimmed=True,
            tip="The app rolls every die that is left, the players' too.",
            name="Roll all",
        )
        both = roll.width + 5 + everything.width <= line.width()
        parts.chips(sketch, line, [roll, everything] if both else [roll])

    def _draw_dice(
        self, sketch: Sketch, area: QRectF, dice: Sequence[tuple[Die, int | None]], rows: int
    ) -> None:
        """Where not all fit, those around the die that is asked for, and a menu of the earlier."""
        across = max(1, int(area.width() // _NARROWEST_DIE))
        across = min(across, max(2, math.ceil(len(dice) / rows)))
        room, asked = across * rows, len(self.entry.thrown)
        first = max(0, min(asked - (room - 1) // 2, len(dice) - room))
        if first:
            earlier = Chip(
                f"+{first}",
                menu=partial(self._earlier, first),
                dimmed=True,
                tip="\n".join(_told(*each) for each in self.entry.thrown[:first]),
                name="Earlier dice",
            )
            parts.chip(sketch, QRectF(0, area.top() + 3, earlier.width, 26), earlier)
            area = area.adjusted(earlier.width + 6, 0, 0, 0)
        width = area.width() / across
        for place, (die, face) in enumerate(dice[first : first + room], start=first):
            down, right = divmod(place - first, across)
            cell = QRectF(area.left() + right * width, area.top() + down * _ROW, width - 4, 32)
            self._draw_die(sketch, cell, place, die, face)

    def _draw_die(
        self, sketch: Sketch, cell: QRectF, place: int, die: Die, face: int | None
    ) -> None:
        box, asked = QRectF(cell.left(), cell.top(), _BOX, 32), place == len(self.entry.thrown)
        if asked:
            parts.highlight(sketch, box)
            sketch.text(box, f"{self.entry.typing or ''}_", _FACE, align=CENTER)
        elif face is not None:
            sketch.box(box, Ink.CARD, Ink.EDGE)
            sketch.text(box, str(face), _FACE, align=CENTER)
        else:
            sketch.box(box, line=Ink.EDGE, dashed=True)
            sketch.text(box, "app" * die.automatic, theme.SMALL, Ink.MUTED, CENTER)
        words = QRectF(box.right() + 6, cell.top(), cell.width() - _BOX - 6, 16)
        roller, what = capitalized(die.roller), capitalized(die.reason)
        whose = f"{roller} rolls {die.notation}" if roller else die.notation
        if die.roller and _ROLLER.width(whose) > words.width():
            whose, what = roller, f"{die.notation} {die.reason.removesuffix(' die')}"
            if _ROLLER.width(whose) > words.width():
                whose = calling_name(roller) if die.for_player else short_label(roller)
        sketch.text(words, whose, _ROLLER, Ink.SELECTION if asked else Ink.TEXT)
        sketch.text(words.translated(0, 16), what, theme.SMALL, Ink.MUTED)
        if place < len(self.entry.thrown):
            again, hint = partial(self.entry.take_back, place), " Click to enter it again."
            sketch.region(cell, f"Die {place + 1}", again, tip=_told(die, face) + hint)
        else:
            sketch.region(cell, f"Die {place + 1}", tip=_told(die, face))

    def _draw_faces(self, sketch: Sketch, area: QRectF, die: Die) -> None:
        faces = range(die.least, die.most + 1)
        across = 12 if len(faces) <= 12 else 10
        pitch = min(40, (area.width() + 3) / across)
        height = 30 if len(faces) <= across else (area.height() - 2) / 2
        # Like dice often show the same face. A die of another kind must not catch a double click.
        again = any(last == die for last, _ in self.entry.thrown[-1:])
        for place, face in enumerate(faces):
            down, right = divmod(place, across)
            cell = QRectF(right * pitch, area.top() + down * (height + 2), pitch - 3, height)
            sketch.box(cell, Ink.BUTTON, Ink.SELECTION if face == self.entry.typing else None)
            sketch.text(cell, str(face), align=CENTER)
            click = partial(self.entry.put, face)
            sketch.region(
                cell, f"Rolled {face}", click, tip=_told(die, face), counts_each_click=again
            )

    def _earlier(self, count: int) -> Items:
        return [
            Action(_told(die, face), partial(self.entry.take_back, place))
            for place, (die, face) in enumerate(self.entry.thrown[:count])
        ]


def _told(die: Die, face: int | None) -> str:
    rolled = die.notation if face is None else f"{face} on {die.notation}"
    return capitalized(f"{die.roller}, {die.reason}: {rolled}.".removeprefix(", "))
