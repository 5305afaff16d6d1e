"""The form for a monster: its generated fields, and under them its loot."""

from PySide6.QtCore import QObject, Signal

from tracker.games.crossfire.model.loot_plan import LootPlan
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.rules.improvising import oddities
from ui.widgets.growing_rows import watch
from ui.widgets.layouts import column, holding
from ui.widgets.value_form import ValueForm


class MonsterForm(QObject):
    changed = Signal()

    def __init__(self, monster: Monster | None) -> None:
        super().__init__()
        plan = LootPlan.of(monster.treasure if monster else ())
        self._figures = ValueForm(Monster, monster)
        self._loot = ValueForm(LootPlan, plan, only=None if plan.listed else ["drops"])
        self.widget = holding(column(self._figures, self._loot, gap=10))
        self.widget.setFocusProxy(self._figures)
        self.setParent(self.widget)
        watch(self.widget, self.changed.emit)

    def stat_block(self) -> Monster:
        monster: Monster = self._figures.value()
        return monster.but(treasure=self._loot.value().applied_to(monster.treasure))

    def hints(self, in_play: bool) -> str:
        return oddities(self.stat_block())
