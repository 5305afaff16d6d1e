"""Shows what an import would bring in, before it does."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from itertools import starmap
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from tracker.api.examples import example_of
from tracker.commands.import_result import ImportResult, Problem
from tracker.commands.importing import (
    Import,
    ImportStatus,
    import_statuses,
    pool_clashes,
    with_distinct_names,
)
from tracker.engine.command import Applied, apply
from tracker.errors import RuleError, UserError
from tracker.formats.read_progress import Progress
from tracker.model.creature import Creature, StatBlock
from tracker.model.receipt import Receipt
from tracker.quickline.tokens import fit
from tracker.words import counted, listed, words_of
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.pages.sheets.import_cards import FoundCard, problem_card
from ui.paint.card_view import CardView
from ui.paint.row_card import RowCard
from ui.theme import Ink
from ui.widgets.background import in_background
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, holding, row
from ui.widgets.line_input import LineInput

_PROGRESS_MS = 100
_SHOWN = 150
_MANY = 100
"""With more creatures than this, none is selected at first."""
_BADGES = {
    ImportStatus.NEW: ("new", Ink.SELECTION),
    ImportStatus.SAME: ("already here", Ink.MUTED),
    ImportStatus.CLASH: ("differs", Ink.STRESS),
}
_LEFT_OUT = "left out", Ink.FAINT
_PICK = "Click to pick it or leave it out."


class ImportSheet(Sheet):
    def __init__(
        self,
        context: AnyContext,
        read: Callable[[], ImportResult],
        outline: Callable[[Any], str],
        carry_out: Callable[[Import], None] | None = None,
        columns: Callable[[], QWidget | None] = lambda: None,
    ) -> None:
        """`columns` is asked, once the reading is done, how any spreadsheet was matched."""
        super().__init__("Import")
        self._outline, self._columns = outline, columns
        self._store = context.store
        self._carry_out = carry_out or context.store.apply_or_raise
        self.view = CardView("What was found", gap=5)
        self.summary = label(wrap=True)
        self._found = ImportResult()
        self.search = LineInput("Search what was found")
        self.search.textChanged.connect(self._list)
        self._count = label(role="muted")
        every = button("All", lambda: self._pick(self._matching(), True), "quiet")
        none = button("None", lambda: self._pick(self._matching(), False), "quiet")
        self._picking = holding(row((self.search, 1), every, none, self._count, gap=4))
        self._picking.hide()
        self.example = label(role="muted", wrap=True)
        self.example.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.example.hide()
        self._above = column(self.summary)
        body = column(self._above, self.example, self._picking, (self.view, 1))
        self.set_body(body, scrolls=False)
        self._progress = progress = Progress()
        self.destroyed.connect(progress.cancel)
        self._cancel = self.offer("Cancel", progress.cancel, primary=False)
        self._ticker = QTimer(self, interval=_PROGRESS_MS)
        self._ticker.timeout.connect(self._show_progress)
        self._ticker.start()
        self._show_progress()
        in_background(self, partial(progress.follow, read), self._finish_reading)

    def _show_progress(self) -> None:
        self.summary.setText(f"Reading… {self._progress}")

    def _finish_reading(self, reading: Future[ImportResult]) -> None:
        self._ticker.stop()
        self._cancel.hide()
        if match := self._columns():
            self._above.addWidget(match)
        try:
            self._show(reading.result())
        except UserError as error:
            self.summary.setText(f"Nothing can be brought in.\n\n{error}")
            if example := example_of(self._store.game):
                self.example.setText(f"\nA stat block such as this would be read:\n\n{example}")
                self.example.show()

    def _show(self, found: ImportResult) -> None:
        by_creature: dict[Creature | None, list[Problem]] = {}
        for problem in found.problems:
            by_creature.setdefault(problem.about, []).append(problem)
        self._warnings = [tuple(by_creature.pop(each, ())) for each in found.creatures]
        self._other_problems = [problem for rest in by_creature.values() for problem in rest]
        named = tuple(with_distinct_names(self._store.now, found.creatures))
        self._found = found = replace(found, creatures=named)
        self._statuses = import_statuses(self._store.now, found.creatures)
        self._left_out = set(range(len(found.creatures))) if len(found.creatures) > _MANY else set()
        self._offers, self._declined = self._receipts_of_commands(), set[int]()
        pools = pool_clashes(self._store.now, found)
        self.summary.setText(self._summary_text(pools))
        self._picking.setVisible(len(found.creatures) > 1)
        if clashes := ImportStatus.CLASH in self._statuses or pools:
            self.offer("Take the file's", partial(self._bring_in, replace=True), primary=False)
        self.offer("Keep this campaign's version" if clashes else "Import", self._bring_in)
        self._list()

    def _summary_text(self, pools: list[str]) -> str:
        creatures = self._found.creatures
        adversaries = sum(isinstance(each, StatBlock) for each in creatures)
        characters = len(creatures) - adversaries
        found = [counted(characters, "character")] * bool(characters)
        found += [counted(adversaries, "adversary", "adversaries")] * bool(adversaries)
        lines = [f"Found {listed(found) or 'no character or adversary'}."]
        compared = zip(creatures, self._statuses, strict=True)
        if clashes := [e.name for e, status in compared if status is ImportStatus.CLASH] + pools:
            lines.append(f"This campaign's version differs for {listed(clashes, most=4)}.")
            lines += ["What is new comes in either way."] * (ImportStatus.NEW in self._statuses)
        if self._other_problems:
            lines.append(f"The list ends with {counted(len(self._other_problems), 'warning')}.")
        return " ".join(lines)

    def _receipts_of_commands(self) -> dict[int, Receipt]:
        """What each of the files' commands would do once the creatures are in, by its place."""
        if not self._found.commands:
            return {}
        ready = self._store.timeline.preview(Import(ImportResult(self._found.creatures)))
        campaign = ready.campaign if isinstance(ready, Applied) else self._store.now
        outcomes = enumerate(apply(campaign, each) for each in self._found.commands)
        return {
            place: each.receipt
            for place, each in outcomes
            if isinstance(each, Applied) and each.receipt.lines
        }

    def _matching(self) -> list[int]:
        typed, creatures = words_of(self.search.text()[:400]), self._found.creatures
        return [place for place, each in enumerate(creatures) if fit(typed, each.name)]

    def _pick(self, places: Iterable[int], wanted: bool) -> None:
        self._left_out = self._left_out - set(places) if wanted else self._left_out | set(places)
        self._list()

    def _toggle_offer(self, place: int) -> None:
        self._declined ^= {place}
        self._list()

    def _list(self) -> None:
        creatures = map(self._card, self._matching()[:_SHOWN])
        problems = starmap(problem_card, enumerate(self._other_problems[:_SHOWN]))
        rest = [] if self.search.text() else [*map(self._offer_card, self._offers), *problems]
        self.view.show_cards([*creatures, *rest])
        picked = len(self._found.creatures) - len(self._left_out)
        self._count.setText(f"{picked:,} picked")

    def _card(self, place: int) -> FoundCard:
        creature, left_out = self._found.creatures[place], place in self._left_out
        return FoundCard(
            place,
            creature.name,
            self._outline(creature),
            click=partial(self._pick, [place], left_out),
            badge=_LEFT_OUT if left_out else _BADGES[self._statuses[place]],
            chosen=not left_out,
            tip=_PICK,
            warnings=self._warnings[place],
        )

    def _offer_card(self, place: int) -> RowCard:
        receipt, declined = self._offers[place], place in self._declined
        return RowCard(
            ("offer", place),
            receipt.headline,
            "\n".join(receipt.lines),
            click=partial(self._toggle_offer, place),
            badge=_LEFT_OUT if declined else ("also", Ink.SELECTION),
            chosen=not declined,
            tip=_PICK,
        )

    def _bring_in(self, replace: bool = False) -> None:
        picked = tuple(e for at, e in enumerate(self._found.creatures) if at not in self._left_out)
        commands = tuple(e for at, e in enumerate(self._found.commands) if at not in self._declined)
        if not picked and not commands:
            raise RuleError("Click those that you want, or pick All.")
        self._carry_out(Import(ImportResult(picked, commands, (), self._found.portraits), replace))
