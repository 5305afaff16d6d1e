"""Which hooks can fire now, and what is waiting for the GM to confirm it."""

from collections.abc import Mapping

from tracker.games.ogre_dust.model.attack import Attack
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Offer, Use
from tracker.games.ogre_dust.model.hooks import Hook, Summon, Trigger
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.statuses import stopped_by
from tracker.model.participant import participants_of


def uses_left(campaign: OgreCampaign, bearer: OgreParticipant, hook: Hook) -> int | None:
    if hook.uses is None or not campaign.encounter:
        return hook.uses
    return max(
        0, hook.uses - campaign.encounter.uses.count(Use(bearer_id=bearer.id, hook=hook.name))
    )


def hindrance(campaign: OgreCampaign, bearer: OgreParticipant, hook: Hook) -> str:
    """Why the hook cannot fire, or nothing if it can."""
    if uses_left(campaign, bearer, hook) == 0:
        return f"{bearer.label} has no use of {hook.name} left in this fight."
    for summon in hook.effects:
        if isinstance(summon, Summon) and campaign.encounter:
            thralls = campaign.encounter.thralls
            made = {t.id for t in thralls if (t.maker_id, t.hook) == (bearer.id, hook.name)}
            if sum(each.id in made for each in campaign.standing()) >= summon.limit:
                return f"{bearer.label} may have only {summon.limit} {summon.creature} at once."
    return ""


def hook_named(campaign: OgreCampaign, bearer: OgreParticipant, name: str) -> Hook | None:
    return next((each for each in campaign.hooks(bearer) if each.name == name), None)


def melee_attacks(who: OgreParticipant) -> list[Attack]:
    return [each for each in who.creature.attacks if not each.ranged]


def open_offers(campaign: OgreCampaign) -> list[Offer]:
    """The offers that an event triggered, and those that last while someone is dying."""
    if not (fight := campaign.encounter):
        return []
    standing = campaign.standing()
    lasting = [
        Offer(bearer_id=bearer.id, other_id=dying.id, hook=hook.name)
        for dying in standing
        if dying.creature.dying
        for bearer in standing
        for hook in campaign.hooks(bearer)
        if hook.trigger is Trigger.SEES_DYING and hook.optional and bearer.id != dying.id
        if not campaign.obstruction(bearer, dying)
    ]
    offers = (each for each in (*fight.offers, *lasting) if each not in fight.declined)
    everyone = {each.id: each for each in participants_of(campaign)}
    return [each for each in offers if _still_holds(campaign, everyone, each)]


def _still_holds(
    campaign: OgreCampaign, everyone: Mapping[int, OgreParticipant], offer: Offer
) -> bool:
    bearer, other = everyone.get(offer.bearer_id), everyone.get(offer.other_id or offer.bearer_id)
    if not (bearer and other):
        return False
    if stopped_by(campaign, bearer) and not bearer.creature.dead:
        return False
    if not offer.hook:
        return bool(melee_attacks(bearer)) and not any(map(campaign.absence, (bearer, other)))
    hook = hook_named(campaign, bearer, offer.hook)
    if hook is None or hindrance(campaign, bearer, hook):
        return False
    return hook.trigger is Trigger.DIES or not campaign.absence(bearer)
