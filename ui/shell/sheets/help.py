"""The keys and the quick lines, listed from the same tables that run them."""

from PySide6.QtWidgets import QGridLayout

from ui import theme
from ui.shell.desk import AnyDesk
from ui.shell.drawer import Sheet
from ui.widgets.actions import Items, flattened
from ui.widgets.layouts import column
from ui.widgets.plain import heading, label

_ANYWHERE = [
    ("Tab, arrows", "Move among the cards and controls"),
    ("Space", "Click the one in focus"),
    ("Menu key", "Open its menu, as a right click does"),
]


class HelpSheet(Sheet):
    def __init__(self, desk: AnyDesk, menu: Items) -> None:
        super().__init__("Keys and quick lines")
        game = desk.store.game
        keys = [(each.shortcut, each.title.rstrip("…")) for each in flattened(menu) if each.keys]
        forms = [game.grammar.action, *game.grammar.verbs]
        body = column(
            heading("Keys"),
            _table([*keys, *_ANYWHERE]),
            heading("Quick lines"),
            label("The start of a word is enough for any name.", "muted", wrap=True),
            _table([(form.example, form.meaning) for form in forms]),
            label(game.credit, "muted", theme.SMALL, wrap=True),
            None,
            gap=12,
        )
        self.set_body(body)


def _table(rows: list[tuple[str, str]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 1)
    for place, (typed, meaning) in enumerate(rows):
        grid.addWidget(label(typed, wrap=True), place, 0)
        grid.addWidget(label(meaning, "muted", wrap=True), place, 1)
    return grid
