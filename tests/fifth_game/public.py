"""What the players see. A beast's guard is never put in, so it cannot leak."""

from fractions import Fraction

from msgspec.structs import replace

from tests.fifth_game.model import Beast, Body, PebbleCampaign
from tracker.core.command import AnyCommand
from tracker.core.encounter import Combatant
from tracker.core.public import Hero, PublicView, Rival, Row
from tracker.core.publishing import headed_view, in_sight, rival


def public_view(campaign: PebbleCampaign, in_hand: AnyCommand | None = None) -> PublicView:
    return replace(
        headed_view(campaign),
        heroes=tuple(map(_hero, campaign.party)),
        rivals=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
    )


def as_seen(campaign: PebbleCampaign, copy: Combatant[Beast]) -> Rival:
    beast = copy.block
    word = "Ruffled" if beast.lost else "Unharmed"
    return rival(campaign, copy, word, Fraction(beast.lost, beast.grit))


def _hero(body: Body) -> Hero:
    grit = Row(str(body.left), "Grit", f"{body.lost} lost" if body.lost else "")
    return Hero(body.name, "dead" if body.dead else "", rows=(grit,), summary=f"Grit {body.left}")
