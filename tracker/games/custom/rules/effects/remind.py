"""Tells the GM of a rule that the books cannot keep."""

import re

from tracker.dice.operations import as_number, look_up
from tracker.games.custom.model.ruleset.effects import BLANK_TO_FILL, Remind
from tracker.games.custom.rules.resolution import CustomResolution, Scope


def remind(resolution: CustomResolution, effect: Remind, whom: int | None, scope: Scope) -> None:
    def filled(blank: re.Match[str]) -> str:
        value = look_up(blank[1], scope)
        if isinstance(value, tuple):
            return ", ".join(value)
        return value if isinstance(value, str) else str(as_number(value))

    text = BLANK_TO_FILL.sub(filled, effect.remind)
    reminder = text if whom is None else f"{resolution.label(whom)}: {text}"
    resolution.remarks.append(reminder)
    resolution.reminders.append(reminder)
