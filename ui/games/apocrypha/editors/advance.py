"""Levelling up: what becomes of each keyword, and which are new."""

from enum import StrEnum

from pydantic import ValidationError
from PySide6.QtWidgets import QWidget

from tracker.engine.command import Applied
from tracker.errors import RuleError, refusal_text
from tracker.games.apocrypha.commands.progression import Advance, Split
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character, Keyword
from ui.context.drawer import Sheet
from ui.context.game_context import GameContext
from ui.games.apocrypha.editors.character import KeywordRow
from ui.games.apocrypha.editors.keyword_input import KeywordRows
from ui.widgets.growing_rows import watch
from ui.widgets.inputs import Choice, Signed, check, labelled
from ui.widgets.labels import ElidedLabel, heading, label, set_role
from ui.widgets.layouts import column, holding, row
from ui.widgets.line_input import LineInput


class _Growth(StrEnum):
    KEEP = "Keep"
    DEEPEN = "Deepen by 1"
    SPLIT = "Split in two"
    RETIRE = "Retire"


class _GrowthRow(QWidget):
    def __init__(self, keyword: Keyword) -> None:
        super().__init__()
        self.keyword = keyword.name
        name = ElidedLabel()
        name.setText(f"{keyword.modifier:+} {keyword.name}")
        self.growth = Choice(f"{keyword.name} will", {g.value: g for g in _Growth}, _Growth.KEEP)
        self._halves = (
            (
                LineInput("First half", keyword.name),
                Signed("Its modifier", keyword.modifier, -99, 99),
            ),
            (LineInput("Second half"), Signed("Its modifier", 1, -99, 99)),
        )
        lines = (row((text, 1), modifier, gap=4) for text, modifier in self._halves)
        halves = holding(column(*lines, gap=4, margins=(14, 0, 0, 4)))
        halves.hide()
        self.growth.currentIndexChanged.connect(
            lambda: halves.setVisible(self.growth.value() is _Growth.SPLIT)
        )
        self.setLayout(column(row((name, 1), self.growth), halves, gap=4))

    def split(self) -> Split:
        first, second = ((text.text(), modifier.value()) for text, modifier in self._halves)
        if not (first[0].strip() and second[0].strip()):
            raise RuleError(f"Name both halves of {self.keyword}.")
        return Split(self.keyword, (first, second))


class AdvanceSheet(Sheet):
    def __init__(
        self, context: GameContext[ApocryphaCampaign], character: Character, level_up: bool
    ) -> None:
        super().__init__(
            f"{character.name}: " + (f"level {character.level + 1}" if level_up else "keywords")
        )
        self._store, self._character, self._level_up = context.store, character, level_up
        self._milestone = LineInput("Milestone", placeholder="What in the story brought this?")
        self.existing = [_GrowthRow(each) for each in character.keywords]
        self._gained = KeywordRows(lambda: KeywordRow(None))
        self._overrule = check("Overrule the rules of progression")
        self.verdict = label(wrap=True)
        keywords = heading("Keywords"), *self.existing, heading("New keywords"), self._gained
        self.set_body(column(labelled(self._milestone), *keywords, None))
        self.set_footnote(column(self.verdict, self._overrule))
        self.offer(
            "Level up" if level_up else "Change",
            lambda: self._store.apply_or_raise(self._command()),
        )
        self.setFocusProxy(self._milestone)
        watch(self, self._judge)

    def _command(self) -> Advance:
        def those(growth: _Growth) -> list[_GrowthRow]:
            return [each for each in self.existing if each.growth.value() is growth]

        return Advance(
            self._character.id,
            self._level_up,
            self._milestone.text(),
            gained=tuple(e.keyword(None) for e in self._gained.filled()),
            deepened=tuple(each.keyword for each in those(_Growth.DEEPEN)),
            splits=tuple(each.split() for each in those(_Growth.SPLIT)),
            retired=tuple(each.keyword for each in those(_Growth.RETIRE)),
            overrule=self._overrule.isChecked(),
        )

    def _judge(self) -> None:
        try:
            outcome = self._store.timeline.preview(self._command())
        except (RuleError, ValidationError) as refusal:
            set_role(self.verdict, "refusal")
            self.verdict.setText(refusal_text(refusal))
        else:
            set_role(self.verdict, "muted")
            self.verdict.setText(
                "\n".join(outcome.receipt.lines) if isinstance(outcome, Applied) else ""
            )
