"""Encounters that are waiting to be played, as the Table and Prepare pages list them."""

from collections.abc import Callable
from typing import Any

from tracker.core.encounter import Encounter
from ui.widgets.entry_card import EntryCard
from ui.widgets.parts import Chip


def aside_card(encounter: Encounter[Any], resume: Callable[[], object]) -> EntryCard:
    standing = sum(each.standing for each in encounter.combatants)
    detail = f"Put aside, with {standing} of {len(encounter.combatants)} still standing"
    return EntryCard(encounter.id, encounter.setting.title, detail, chips=(Chip("Resume", resume),))
