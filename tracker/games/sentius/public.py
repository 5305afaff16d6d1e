"""What the players of Sentius may see."""

from fractions import Fraction

from msgspec.structs import replace

from tracker.core.command import AnyCommand
from tracker.core.encounter import Combatant
from tracker.core.fighters import known_as
from tracker.core.public import Face, Hero, PublicView, Rival, Row, Spotlight
from tracker.core.publishing import gives_away, headed_view, in_sight, rival, seen
from tracker.core.turns import public_turns
from tracker.core.words import listed
from tracker.games.sentius.blocks import Block, Vehicle
from tracker.games.sentius.body import Pool, Status
from tracker.games.sentius.campaign import SentiusCampaign
from tracker.games.sentius.commands.deed import Deed
from tracker.games.sentius.person import Character

_PLAIN_TO_SEE = (
    *(Status.BURNING, Status.PRONE, Status.FLEEING),
    *(Status.FRIGHTENED, Status.SUBMERGED, Status.SKIDDING),
)


def public_view(campaign: SentiusCampaign, in_hand: AnyCommand | None = None) -> PublicView:
    caption = " · ".join([f"Round {campaign.round}", *campaign.surroundings.unusual])
    coming = _in_hand(campaign, in_hand) if isinstance(in_hand, Deed) else None
    return replace(
        headed_view(campaign),
        heroes=tuple(map(_hero, campaign.party)),
        rivals=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        turns=public_turns(campaign, caption, campaign.seats, in_order=True)
        if campaign.round
        else None,
        spotlight=coming or _latest(campaign),
    )


def as_seen(campaign: SentiusCampaign, copy: Combatant[Block]) -> Rival:
    block = copy.block
    details = ["Ally"] * block.ally + [each.value for each in _PLAIN_TO_SEE if block.has(each)]
    if isinstance(block, Vehicle):
        pools = [Pool.ARMOR]
        whole, hurt, failing = "Intact", "Dented", "Falling apart"
        details.append(campaign.running.ride(copy.id).speed.capitalize())
    else:
        pools = [Pool.HEALTH, Pool.CYBERNETIC]
        whole, hurt, failing = "Unharmed", "Wounded", "Near death"
    left, most = sum(block.left(p).rung for p in pools), sum(block.most(p).rung for p in pools)
    harm = 1 - Fraction(left, most)
    word = failing if harm >= Fraction(1, 2) else hurt if harm else whole
    return rival(campaign, copy, word, harm, details if copy.standing else ())


def _hero(character: Character) -> Hero:
    rows = []
    for pool in character.pools:
        left, most = character.left(pool), character.most(pool)
        name = f"Armor, rating {character.rating}" if pool is Pool.ARMOR else pool.value
        rows.append(Row(str(left), name, f"of {most}" if left < most else ""))
    if character.wear.penalty:
        rows.append(Row(f"-{character.wear.penalty}", "Wounds", "to every check"))
    conditions = ", ".join(each.name for each in character.conditions).lower()
    return Hero(
        name=character.name,
        badge="dead" if character.dead else conditions,
        rows=tuple(rows),
        summary=f"Health {character.left(Pool.HEALTH)} · armor {character.armor}",
        wounds=tuple(
            f"{row.name.partition(',')[0]} ({row.figure} {row.trouble})"
            for row in rows
            if row.trouble and not character.dead
        ),
    )


def _caption(campaign: SentiusCampaign, actor: int, deed: str, targets: tuple[int, ...]) -> str:
    """Empty if it has to do with anyone whom the players cannot see."""
    name, *others = (known_as(campaign, each) for each in (actor, *targets))
    if name is None or None in others:
        return ""
    copy = seen(campaign, actor)
    whom = listed(other for other in others if other and other != name)
    doing = name if copy and gives_away(copy.block, deed) else f"{name} · {deed}"
    return doing + (f"\n→ {whom}" if whom else "")


def _in_hand(campaign: SentiusCampaign, deed: Deed) -> Spotlight | None:
    """Only a character's, since the GM may yet think better of an enemy's."""
    ours = any(each.id == deed.actor for each in campaign.party)
    caption = _caption(campaign, deed.actor, deed.name, deed.targets) if ours else ""
    return Spotlight(caption) if caption else None


def _latest(campaign: SentiusCampaign) -> Spotlight | None:
    if not (moment := campaign.spotlight):
        return None
    if not (caption := _caption(campaign, moment.actor, moment.deed, moment.targets)):
        return None
    if moment.total is None or seen(campaign, moment.actor):
        return Spotlight(caption, headline=moment.outcome, tone=moment.tone)
    dice = tuple(map(Face, ("Skill", "Grit"), moment.faces))
    return Spotlight(caption, dice, moment.outcome, moment.tone, f"{moment.total} in all")
