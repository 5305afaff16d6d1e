"""Shows what an import would bring in, before it does."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from tracker.core.commands.importing import Import, Standing, standings
from tracker.core.creature import Creature, Opponent
from tracker.core.errors import InputError
from tracker.core.found import Found
from tracker.core.words import counted
from ui.shell.desk import AnyDesk
from ui.shell.drawer import Sheet
from ui.theme import Ink
from ui.widgets.background import in_background
from ui.widgets.card_view import CardView
from ui.widgets.entry_card import EntryCard
from ui.widgets.layouts import column
from ui.widgets.plain import label

_SHOWN = 300
_INKS = {Standing.NEW: Ink.SELECTION, Standing.SAME: Ink.MUTED, Standing.CLASH: Ink.STRESS}


class ImportSheet(Sheet):
    def __init__(
        self, desk: AnyDesk, read: Callable[[], Found], outline: Callable[[Any], str]
    ) -> None:
        super().__init__("Import")
        self._outline = outline
        self._store = desk.store
        self.view = CardView("What was found", gap=5)
        self.summary = label(wrap=True)
        self.set_body(column(self.summary, (self.view, 1)), scrolls=False)
        self.summary.setText("Reading… Closing this gives it up.")
        in_background(self, read, self._finish_reading)

    def _finish_reading(self, reading: Future[Found]) -> None:
        try:
            self._show(reading.result())
        except InputError as error:
            self.summary.setText(f"Nothing can be brought in.\n\n{error}")

    def _show(self, found: Found) -> None:
        verdicts = standings(self._store.now, found.creatures)
        problems = [
            EntryCard(
                ("problem", place),
                str(each).removesuffix(f": {each.cause}"),
                each.cause,
                badge=("check this", Ink.HOPE),
                tip=str(each),
            )
            for place, each in enumerate(found.problems[:_SHOWN])
        ]
        pairs = zip(found.creatures[:_SHOWN], verdicts, strict=False)
        self.view.show_cards(
            [*problems, *(_card(place, *pair, self._outline) for place, pair in enumerate(pairs))]
        )
        adversaries = sum(isinstance(each, Opponent) for each in found.creatures)
        characters = counted(len(found.creatures) - adversaries, "character")
        lines = [f"Found {characters} and {counted(adversaries, 'adversary', 'adversaries')}."]
        self.summary.setText(" ".join([*lines, *self._also(found)]))
        keeping = partial(self._store.do, Import(found))
        if clashes := verdicts.count(Standing.CLASH):
            replacing = partial(self._store.do, Import(found, replace=True))
            self.offer("Replace ours", replacing, primary=False)
        self.offer("Import, and keep ours" if clashes else "Import", keeping)

    def _also(self, found: Found) -> list[str]:
        outcome = self._store.timeline.preview(Import(Found(commands=found.commands)))
        changes = () if isinstance(outcome, Exception) else outcome.receipt.change_lines
        return [f"It also changes {line}." for line in changes]


def _card(
    place: int, creature: Creature, standing: Standing, outline_of: Callable[[Any], str]
) -> EntryCard:
    badge = standing.value, _INKS[standing]
    outline = outline_of(creature)
    return EntryCard(place, creature.name, outline, badge=badge, tip=outline)
