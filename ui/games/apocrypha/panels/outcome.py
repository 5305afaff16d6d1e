"""The right of the tray: the outcome and its changes, which can be amended until Apply."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QRectF

from tracker.engine.command import Applied
from tracker.errors import RuleError
from tracker.games.apocrypha.commands.roll import REROLL_COST, usual_stress
from tracker.games.apocrypha.model.attempt import RollMade, Situation, Which
from tracker.games.apocrypha.model.character import Mark
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.games.apocrypha.rules.outcome import Outcome, chance_of_success, odds_of_reroll
from tracker.model.receipt import Receipt
from ui import theme
from ui.games.apocrypha.menus.gestures import Gestures
from ui.games.apocrypha.panels.everyone_rolls import EveryoneRolls
from ui.paint import parts
from ui.paint.canvas import Canvas
from ui.paint.charts import percent
from ui.paint.parts import Chip
from ui.paint.short_labels import brief_changes
from ui.paint.sketch import CENTER, Sketch
from ui.theme import TONES, Ink
from ui.widgets.actions import Action, Items, Submenu

_OUTCOME = theme.Type(18, bold=True, serif=True)
_MOST_STRESS = 6


class OutcomePanel(Canvas):
    def __init__(self, gestures: Gestures, everyone: EveryoneRolls) -> None:
        super().__init__("Outcome", self._draw_outcome)
        self._gestures, self._draft = gestures, gestures.draft
        self._everyone = everyone
        self._draft.changed.connect(self._follow_draft)
        everyone.changed.connect(self._follow_draft)

    def _follow_draft(self) -> None:
        draft = self._draft
        outcome = draft.preview if isinstance(draft.preview, Applied) else draft.advice
        self.follow(
            outcome,
            draft.attempt,
            draft.holds_dice,
            self._everyone.progress,
            len(self._gestures.now.party),
        )

    def _draw_outcome(self, sketch: Sketch) -> None:
        preview = self._draft.preview
        if isinstance(preview, Applied) and (roll := preview.campaign.last_roll):
            self._draw_preview(sketch, preview.receipt, roll)
            sketch.close_card(sketch.height, TONES[roll.outcome.tone])
            return
        stuck = isinstance(preview, RuleError) and self._draft.holds_dice
        area = QRectF(24, 14, sketch.width - 48, 0)
        sketch.paragraph(
            area,
            self._draft.advice,
            ink=Ink.STRESS if stuck else Ink.TEXT,
            most_lines=2,
            align=CENTER,
        )
        stakes = self._draft.attempt.stakes
        hint = (
            f"At stake: {stakes}" if stakes else "The outcome shows here before anything changes."
        )
        sketch.paragraph(area.translated(0, 38), hint, theme.SMALL, Ink.MUTED, 1, CENTER)
        self._draw_everyone(sketch, QRectF(12, sketch.height - 32, sketch.width - 24, 23))
        sketch.close_card(sketch.height, fill=None, dashed=True)

    def _draw_everyone(self, sketch: Sketch, line: QRectF) -> None:
        everyone = self._everyone
        if everyone.running:
            chip = Chip("Stop" if everyone.waiting else "Done", everyone.stop, tip="Esc")
            sketch.text(line.adjusted(0, 0, -chip.width - 8, 0), everyone.progress, theme.STRONG)
        elif len(self._gestures.now.party) > 1:
            chip = Chip("Everyone rolls", everyone.begin, tip="Each in turn, with a tally")
        else:
            return
        parts.chip(sketch, line.adjusted(line.width() - chip.width, 0, 0, 0), chip)

    def _draw_preview(self, sketch: Sketch, receipt: Receipt, roll: RollMade) -> None:
        title = QRectF(12, 5, sketch.width - 24, 26)
        used = sketch.text(title, receipt.title, _OUTCOME, TONES[receipt.tone])
        sketch.text(title.adjusted(used + 12, 2, 0, 0), receipt.detail)
        lines = [*brief_changes(receipt), *filter(None, [receipt.narration]), *receipt.remarks]
        body = QRectF(12, 31, sketch.width - 116, 48)
        used = sketch.paragraph(body, " · ".join(lines) or "Nothing changes.", theme.SMALL)
        if used < body.height():
            worth = " · ".join(
                f"{which} die {percent(_after_reroll(roll, which)[0])}" for which in Which
            )
            line = QRectF(body.left(), body.bottom() - 17, body.width(), 16)
            sketch.text(line, f"Success after a reroll: {worth}", theme.SMALL, Ink.MUTED)
        sketch.region(body, "Changes", tip=str(receipt))
        options = QRectF(12, sketch.height - 30, sketch.width - 20, 23)
        parts.chips(sketch, options, self._options(roll))
        apply = QRectF(sketch.width - 96, 34, 84, 42)
        sketch.box(apply, Ink.SELECTION)
        sketch.text(apply, "Apply ↵", theme.STRONG, Ink.INK, CENTER)
        sketch.region(apply, "Apply", self._draft.apply, tip="Enter")

    def _options(self, roll: RollMade) -> list[Chip]:
        attempt, target = roll.attempt, self._draft.target
        spare = self._gestures.now.character(attempt.roller_id).hope - len(attempt.rerolls)
        options = [
            Chip(
                f"Reroll {which}",
                partial(self._draft.reroll, which),
                price=(parts.HOPE, REROLL_COST),
                dimmed=spare < REROLL_COST,
                tip=_reroll_hint(roll, which),
            )
            for which in Which
        ]
        if not roll.outcome.succeeded:
            options.append(Chip("Consequence", menu=partial(self._consequences, roll)))
        elif target and attempt.situation is Situation.AGAINST:
            usual = usual_stress(self._gestures.now, roll.outcome)
            amount = usual if attempt.stress is None else attempt.stress
            options.append(
                Chip(f"{amount} stress", menu=partial(self._stress, target.block, amount))
            )
        if roll.outcome is Outcome.FAILURE_WITH_HOPE:
            withheld = attempt.withhold_token
            toggle = partial(self._draft.choose, withhold_token=not withheld)
            hint = "Give information or position instead of the Hope token"
            options.append(Chip("Withhold", toggle, chosen=withheld, tip=hint))
        return options

    def _stress(self, block: Adversary, amount: int) -> Items:
        draft, attempt = self._draft, self._draft.attempt

        def keywords(field: str, chosen: str | None) -> Items:
            names = [] if block.pooled else [each.name for each in block.keywords]
            return [
                Action(n, partial(draft.choose, **{field: n}), checked=n == chosen) for n in names
            ]

        return [
            *(
                Action(f"{n} stress", partial(draft.choose, stress=n), checked=n == amount)
                for n in range(max(_MOST_STRESS, amount) + 1)
            ),
            None,
            Submenu(
                "On", keywords("target_keyword", attempt.target_keyword or block.first_with_room)
            ),
            Submenu("Overflow to", keywords("overflow_keyword", attempt.overflow_keyword)),
        ]

    def _consequences(self, roll: RollMade) -> Items:
        gestures, attempt = self._gestures, roll.attempt

        def describe(text: str) -> None:
            self._draft.choose(narration=text.strip())

        ask = partial(gestures.context.footer.ask, "What happens?", describe, attempt.narration)
        clear = partial(self._draft.choose, consequences=(), narration="")
        return [
            *(
                Action(f"Free {m} stress on a keyword", partial(gestures.add_consequence, m))
                for m in Mark
            ),
            Action("Describe what happens…", ask),
            None,
            Action(
                "No consequence", clear, enabled=bool(attempt.consequences or attempt.narration)
            ),
        ]


def _after_reroll(roll: RollMade, which: Which) -> tuple[Fraction, dict[Outcome, Fraction]]:
    kept = roll.fear_die if which is Which.HOPE else roll.hope_die
    odds = odds_of_reroll(kept, which is Which.HOPE, roll.modifier, roll.difficulty)
    return chance_of_success(odds), odds


def _reroll_hint(roll: RollMade, which: Which) -> str:
    success, odds = _after_reroll(roll, which)
    outcomes = (f"{each.title}: {percent(chance)}" for each, chance in odds.items() if chance)
    return "\n".join([f"A new {which} die succeeds {percent(success)} of the time.", *outcomes])
