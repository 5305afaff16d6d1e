"""Shows what an import would bring in, before it does."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from itertools import starmap
from pathlib import PurePath
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from tracker.commands.import_result import ImportResult, Problem
from tracker.commands.importing import (
    Import,
    ImportStatus,
    import_statuses,
    pool_clashes,
    with_distinct_names,
)
from tracker.engine.command import Applied
from tracker.errors import RuleError, UserError
from tracker.formats.read_progress import Progress
from tracker.model.creature import StatBlock
from tracker.quickline.tokens import fit
from tracker.words import counted, words_of
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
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
_INKS = {
    ImportStatus.NEW: Ink.SELECTION,
    ImportStatus.SAME: Ink.MUTED,
    ImportStatus.CLASH: Ink.STRESS,
}


class ImportSheet(Sheet):
    def __init__(
        self,
        context: AnyContext,
        read: Callable[[], ImportResult],
        outline: Callable[[Any], str],
        carry_out: Callable[[Import], None] | None = None,
    ) -> None:
        super().__init__("Import")
        self._outline = outline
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
        self.set_body(column(self.summary, self._picking, (self.view, 1)), scrolls=False)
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
        try:
            self._show(reading.result())
        except UserError as error:
            self.summary.setText(f"Nothing can be brought in.\n\n{error}")

    def _show(self, found: ImportResult) -> None:
        named = tuple(with_distinct_names(self._store.now, found.creatures))
        self._found = found = replace(found, creatures=named)
        self._statuses = import_statuses(self._store.now, found.creatures)
        self._left_out = set(range(len(found.creatures))) if len(found.creatures) > _MANY else set()
        adversaries = sum(isinstance(each, StatBlock) for each in found.creatures)
        characters = counted(len(found.creatures) - adversaries, "character")
        lines = [f"Found {characters} and {counted(adversaries, 'adversary', 'adversaries')}."]
        self.summary.setText(" ".join([*lines, *self._also(found)]))
        self._picking.setVisible(len(found.creatures) > 1)
        if clashes := ImportStatus.CLASH in self._statuses or pool_clashes(self._store.now, found):
            self.offer("Replace ours", partial(self._bring_in, replace=True), primary=False)
        self.offer("Import, and keep ours" if clashes else "Import", self._bring_in)
        self._list()

    def _also(self, found: ImportResult) -> list[str]:
        if clashes := pool_clashes(self._store.now, found):
            return [f"{each} differs from ours." for each in clashes]
        outcome = self._store.timeline.preview(Import(ImportResult(commands=found.commands)))
        changes = outcome.receipt.change_lines if isinstance(outcome, Applied) else ()
        return [f"It also changes {line}." for line in changes]

    def _matching(self) -> list[int]:
        typed, creatures = words_of(self.search.text()[:400]), self._found.creatures
        return [place for place, each in enumerate(creatures) if fit(typed, each.name)]

    def _pick(self, places: Iterable[int], wanted: bool) -> None:
        self._left_out = self._left_out - set(places) if wanted else self._left_out | set(places)
        self._list()

    def _list(self) -> None:
        problems = [] if self.search.text() else self._found.problems[:_SHOWN]
        creatures = map(self._card, self._matching()[:_SHOWN])
        self.view.show_cards([*starmap(_problem_card, enumerate(problems)), *creatures])
        picked = len(self._found.creatures) - len(self._left_out)
        self._count.setText(f"{picked:,} picked")

    def _card(self, place: int) -> RowCard:
        creature, status = self._found.creatures[place], self._statuses[place]
        left_out = place in self._left_out
        return RowCard(
            place,
            creature.name,
            self._outline(creature),
            click=partial(self._pick, [place], left_out),
            badge=("left out", Ink.FAINT) if left_out else (status.value, _INKS[status]),
            chosen=not left_out,
            tip="Click to pick it or leave it out.",
        )

    def _bring_in(self, replace: bool = False) -> None:
        picked = tuple(e for at, e in enumerate(self._found.creatures) if at not in self._left_out)
        if not picked and not self._found.commands:
            raise RuleError("Click those that you want, or pick All.")
        self._carry_out(Import(ImportResult(picked, self._found.commands), replace))


def _problem_card(place: int, problem: Problem) -> RowCard:
    where = replace(problem, source=PurePath(problem.source).name).place
    badge = "check this", Ink.HOPE
    return RowCard(("problem", place), where, problem.cause, badge=badge, tip=str(problem))
