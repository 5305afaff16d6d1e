"""Which of a campaign's party cards the GM has folded or opened."""

import re
from pathlib import Path
from zlib import crc32

from ui.context.preferences import Preferences


class Folds:
    def __init__(self, preferences: Preferences, campaign: Path) -> None:
        self._preferences = preferences
        self._key = f"folds/{crc32(bytes(campaign.absolute())):08x}"
        kept = re.findall(r"([-+])([0-9]{1,18})", preferences.text(self._key))
        self.chosen: dict[int, bool] = {int(each): sign == "-" for sign, each in kept}

    def choose(self, character_id: int, folded: bool) -> None:
        self.chosen[character_id] = folded
        marks = (f"{'-' if shut else '+'}{each}" for each, shut in self.chosen.items())
        self._preferences.keep(self._key, " ".join(marks))
