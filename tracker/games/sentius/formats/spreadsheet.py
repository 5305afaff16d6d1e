"""The columns of a Sentius library."""

from typing import Any, ClassVar

from tracker.formats.spreadsheet.model_layout import ModelLayout, as_in_stat_blocks
from tracker.games.sentius.formats.reading.document import read
from tracker.games.sentius.formats.writing import pool_text, power_text, skill_text
from tracker.games.sentius.model.powers import PoolName
from tracker.games.sentius.model.stat_block import Npc, Vehicle
from tracker.games.sentius.model.weapons import Weapon
from tracker.games.sentius.rules.armory import standard_weapon
from tracker.model.creature import StatBlock

_HEAD = (
    "## Row\n\n- Kind: enemy\n- Abilities: Agility 2, Endurance 2, Intuition 2, Presence 2, "
    "Quickness 2, Reasoning 2, Strength 2, Willpower 2"
)
_HEAD_WITH_POOLS = f"{_HEAD}\n- Pools: {', '.join(PoolName)}"


def _write_weapon(weapon: Weapon) -> str:
    standard = weapon == standard_weapon(weapon.name)
    return weapon.name if standard else f"{weapon.name} ({', '.join(weapon.details)})"


class SentiusLayout(ModelLayout):
    aliases: ClassVar = {
        "armor_rating": ("ar", "armor", "armour rating"),
        "armor_die": ("armour die",),
        "defense": ("vehicle defense",),
        "abilities.agility": ("agi",),
        "abilities.endurance": ("end",),
        "abilities.willpower": ("will", "wil"),
    }
    wordings: ClassVar = {
        "skills": as_in_stat_blocks(read, "skills", _HEAD, "- Skills: {}", skill_text),
        "weapons": as_in_stat_blocks(read, "weapons", _HEAD, "- Weapon: {}", _write_weapon),
        "power_pools": as_in_stat_blocks(read, "power_pools", _HEAD, "- Pool: {}", pool_text),
        "powers": as_in_stat_blocks(read, "powers", _HEAD_WITH_POOLS, "- Power: {}", power_text),
    }

    def __init__(self) -> None:
        super().__init__(Npc, Vehicle)

    def model_for(self, values: dict[str, Any]) -> type[StatBlock]:
        """A being's defenses come from their abilities. Only a vehicle has one of its own."""
        personal = any(
            key.startswith(("abilities.", "figures.", "skills", "power")) for key in values
        )
        return Vehicle if "defense" in values and not personal else Npc
