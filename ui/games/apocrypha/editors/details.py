"""An adversary's description, abilities and notes, to read at the table."""

from collections.abc import Callable

from tracker.games.apocrypha.model.stat_block import Adversary
from ui import theme
from ui.context.drawer import Sheet
from ui.widgets.labels import heading, label
from ui.widgets.layouts import column


class DetailsSheet(Sheet):
    def __init__(self, block: Adversary, edit: Callable[[], None]) -> None:
        super().__init__(block.name)
        body = column(label(block.summary, "muted"), gap=10)
        body.addWidget(label(block.description or "No description yet.", wrap=True))
        if block.abilities:
            body.addWidget(heading("Fear abilities"))
        for ability in block.abilities:
            name = label(
                f"{ability.name or 'Ability'} ({ability.cost} Fear)", "", theme.STRONG, True
            )
            effect = label(f"Effect: {ability.effect_summary}.", "muted", theme.SMALL, wrap=True)
            body.addLayout(column(name, label(ability.text, wrap=True), effect, gap=2))
        body.addWidget(heading("Notes"))
        body.addWidget(label(block.notes or "None yet.", wrap=True))
        body.addStretch(1)
        self.set_body(body)
        self.offer("Edit", edit, primary=False)
