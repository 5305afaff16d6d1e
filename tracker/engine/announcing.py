"""Removes secrets from the last action before the TV announces it.

An action by a hidden combatant, or with only hidden targets, is not announced, and the previous
one stays up, unless a character was harmed: then "Something strikes" them. Otherwise hidden
targets are dropped, and so is the action's name if it reveals the actor's true name.
"""

from collections.abc import Sequence

from msgspec import Struct

from tracker.engine.public_view import Announcement
from tracker.engine.visibility import gives_away, known_as, seen
from tracker.model.campaign import AnyCampaign, CampaignT
from tracker.model.last_action import LastAction, targeting
from tracker.model.receipt import Tone
from tracker.words import listed

_UNSEEN = "unseen"


class PublicAction(Struct, frozen=True):
    action: LastAction
    """Without what the players may not know."""
    actor: str
    targets: tuple[str, ...]
    """The public label of each of the action's targets."""


def public_action(campaign: AnyCampaign, action: LastAction | None) -> PublicAction | None:
    if action is None or action.kind == _UNSEEN:
        return None
    actor = "" if action.actor_id is None else known_as(campaign, action.actor_id)
    labels = {each: label for each in action.targets if (label := known_as(campaign, each.id))}
    if actor is None or (action.targets and not labels):
        return None
    combatant = seen(campaign, action.actor_id)
    name = "" if combatant and gives_away(combatant.block, action.name) else action.name
    return PublicAction(action.but(name=name, targets=[*labels]), actor, tuple(labels.values()))


def announcing(campaign: CampaignT, action: LastAction, harmed: Sequence[int] = ()) -> CampaignT:
    """Stores the action unless it is secret. Its name is kept, to show after an unmasking.

    `harmed` are the characters whom it has hurt.
    """
    if harmed and action.actor_id and known_as(campaign, action.actor_id) is None:
        unseen = LastAction(kind=_UNSEEN, targets=targeting(*dict.fromkeys(harmed)))
        return campaign.but(last_action=unseen)
    public = public_action(campaign, action)
    return campaign.but(last_action=public.action.but(name=action.name)) if public else campaign


def unseen_strike(campaign: AnyCampaign) -> Announcement | None:
    """What to announce if the last action was harm from someone hidden."""
    action = campaign.last_action
    if action is None or action.kind != _UNSEEN:
        return None
    whom = listed(filter(None, (known_as(campaign, each.id) for each in action.targets)), most=4)
    return Announcement(headline="Something strikes…", tone=Tone.FEAR, footnote=whom)
