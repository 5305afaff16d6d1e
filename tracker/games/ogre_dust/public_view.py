"""What the players of Ogre Dust may see."""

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
    PublicTurns,
    PublicView,
)
from tracker.engine.turn_order import public_turns
from tracker.engine.visibility import (
    base_view,
    in_sight,
    known_as,
    outlasts_the_party,
    public_combatant,
    public_counter,
    public_party,
    without_secret_conditions,
)
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.commands.powers import UseHook
from tracker.games.ogre_dust.commands.turns import OnTurn
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.character import Hero
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.stat_block import Monster
from tracker.games.ogre_dust.rules.turn_order import turn_entries
from tracker.model.encounter import Combatant
from tracker.model.last_action import LastAction, targeting
from tracker.model.receipt import Tone

_TONES = dict(zip(Attribute, (Tone.DISASTER, Tone.PLAIN, Tone.TRIUMPH, Tone.FEAR), strict=True))


def public_view(campaign: OgreCampaign, drafted: AnyCommand | None = None) -> PublicView:
    return replace(
        base_view(campaign),
        party=public_party(campaign, partial(_character, campaign), *Attribute),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        announcement=asking(campaign, drafted, _drafted(drafted))
        or last_announcement(campaign, _worded),
        turns=_turns(campaign),
    )


def as_seen(campaign: OgreCampaign, combatant: Combatant[Monster]) -> PublicCombatant:
    creature = without_secret_conditions(combatant.block)
    harm = _harm(creature)
    word = creature.state or ("Wounded" if harm else "Unharmed")
    held = creature.conditions if combatant.standing else ()
    major = partial(outlasts_the_party, campaign, lambda each: each.meat + each.bone)
    shown = public_combatant(campaign, combatant, word, harm, (), held, major)
    return replace(shown, state="Dead") if shown.out and not combatant.fate else shown


def _character(campaign: OgreCampaign, creature: Hero) -> PublicCharacter:
    who = campaign.who(creature.id)
    counters = creature.counters()
    return PublicCharacter(
        who.label,
        campaign.absence(who) or creature.state.lower(),
        summary=f"Meat {creature.left(Attribute.MEAT)} of {creature.meat}",
        wounds=() if creature.dead else _wounds(creature),
        gauges=tuple(public_counter(counters[each], _TONES[each]) for each in Attribute),
        out=bool(campaign.absence(who)),
        level=creature.level,
        harm=float(_harm(creature)),
    )


def _harm(creature: OgreCreature) -> Fraction:
    return 1 - Fraction(creature.life, creature.meat + creature.bone)


def _wounds(creature: OgreCreature) -> tuple[str, ...]:
    lost = ((each.label, creature.most(each) - creature.left(each)) for each in Attribute)
    return (
        *(f"{name} ({count} lost)" for name, count in lost if count),
        *map(str, creature.conditions),
    )


def _turns(campaign: OgreCampaign) -> PublicTurns | None:
    """The side that won the d6 must pick one of its own first."""
    if not (order := campaign.encounter.order_seen if campaign.encounter else None):
        return None
    entries = turn_entries(campaign, order)
    turns = public_turns(campaign, order.caption, entries)
    sides = {known_as(campaign, each.id): campaign.side(each) for each in campaign.standing()}
    openers = tuple(name for name in turns.choices if sides[name] is order.opener)
    return replace(turns, choices=openers or turns.choices)


def _drafted(drafted: AnyCommand | None) -> LastAction | None:
    match drafted:
        case Strike(actor_id=actor, target_id=target, attack_name=name):
            return LastAction(actor_id=actor, targets=targeting(target), name=name)
        case UseHook(actor_id=actor, other_id=other, hook_name=name):
            return LastAction(actor_id=actor, targets=targeting(other), name=name)
        case Contest(actor_id=actor, attribute=attribute, against=against):
            other = None if isinstance(against, int) else against[0]
            name = f"{attribute.label} test"
            return LastAction(actor_id=actor, targets=targeting(other), name=name)
        case OnTurn(actor_id=actor):
            return LastAction(actor_id=actor)
    return None


def _worded(public: PublicAction) -> Announcement:
    action = public.action
    if not action.outcome:
        caption = " against ".join((public.actor, *public.targets))
        return Announcement(caption, headline=action.name or "An action", tone=Tone.FEAR)
    sides = (public.actor, *public.targets, "Against") if public.actor else ("Party", "Foes")
    return Announcement(public.caption, public.dice(sides), action.outcome, action.tone)
