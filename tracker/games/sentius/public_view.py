"""What the players of Sentius may see."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from tracker.engine.announcing import PublicAction, last_announcement
from tracker.engine.asking import asking
from tracker.engine.command import AnyCommand
from tracker.engine.public_view import (
    Announcement,
    PublicCharacter,
    PublicCombatant,
    PublicCounter,
    PublicLadder,
    PublicView,
)
from tracker.engine.turn_order import public_turns
from tracker.engine.visibility import (
    base_view,
    in_sight,
    outlasts_the_party,
    public_combatant,
    public_party,
    seen,
    without_secret_conditions,
)
from tracker.games.sentius.commands.base import SentiusAction
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.character import Character
from tracker.games.sentius.model.creature import ConditionName, SentiusCreature, UsageDie
from tracker.games.sentius.model.die_sizes import BRINK, Size
from tracker.games.sentius.model.encounter import ACTIONS
from tracker.games.sentius.model.powers import PoolName, Power
from tracker.games.sentius.model.stat_block import Block, Vehicle
from tracker.model.encounter import Combatant
from tracker.model.last_action import LastAction, targeting
from tracker.model.receipt import Tone
from tracker.words import shortened

_SHOWN_COUNTERS = "health", "cybernetic", "armor", "rating", "penalty", *map(str.lower, PoolName)
_TONES = {UsageDie.HEALTH: Tone.TRIUMPH, UsageDie.CYBERNETIC: Tone.FEAR, UsageDie.ARMOR: Tone.HOPE}
_LONGEST_POWER = 13
"""A longer name would push the progress out of its tag."""
_BODY = [UsageDie.HEALTH, UsageDie.CYBERNETIC]
_PLAIN_TO_SEE = (
    *(ConditionName.BURNING, ConditionName.PRONE, ConditionName.FLEEING),
    *(ConditionName.FRIGHTENED, ConditionName.SUBMERGED, ConditionName.SKIDDING),
)


def public_view(campaign: SentiusCampaign, drafted: AnyCommand | None = None) -> PublicView:
    caption = " · ".join([f"Round {campaign.round}", *campaign.surroundings.unusual])
    coming = asking(campaign, drafted, _drafted(campaign, drafted))
    turns = (
        public_turns(campaign, caption, campaign.turn_entries, in_order=True)
        if campaign.round
        else None
    )
    return replace(
        base_view(campaign),
        party=public_party(campaign, partial(_character, campaign), *_SHOWN_COUNTERS),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        turns=turns,
        announcement=coming or last_announcement(campaign, partial(_worded, campaign)),
    )


def as_seen(campaign: SentiusCampaign, combatant: Combatant[Block]) -> PublicCombatant:
    block = without_secret_conditions(combatant.block)
    held = [*filter(None, map(block.condition, _PLAIN_TO_SEE))]
    held += [each for each in block.conditions if each.name not in list(ConditionName)]
    held += [each for each in block.conditions if each.timed and each.name == ConditionName.BLIND]
    details = ["Ally"] * block.ally
    if isinstance(block, Vehicle):
        pools = [UsageDie.ARMOR]
        whole, hurt, failing = "Intact", "Dented", "Falling apart"
        details.append(campaign.running.ride(combatant.id).speed.capitalize())
    else:
        pools = _BODY
        whole, hurt, failing = "Unharmed", "Wounded", "Near death"
        if power := block.channeled_power:
            details.append(f"Channeling {_progress(block, power)}")
    harm = _harm(block, pools)
    word = failing if harm >= Fraction(1, 2) else hurt if harm else whole
    if not combatant.standing:
        details, held = [], []
    major = partial(_is_major, campaign)
    shown = public_combatant(campaign, combatant, word, harm, details, held, major, counts=False)
    return replace(shown, ally=block.ally)


def _progress(caster: Being, power: Power) -> str:
    return f"{caster.channeled(power)} of {power.actions}"


def _is_major(campaign: SentiusCampaign, combatant: Combatant[Block]) -> bool:
    return not combatant.block.ally and outlasts_the_party(campaign, _toughness, combatant)


def _toughness(creature: SentiusCreature) -> int:
    return creature.most(UsageDie.HEALTH).rung + creature.most(UsageDie.CYBERNETIC).rung


def _character(campaign: SentiusCampaign, character: Character) -> PublicCharacter:
    penalty = character.wear.penalty
    wounds = [
        f"{pool} ({character.left(pool)} of {character.most(pool)})"
        for pool in character.pools
        if character.left(pool) < character.most(pool) and pool not in character.casting_pools
    ]
    wounds += [f"Wounds (-{penalty} to every check)"] * bool(penalty)
    tags = [f"Wounds −{penalty}"] * bool(penalty)
    if power := character.channeled_power:
        tags.append(f"{shortened(power.name, _LONGEST_POWER)} {_progress(character, power)}")
    armor = f"armor {character.armor}" if character.left(UsageDie.ARMOR) else "no armor"
    return PublicCharacter(
        name=character.name,
        badge="dead" * character.dead,
        summary=f"Health {character.left(UsageDie.HEALTH)} · {armor}",
        wounds=() if character.dead else tuple(wounds),
        ladders=tuple(_ladder(campaign, character, pool) for pool in character.pools),
        supplies=() if character.down else tuple(_supplies(campaign, character)),
        tags=() if character.dead else tuple(tags),
        harm=float(_harm(character, _BODY)),
    )


def _harm(creature: Character | Block, pools: list[UsageDie]) -> Fraction:
    left = sum(creature.left(each).rung for each in pools)
    return 1 - Fraction(left, sum(creature.most(each).rung for each in pools))


def _ladder(campaign: SentiusCampaign, character: Character, pool: UsageDie) -> PublicLadder:
    left, most = character.left(pool), character.most(pool)
    skipped = set(BRINK) - {left, most} if campaign.house_rules.short_ladder else set()
    sizes = tuple(size.value for size in Size if 0 < size <= most and size not in skipped)
    names = {UsageDie.CYBERNETIC: "Cyber", UsageDie.ARMOR: f"Armor {character.rating}"}
    return PublicLadder(
        names.get(pool, pool.value), sizes, left.value, _TONES.get(pool, Tone.PLAIN)
    )


def _supplies(campaign: SentiusCampaign, character: Character) -> Iterator[PublicCounter]:
    if slot := campaign.slot_of(character.id):
        yield PublicCounter("Actions", slot.actions, ACTIONS)
    for weapon in character.weapons if campaign.house_rules.track_ammo else ():
        if weapon.runs_out:
            left = character.shots_left(weapon)
            yield PublicCounter(weapon.name, left, max(left, weapon.shots))


def _drafted(campaign: SentiusCampaign, drafted: AnyCommand | None) -> LastAction | None:
    if not isinstance(drafted, SentiusAction):
        return None
    targets = targeting(*drafted.announced_targets(campaign))
    return LastAction(actor_id=drafted.actor, name=drafted.name, targets=targets)


def _worded(campaign: SentiusCampaign, public: PublicAction) -> Announcement:
    """An adversary's dice would give its skill away."""
    action = public.action
    if action.total is None or seen(campaign, action.actor_id):
        return Announcement(public.caption, headline=action.outcome, tone=action.tone)
    dice, total = public.dice(("Skill", "Grit")), f"{action.total} in all"
    return Announcement(public.caption, dice, action.outcome, action.tone, total)
