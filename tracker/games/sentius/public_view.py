"""What the players of Sentius may see."""

from fractions import Fraction

from msgspec.structs import replace

from tracker.engine.announcing import PublicAction, public_action, unseen_strike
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
    base_view,
    in_sight,
    public_combatant,
    public_party,
    seen,
    without_secret_conditions,
)
from tracker.games.sentius.commands.base import SentiusAction
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.character import Character
from tracker.games.sentius.model.creature import ConditionName, UsageDie
from tracker.games.sentius.model.stat_block import Block, Vehicle
from tracker.model.encounter import Combatant
from tracker.model.last_action import LastAction, targeting
from tracker.model.value import find
from tracker.words import listed

_SHOWN_COUNTERS = "health", "cybernetic", "armor", "rating", "penalty"
_PLAIN_TO_SEE = (
    *(ConditionName.BURNING, ConditionName.PRONE, ConditionName.FLEEING),
    *(ConditionName.FRIGHTENED, ConditionName.SUBMERGED, ConditionName.SKIDDING),
)


def public_view(campaign: SentiusCampaign, drafted: AnyCommand | None = None) -> PublicView:
    caption = " · ".join([f"Round {campaign.round}", *campaign.surroundings.unusual])
    coming = _drafted(campaign, drafted) if isinstance(drafted, SentiusAction) else None
    turns = (
        public_turns(campaign, caption, campaign.turn_entries, in_order=True)
        if campaign.round
        else None
    )
    return replace(
        base_view(campaign),
        party=public_party(campaign, _character, *_SHOWN_COUNTERS),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        turns=turns,
        announcement=coming or _latest(campaign),
    )


def as_seen(campaign: SentiusCampaign, combatant: Combatant[Block]) -> PublicCombatant:
    block = without_secret_conditions(combatant.block)
    held = [*filter(None, map(block.condition, _PLAIN_TO_SEE))]
    held += [each for each in block.conditions if each.name not in list(ConditionName)]
    details = ["Ally"] * block.ally + [each.name for each in held]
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
    if not combatant.standing:
        details, held = [], []
    return public_combatant(campaign, combatant, word, harm, details, held)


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


def _caption(public: PublicAction) -> str:
    whom = listed(each for each in public.targets if each != public.actor)
    doing = " · ".join(filter(None, (public.actor, public.action.name)))
    return doing + (f"\n→ {whom}" if whom else "")


def _drafted(campaign: SentiusCampaign, drafted: SentiusAction) -> Announcement | None:
    """Announces only a character's drafted action, since the GM may still change an enemy's."""
    action = LastAction(
        actor_id=drafted.actor, name=drafted.name, targets=targeting(*drafted.targets)
    )
    public = public_action(campaign, action) if find(campaign.party, drafted.actor) else None
    return Announcement(_caption(public)) if public else None


def _latest(campaign: SentiusCampaign) -> Announcement | None:
    if not (public := public_action(campaign, campaign.last_action)):
        return unseen_strike(campaign)
    action, caption = public.action, _caption(public)
    if action.total is None or seen(campaign, action.actor_id):
        return Announcement(caption, headline=action.outcome, tone=action.tone)
    dice = tuple(map(PublicDie, ("Skill", "Grit"), action.faces))
    return Announcement(caption, dice, action.outcome, action.tone, f"{action.total} in all")
