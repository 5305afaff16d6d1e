"""What the players of Sentius may see."""

from fractions import Fraction

from msgspec.structs import replace

from tracker.engine.command import AnyCommand
from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicDie,
    PublicRow,
    PublicView,
)
from tracker.engine.turn_order import public_turns
from tracker.engine.visibility import (
    gives_away,
    headed_view,
    in_sight,
    known_as,
    public_combatant,
    seen,
)
from tracker.games.sentius.commands.base import SentiusAction
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.character import Character
from tracker.games.sentius.model.creature import ConditionName, UsageDie
from tracker.games.sentius.model.stat_block import Block, Vehicle
from tracker.model.encounter import Combatant
from tracker.words import listed

_PLAIN_TO_SEE = (
    *(ConditionName.BURNING, ConditionName.PRONE, ConditionName.FLEEING),
    *(ConditionName.FRIGHTENED, ConditionName.SUBMERGED, ConditionName.SKIDDING),
)


def public_view(campaign: SentiusCampaign, drafted: AnyCommand | None = None) -> PublicView:
    caption = " · ".join([f"Round {campaign.round}", *campaign.surroundings.unusual])
    coming = _drafted(campaign, drafted) if isinstance(drafted, SentiusAction) else None
    return replace(
        headed_view(campaign),
        party=tuple(map(_character, campaign.party)),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        turns=public_turns(campaign, caption, campaign.seats, in_order=True)
        if campaign.round
        else None,
        spotlight=coming or _latest(campaign),
    )


def as_seen(campaign: SentiusCampaign, combatant: Combatant[Block]) -> PublicCombatant:
    block = combatant.block
    details = ["Ally"] * block.ally + [each.value for each in _PLAIN_TO_SEE if block.has(each)]
    if isinstance(block, Vehicle):
        pools = [UsageDie.ARMOR]
        whole, hurt, failing = "Intact", "Dented", "Falling apart"
        details.append(campaign.running.ride(combatant.id).speed.capitalize())
    else:
        pools = [UsageDie.HEALTH, UsageDie.CYBERNETIC]
        whole, hurt, failing = "Unharmed", "Wounded", "Near death"
    left, most = sum(block.left(p).rung for p in pools), sum(block.most(p).rung for p in pools)
    harm = 1 - Fraction(left, most)
    word = failing if harm >= Fraction(1, 2) else hurt if harm else whole
    return public_combatant(campaign, combatant, word, harm, details if combatant.standing else ())


def _character(character: Character) -> PublicCharacter:
    rows = []
    for pool in character.pools:
        left, most = character.left(pool), character.most(pool)
        name = f"Armor, rating {character.rating}" if pool is UsageDie.ARMOR else pool.value
        rows.append(PublicRow(str(left), name, f"of {most}" if left < most else ""))
    if character.wear.penalty:
        rows.append(PublicRow(f"-{character.wear.penalty}", "Wounds", "to every check"))
    conditions = ", ".join(each.name for each in character.conditions).lower()
    return PublicCharacter(
        name=character.name,
        badge="dead" if character.dead else conditions,
        rows=tuple(rows),
        summary=f"Health {character.left(UsageDie.HEALTH)} · armor {character.armor}",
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
    combatant = seen(campaign, actor)
    whom = listed(other for other in others if other and other != name)
    doing = name if combatant and gives_away(combatant.block, deed) else f"{name} · {deed}"
    return doing + (f"\n→ {whom}" if whom else "")


def _drafted(campaign: SentiusCampaign, deed: SentiusAction) -> Announcement | None:
    """Only a character's, since the GM may yet think better of an enemy's."""
    ours = any(each.id == deed.actor for each in campaign.party)
    caption = _caption(campaign, deed.actor, deed.name, deed.targets) if ours else ""
    return Announcement(caption) if caption else None


def _latest(campaign: SentiusCampaign) -> Announcement | None:
    if not (moment := campaign.spotlight):
        return None
    if not (caption := _caption(campaign, moment.actor, moment.deed, moment.targets)):
        return None
    if moment.total is None or seen(campaign, moment.actor):
        return Announcement(caption, headline=moment.outcome, tone=moment.tone)
    dice = tuple(map(PublicDie, ("Skill", "Grit"), moment.faces))
    return Announcement(caption, dice, moment.outcome, moment.tone, f"{moment.total} in all")
