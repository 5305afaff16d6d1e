"""The start of an evening, when the Table page looks back at the last one."""

from typing import Any

from ui.context.store import Store


def opening(store: Store[Any]) -> bool:
    """Whether this evening follows another, and has had no scene or fight yet."""
    campaign = store.now
    if store.file.evening == 1 or campaign.story.begun or campaign.encounter:
        return False
    return not any(each.encounter_id for each in store.timeline.log)
