"""The keys and the quick lines, listed from the same tables that run them."""

from collections.abc import Iterable, Iterator

from PySide6.QtWidgets import QGridLayout

from ui import theme
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.keymap import as_written
from ui.widgets.actions import Action, Items, Legend, Submenu, every
from ui.widgets.labels import heading, label
from ui.widgets.layouts import column

_ANYWHERE = (
    Legend(
        "Cards and controls",
        {
            ("Tab", "Shift+Tab"): "Go to the next control, or the one before",
            ("Left", "Right", "Up", "Down"): "Move within the cards, or move a column's edge",
            ("Home", "End"): "Go to the first or the last. Home also resets a column's edge",
            ("PgUp", "PgDown"): "Scroll",
            ("Space",): "Click the one in focus",
            ("Shift+F10", "Menu"): "Open its menu, as a right click does",
        },
    ),
    Legend(
        "Sheets and the quick line",
        {
            ("Return",): "Do it",
            ("Esc",): "Leave it",
            ("Up", "Down"): "Choose among the matches",
            ("Tab",): "Complete the quick line",
        },
    ),
)


class HelpSheet(Sheet):
    def __init__(self, context: AnyContext, menu: Items) -> None:
        super().__init__("Keys and quick lines")
        game = context.store.game
        forms = [game.grammar.action, *game.grammar.verbs]
        body = column(gap=12)
        for legend in *every(Legend, menu), *_ANYWHERE, *_shortcuts("Campaign", menu):
            keys = (", ".join(map(as_written, each)) for each in legend.meanings)
            body.addWidget(heading(legend.title))
            body.addLayout(_table(zip(keys, legend.meanings.values(), strict=True), share=2))
        lines = column(
            heading("Quick lines"),
            label("The start of a word is enough for any name.", "muted", wrap=True),
            _table((form.example, form.meaning) for form in forms),
            label(game.info.credit, "muted", theme.SMALL, wrap=True),
            None,
            gap=12,
        )
        body.addLayout(lines)
        self.set_body(body)


def _shortcuts(title: str, menu: Items) -> Iterator[Legend]:
    """One legend for each menu that has shortcuts."""
    if meanings := {e.keys: e.title.rstrip("…") for e in menu if isinstance(e, Action) and e.keys}:
        yield Legend(title, meanings)
    for item in menu:
        if isinstance(item, Submenu):
            yield from _shortcuts(item.title, item.items)


def _table(rows: Iterable[tuple[str, str]], share: int = 1) -> QGridLayout:
    """`share` is the width of the second column, relative to the first."""
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, share)
    for place, (typed, meaning) in enumerate(rows):
        grid.addWidget(label(typed, wrap=True), place, 0)
        grid.addWidget(label(meaning, "muted", wrap=True), place, 1)
    return grid
