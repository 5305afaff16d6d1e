"""The columns of an Ogre Dust library."""

from typing import ClassVar

from tracker.formats.spreadsheet.model_layout import ModelLayout, as_in_stat_blocks
from tracker.games.ogre_dust.formats.reading.document import read
from tracker.games.ogre_dust.formats.writing import attack_text, hook_text
from tracker.games.ogre_dust.model.stat_block import Monster

_HEAD = "Row\nLevel 1\n30M, 30B, 30S, 30R\nMovement: 6"


class OgreLayout(ModelLayout):
    aliases: ClassVar = {
        "meat": ("m", "hp"),
        "bone": ("b",),
        "spirit": ("s",),
        "resolve": ("r",),
        "protection": ("prot", "armor"),
        "strike": ("sb",),
        "hooks": ("powers", "abilities"),
        "class_name": ("class",),
    }
    required = ("meat",)
    expected = ("level", "bone", "spirit", "resolve")
    wordings: ClassVar = {
        "attacks": as_in_stat_blocks(
            read, "attacks", _HEAD, "{}", lambda each: f"{each.name}: {attack_text(each)}"
        ),
        "hooks": as_in_stat_blocks(
            read, "hooks", _HEAD, "{}", lambda each: f"{each.name}: {hook_text(each)}"
        ),
    }

    def __init__(self) -> None:
        super().__init__(Monster)
