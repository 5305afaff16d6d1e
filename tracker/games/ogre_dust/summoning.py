"""Bringing a creature from the library onto its maker's side."""

from tracker.core import limits
from tracker.core.roster import namesake
from tracker.core.table import with_copies
from tracker.games.ogre_dust.campaign import OgreCampaign
from tracker.games.ogre_dust.fight import Side, Thrall
from tracker.games.ogre_dust.hooks import Hook, Summon
from tracker.games.ogre_dust.muster import Who


def summoned(
    campaign: OgreCampaign, maker: Who, hook: Hook, summon: Summon, other_id: int | None
) -> tuple[OgreCampaign, str]:
    """If the hook's other lies dead, it takes that square and that turn. Gives a remark too."""
    entry = namesake(campaign.library, summon.creature)
    if entry is None:
        return campaign, f"Nothing rises, since the library has no {summon.creature}."
    if len(campaign.combatants) >= limits.COMBATANTS:
        return campaign, "Nothing rises, since the table is full."
    other = campaign.who(other_id or maker.id)
    corpse = other if other.body.dead else None
    campaign = with_copies(campaign, entry, 1, maker.hidden)
    fight = campaign.running
    new = fight.combatants[-1]
    fight = fight.but(
        thralls=(*fight.thralls, Thrall(id=new.id, maker_id=maker.id, hook=hook.name))
    )
    if campaign.side(maker) is Side.PARTY:
        fight = fight.but(allies=(*fight.allies, new.id))
    if near := campaign.square(corpse or maker):
        square = fight.board.free_square(near, campaign.occupants())
        fight = fight.but(board=fight.board.placing(new.id, square))
    if corpse and fight.order and corpse.id in fight.order.acted:
        fight = fight.but(order=fight.order.but(acted=(*fight.order.acted, new.id)))
    return campaign.but(encounter=fight), f"{fight.label(new)} rises."
