"""Bringing a creature from the library onto its maker's side."""

from tracker import limits
from tracker.engine.arrivals import with_summoned
from tracker.engine.unique_names import namesake
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.encounter import Side, Thrall
from tracker.games.ogre_dust.model.hooks import Hook, Summon
from tracker.games.ogre_dust.model.roster import OgreParticipant


def summoned(
    campaign: OgreCampaign, maker: OgreParticipant, hook: Hook, summon: Summon, other_id: int | None
) -> tuple[OgreCampaign, str]:
    """Returns the campaign and a remark. It takes a dead target's square and turn.

    What rises from a corpse in plain sight is in plain sight, wherever its maker is.
    """
    block = namesake(campaign.library, summon.creature)
    if block is None:
        return campaign, f"Nothing rises, since the library has no {summon.creature}."
    if len(campaign.combatants) >= limits.COMBATANTS:
        return campaign, "Nothing rises, since the table is full."
    other = campaign.who(other_id or maker.id)
    corpse = other if other.creature.dead else None
    near = campaign.square(corpse or maker)
    square = campaign.running.map.free_square(near, campaign.occupants()) if near else None
    campaign = with_summoned(
        campaign, block, 1, maker.combatant, (corpse or maker).hidden, [square]
    )
    fight = campaign.running
    new = fight.combatants[-1]
    fight = fight.but(
        thralls=(*fight.thralls, Thrall(id=new.id, maker_id=maker.id, hook=hook.name))
    )
    if campaign.side(maker) is Side.PARTY:
        fight = fight.but(allies=(*fight.allies, new.id))
    if corpse and fight.order and corpse.id in fight.order.acted:
        fight = fight.but(order=fight.order.but(acted=(*fight.order.acted, new.id)))
    return campaign.but(encounter=fight), f"{fight.label(new)} rises."
