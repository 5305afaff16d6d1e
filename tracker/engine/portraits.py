"""Finds and sets portraits, and keeps the one on the display from telling a secret."""

from collections.abc import Iterator
from typing import Any, TypeVar

from tracker.engine.visibility import public_portrait, seen
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.creature import Creature
from tracker.model.encounter import Combatant, Encounter, Reserve
from tracker.model.person import Person
from tracker.model.picture import Portrait
from tracker.model.portrait_owner import OwnerKind, PortraitOwner, owner_of
from tracker.model.story import Story

_Holder = TypeVar("_Holder", "Combatant[Any]", "Reserve[Any]")


def everyone(campaign: AnyCampaign) -> Iterator[Creature | Person]:
    """All who can have a portrait, those on the table first. A name may come more than once."""
    yield from campaign.characters
    for encounter in filter(None, (campaign.encounter, *campaign.aside)):
        yield from (each.block for each in encounter.combatants)
        yield from (each.block for each in encounter.reserves)
    yield from (*campaign.people, *campaign.library, *campaign.removed)


def portraits(campaign: AnyCampaign) -> dict[PortraitOwner, Portrait]:
    found = {PortraitOwner(OwnerKind.MASK, e.name): e.portrait for e in campaign.gallery.masks}
    for each in everyone(campaign):
        if each.portrait:
            found.setdefault(owner_of(each), each.portrait)
    return found


def with_portrait(campaign: CampaignT, owner: PortraitOwner, new: Portrait | None) -> CampaignT:
    """Gives it to every copy of that name, so that they look alike now and in the next fight."""
    if owner.kind is OwnerKind.MASK:
        return campaign.but(gallery=campaign.gallery.with_mask_portrait(owner.name, new))

    def owns(who: Creature | Person) -> bool:
        return who.name == owner.name and owner_of(who) == owner

    def given(who: Creature | Person) -> Creature | Person:
        return who.but(portrait=new) if owns(who) else who

    def holding(each: _Holder) -> _Holder:
        return each.but(block=each.block.but(portrait=new)) if owns(each.block) else each

    def throughout(encounter: Encounter[Any]) -> Encounter[Any]:
        return encounter.but(
            combatants=[*map(holding, encounter.combatants)],
            reserves=[*map(holding, encounter.reserves)],
        )

    return campaign.but(
        party=[*map(given, campaign.party)],
        absent=[e.but(character=given(e.character)) for e in campaign.absent],
        removed=[*map(given, campaign.removed)],
        people=[*map(given, campaign.people)],
        library=[*map(given, campaign.library)],
        encounter=campaign.encounter and throughout(campaign.encounter),
        aside=[*map(throughout, campaign.aside)],
    )


def introducing(story: Story, words: str, portrait: Portrait | None) -> Story:
    """Only the chosen part is shown, since the rest of the picture may be a secret."""
    file = portrait.file if portrait else ""
    return story.showing_the_table().but(said=words, picture=file, part=portrait)


def introducing_combatant(campaign: AnyCampaign, combatant: Combatant[Any]) -> Story:
    portrait = public_portrait(campaign, combatant.block)
    story = introducing(campaign.story, combatant.public_name, portrait)
    return story.but(combatant_id=combatant.id)


def with_shown_combatant_followed(campaign: CampaignT) -> CampaignT:
    """An adversary on the display changes with its mask, and is taken down once it is unseen."""
    if not campaign.story.combatant_id:
        return campaign
    if combatant := seen(campaign, campaign.story.combatant_id):
        story = introducing_combatant(campaign, combatant)
    else:
        story = campaign.story.showing_the_table()
    return campaign if story == campaign.story else campaign.but(story=story)
