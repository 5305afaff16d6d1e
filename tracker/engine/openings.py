"""Tells a scene or a fight that begins from one that only has a new title."""

from tracker.model.campaign import AnyCampaign


def begins_something(before: AnyCampaign, after: AnyCampaign) -> bool:
    """Whether a new title is news. One that was reworded, or that a fight had covered, is not."""
    pairs = (before.story.scene, after.story.scene), (before.encounter, after.encounter)
    return any(now and not (was and was.id == now.id) for was, now in pairs)
