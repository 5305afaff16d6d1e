"""The left of the tray: who rolls against what, the two rows of faces, and the odds."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QRectF

from tracker.errors import RuleError
from tracker.games.apocrypha.commands.roll import terms
from tracker.games.apocrypha.model.attempt import Situation, Which
from tracker.games.apocrypha.rules.outcome import (
    DIFFICULTIES,
    SIDES,
    Outcome,
    chance_of_success,
    outcome_odds,
)
from tracker.model.value import find
from tracker.words import shortened
from ui import theme
from ui.games.apocrypha.menus.gestures import Gestures
from ui.keymap import ActionId
from ui.paint import parts
from ui.paint.canvas import Canvas
from ui.paint.charts import Share, percent, share_bar
from ui.paint.parts import Chip
from ui.paint.short_labels import calling_name
from ui.paint.sketch import CENTER, Sketch
from ui.theme import TONES, Ink
from ui.widgets.actions import Action, Items

_INKS = {Which.HOPE: Ink.HOPE, Which.FEAR: Ink.FEAR}
_LINKS = {Situation.AGAINST: "against", Situation.REACTING: "reacts to", Situation.ACTING: "acts"}
_MEANINGS = {
    Situation.AGAINST: "Against an adversary, dealing stress",
    Situation.REACTING: "Reacting to an adversary, a trap or the place",
    Situation.ACTING: "Anything else: a lock, a climb, a plea",
}
_FACE = 31
_PITCH = 34
_FACES_LEFT = 46
_NARROWEST_ODDS = 272


class DicePanel(Canvas):
    def __init__(self, gestures: Gestures, other_dice: Callable[[], None]) -> None:
        super().__init__("Dice", self._draw_tray)
        self._gestures, self._draft = gestures, gestures.draft
        self._other_dice = other_dice
        self._draft.changed.connect(self._follow_draft)

    def _follow_draft(self) -> None:
        draft, target = self._draft, self._draft.target
        dice = draft.awaited, *map(draft.face, Which)
        difficulty = target and target.block.difficulty
        self.follow(draft.attempt, dice, self._roller(), self._target(), difficulty)

    @property
    def terms(self) -> tuple[int, int] | None:
        try:
            return terms(self._gestures.now, self._draft.attempt)
        except RuleError:
            return None

    def _draw_tray(self, sketch: Sketch) -> None:
        self._draw_caption(sketch)
        pitch = min(_PITCH, (sketch.width - _FACES_LEFT - _NARROWEST_ODDS) // SIDES)
        for which, top in zip(Which, (40, 77), strict=True):
            self._draw_faces(which, top, pitch, sketch)
        left = _FACES_LEFT + SIDES * pitch + pitch // 2 - 1
        self._draw_odds(sketch, QRectF(left, 40, sketch.width - left, 68))

    def _draw_caption(self, sketch: Sketch) -> None:
        attempt, target = self._draft.attempt, self._draft.target
        difficulty = attempt.difficulty or (target.block.difficulty if target else "")
        name = next((name for name, dc in DIFFICULTIES.items() if dc == attempt.difficulty), None)
        stakes = Chip("Stakes", self._ask_stakes, chosen=bool(attempt.stakes), tip=attempt.stakes)
        level = Chip(f"{name or 'Difficulty'} {difficulty}".strip(), menu=self._difficulties)
        link = Chip(_LINKS[attempt.situation], menu=self._situations)
        right = sketch.width - stakes.width - level.width - 5
        who, whom = self._roller(), self._target()
        room = right - link.width - 26
        width = max(room / 2, room - theme.STRONG.width(whom))
        ink = Ink.TEXT if self._draft.preview else Ink.MUTED
        left = sketch.text(QRectF(0, 2, width, 27), who, theme.STRONG, ink) + 8
        sketch.region(QRectF(0, 2, left - 8, 27), "Who rolls", tip=who)
        parts.chip(sketch, QRectF(round(left), 2, link.width, 27), link)
        left += link.width + 8
        if whom:
            area = QRectF(left, 2, right - left - 8, 27)
            sketch.text(area, whom, theme.STRONG, Ink.TEXT if target else Ink.MUTED)
            sketch.region(area, "Against whom", tip=whom)
        parts.chips(sketch, QRectF(right, 2, sketch.width - right, 27), [level, stakes])

    def _roller(self) -> str:
        attempt = self._draft.attempt
        roller = find(self._gestures.now.party, attempt.roller_id)
        if roller is None:
            return "Who rolls?"
        name = roller.name if len(roller.name) <= 16 else shortened(calling_name(roller.name), 16)
        if attempt.keyword is None:
            return f"{name} +0"
        modifier = roller.keyword(attempt.keyword).effective
        return f"{name} {modifier:+} · {attempt.keyword}"

    def _target(self) -> str:
        attempt, target = self._draft.attempt, self._draft.target
        if target is None:
            unnamed = {Situation.AGAINST: "which adversary?", Situation.REACTING: "a threat"}
            return unnamed.get(attempt.situation, "")
        label = self._gestures.now.running.label(target)
        keyword = attempt.target_keyword or target.block.first_with_room
        return (
            f"{label} · {keyword}" if keyword and attempt.situation is Situation.AGAINST else label
        )

    def _draw_faces(self, which: Which, top: float, pitch: float, sketch: Sketch) -> None:
        ink, awaited, chosen = _INKS[which], self._draft.awaited is which, self._draft.face(which)
        sketch.text(QRectF(0, top, 44, _FACE), which.title(), theme.STRONG, ink)
        if awaited:
            sketch.box(
                QRectF(0, top + _FACE - 5, theme.STRONG.width(which.title()), 2), ink, radius=1
            )
        for face in range(1, SIDES + 1):
            cell = QRectF(_FACES_LEFT + (face - 1) * pitch, top, pitch - 3, _FACE)
            if face != chosen:
                sketch.box(cell, Ink.CARD, Ink.LINE)
                sketch.text(cell, str(face), align=CENTER)
            elif awaited:
                parts.highlight(sketch, cell, ink)
                sketch.text(cell, f"{face}_", theme.STRONG, ink, CENTER)
            else:
                sketch.box(cell, ink)
                sketch.text(cell, str(face), theme.STRONG, Ink.INK, CENTER)
            state = "chosen" if face == chosen else "not chosen"
            click = partial(self._draft.set_face, which, face)
            sketch.region(cell, f"{which} die {face}", click, value=state)

    def _draw_odds(self, sketch: Sketch, area: QRectF) -> None:
        rolling = Chip(ActionId.ROLL.hint("Roll"), self._draft.roll_for_them, tip="Roll for them")
        other = Chip("Other dice", self._other_dice, tip="Any notation, such as 2d6+3")
        buttons = rolling.width + other.width + 5
        parts.chips(
            sketch, QRectF(area.right() - buttons, area.top(), buttons, 25), [rolling, other]
        )
        headline = QRectF(area.left(), area.top(), area.width() - buttons - 4, 25)
        bar = QRectF(area.left(), area.top() + 30, area.width(), 9)
        if self.terms is None:
            sketch.text(headline, "No odds yet", ink=Ink.MUTED)
            sketch.box(bar, line=Ink.EDGE, radius=2)
            return
        odds = outcome_odds(*self.terms)
        sketch.text(headline, f"{percent(chance_of_success(odds))} to succeed", theme.STRONG)
        share_bar(sketch, bar, [_share(outcome, chance) for outcome, chance in odds.items()])
        small, step = theme.Type(11), (area.width() - 56) / 3
        for place, (outcome, chance) in enumerate(odds.items()):
            down, across = divmod(place, 3)
            line = QRectF(area.left(), bar.bottom() + 3 + down * 14, area.width(), 14)
            if not across:
                sketch.text(line, "Failure" if down else "Success", small, Ink.MUTED)
            kind = ("Hope", "Fear", "critical")[across]
            cell = QRectF(line.left() + 56 + across * step, line.top(), step, 14)
            sketch.text(cell, f"{percent(chance)} {kind}", small, TONES[outcome.tone])

    def _situations(self) -> Items:
        def choose(situation: Situation) -> None:
            if situation is Situation.ACTING:
                self._draft.choose(situation=situation, target_id=None, target_keyword=None)
            else:
                self._draft.choose(situation=situation)

        now = self._draft.attempt.situation
        return [Action(text, partial(choose, s), checked=s is now) for s, text in _MEANINGS.items()]

    def _difficulties(self) -> Items:
        target, chosen = self._draft.target, self._draft.attempt.difficulty
        options: dict[str, int | None] = {f"{name} {dc}": dc for name, dc in DIFFICULTIES.items()}
        if target:
            options = {f"The adversary's own, {target.block.difficulty}": None} | options
        ask = partial(self._gestures.context.footer.ask, "Difficulty:", self._set_difficulty)
        return [
            *(
                Action(text, partial(self._draft.choose, difficulty=dc), checked=dc == chosen)
                for text, dc in options.items()
            ),
            Action("Another number…", ask),
        ]

    def _set_difficulty(self, text: str) -> None:
        text = text.strip()
        if text.isdecimal() and len(text) <= 3 and int(text):
            self._draft.choose(difficulty=int(text))
        else:
            self._gestures.context.footer.refuse("A difficulty is a whole number from 1 to 999.")

    def _ask_stakes(self) -> None:
        def set_stakes(text: str) -> None:
            self._draft.choose(stakes=text)

        self._gestures.context.footer.ask(
            "What is at stake?", set_stakes, self._draft.attempt.stakes
        )


def _share(outcome: Outcome, chance: Fraction) -> Share:
    hint = f"{outcome.title}: {chance * SIDES**2} of {SIDES**2} throws"
    return Share(outcome.title, chance, TONES[outcome.tone], not outcome.succeeded, hint)
