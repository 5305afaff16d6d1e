"""Finds the secrets that a change gives away, since the receipt's values do not tell of them."""

from msgspec import Struct

from tracker.model.campaign import AnyCampaign
from tracker.model.participant import participants_of

Key = tuple[str | int, ...]
"""Names a secret in a way that lasts when its owner is renamed or numbered anew."""


class Concealable(Struct, frozen=True):
    """Something that the GM can keep from the players."""

    what: str
    secret: bool


def concealables(campaign: AnyCampaign) -> dict[Key, Concealable]:
    found: dict[Key, Concealable] = {
        ("clock", each.id): Concealable(each.name, each.secret) for each in campaign.story.clocks
    }
    for each in participants_of(campaign):
        if each.combatant:
            masked = bool(each.combatant.block.public_name)
            found["hidden", each.id] = Concealable(each.label, each.unseen)
            found["name", each.id] = Concealable(f"the true name of {each.label}", masked)
        for held in each.creature.conditions:
            what = f"{held.name} on {each.label}"
            found["condition", each.id, held.name] = Concealable(what, held.secret)
    return found


def revealed(before: AnyCampaign, after: AnyCampaign) -> dict[Key, str]:
    """What was secret, is still there, and is secret no longer."""
    was = concealables(before)
    return {
        key: each.what
        for key, each in concealables(after).items()
        if key in was and was[key].secret and not each.secret
    }


def concealed(before: AnyCampaign, after: AnyCampaign) -> set[Key]:
    """What has become secret, or has arrived in secret."""
    was, now = ({k for k, each in concealables(e).items() if each.secret} for e in (before, after))
    return now - was
