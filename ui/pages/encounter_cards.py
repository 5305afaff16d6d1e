"""Encounters that are waiting to be played, as the Table and Prepare pages list them."""

from collections.abc import Callable
from typing import Any

from tracker.model.encounter import Encounter
from ui.paint.parts import Chip
from ui.paint.row_card import RowCard


def aside_card(encounter: Encounter[Any], resume: Callable[[], object]) -> RowCard:
    standing = sum(each.standing for each in encounter.combatants)
    detail = f"Put aside, with {standing} of {len(encounter.combatants)} still standing"
    return RowCard(encounter.id, encounter.setting.title, detail, chips=(Chip("Resume", resume),))
