"""A feat is an action that gets a card of its own on the display, such as a Fear ability."""

from tracker.engine.announcing import public_action
from tracker.engine.public_view import Feat
from tracker.model.campaign import AnyCampaign
from tracker.model.last_action import LastAction


def as_feat(campaign: AnyCampaign, action: LastAction) -> LastAction:
    """Numbers it, so that the same one twice running is news twice."""
    return action.but(feat=1 + (campaign.last_action.feat if campaign.last_action else 0))


def public_feat(campaign: AnyCampaign) -> Feat | None:
    """None also if its name would tell who is behind a mask."""
    public = campaign.last_action and public_action(campaign, campaign.last_action)
    if not (public and public.action.feat and public.action.name):
        return None
    return Feat(public.actor, public.action.name, public.action.words, public.action.feat)
