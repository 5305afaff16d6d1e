"""The columns of a Crossfire library."""

from typing import Any, ClassVar

from tracker.formats.field_spec import field_specs
from tracker.formats.spreadsheet.layout import Column, Warn
from tracker.formats.spreadsheet.model_layout import ModelLayout
from tracker.games.crossfire.model.attack import Attack
from tracker.games.crossfire.model.stat_block import Monster
from tracker.model.creature import StatBlock

_OF_ONE_ATTACK = {"wc": ("weapon class",), "dam": ("damage", "dmg")}


class CrossfireLayout(ModelLayout):
    """A sheet may give a monster's one attack as WC and Dam, as an archetype does."""

    aliases: ClassVar = {"races": ("race",), "movement": ("move type",)}
    required = ("maxhp",)
    expected = ("ac",)

    def __init__(self) -> None:
        super().__init__(Monster)
        specs = field_specs(Attack)
        attack = [Column(specs[key], names, rare=True) for key, names in _OF_ONE_ATTACK.items()]
        self.columns = [*self.columns, *attack]

    def stat_block(self, values: dict[str, Any], warn: Warn) -> StatBlock:
        if figures := {key: values.pop(key) for key in _OF_ONE_ATTACK if key in values}:
            first, *others = values.get("attacks") or [Attack(name="Attack")]
            values["attacks"] = first.but(**figures), *others
        return super().stat_block(values, warn)
