"""Shows how a spreadsheet's columns were matched, and lets the GM change that."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from tracker.errors import RuleError
from tracker.formats.spreadsheet.layout import Column
from tracker.formats.spreadsheet.matching import ColumnMatch
from tracker.words import listed, name_key, shortened
from ui import theme
from ui.context.drawer import Sheet
from ui.widgets.inputs import Choice
from ui.widgets.labels import button, label
from ui.widgets.layouts import column, holding, row

_AS_A_NOTE = "(keep as a note)"


def match_summary(
    match: ColumnMatch, columns: Sequence[Column], change: Callable[[], None]
) -> QWidget:
    titles = {each.key: each.title for each in columns}
    read = [
        header
        if name_key(header) == name_key(titles[key])
        else f"{shortened(header, 30)} (as {titles[key]})"
        for header, key in match.found.items()
        if key
    ]
    noted = [shortened(header, 30) for header, key in match.found.items() if not key]
    lines = [f"Columns read: {listed(read, most=12) or 'none'}."]
    lines += [f"Kept as notes: {listed(noted, most=6)}."] * bool(noted)
    said = label("\n".join(lines), role="muted", wrap=True)
    return holding(row((said, 1), button("Match columns…", change), gap=8))


class ColumnMatchSheet(Sheet):
    def __init__(
        self,
        match: ColumnMatch,
        columns: Sequence[Column],
        read_again: Callable[[ColumnMatch], None],
    ) -> None:
        super().__init__("Match columns")
        self._read_again = read_again
        offered = (
            e for e in columns if not e.rare or e.spec.title or e.key in match.found.values()
        )
        options: dict[str, str | None] = {_AS_A_NOTE: None, **{e.title: e.key for e in offered}}
        self.choices = {header: Choice(header, options, key) for header, key in match.found.items()}
        grid = QGridLayout()
        for place, heading in enumerate(["In the spreadsheet", "Is read as"]):
            grid.addWidget(label(heading, style=theme.STRONG), 0, place)
            grid.setColumnStretch(place, 1)
        for place, (header, choice) in enumerate(self.choices.items(), start=1):
            grid.addWidget(label(shortened(header, 30)), place, 0)
            grid.addWidget(choice, place, 1)
        self.set_body(column(grid, None))
        self.offer("Read again", self._confirm_match)

    def _confirm_match(self) -> None:
        chosen = {header: each.value() for header, each in self.choices.items()}
        for header, key in chosen.items():
            rivals = [other for other in chosen if key and chosen[other] == key]
            if len(rivals) > 1:
                title = self.choices[header].currentText()
                raise RuleError(f"Only one of {listed(rivals)} can be read as {title}.")
        self._read_again(ColumnMatch(chosen))
