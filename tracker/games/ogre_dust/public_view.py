"""What the players of Ogre Dust may see."""

from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from tracker.engine.announcing import public_action, unseen_strike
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
    without_secret_conditions,
)
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.campaign import OgreCampaign
from tracker.games.ogre_dust.model.character import Hero
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.stat_block import Monster
from tracker.games.ogre_dust.rules.turn_order import turn_entries
from tracker.model.encounter import Combatant
from tracker.model.last_action import LastAction, targeting
from tracker.model.receipt import Tone


def public_view(campaign: OgreCampaign, drafted: AnyCommand | None = None) -> PublicView:
    drafted_action = None
    if isinstance(drafted, Strike):
        drafted_action = LastAction(
            actor_id=drafted.actor_id,
            targets=targeting(drafted.target_id),
            name=drafted.attack_name,
        )
    fight = campaign.encounter
    order = fight.order_seen if fight else None
    coming = _announcement(campaign, drafted_action)
    return replace(
        base_view(campaign),
        party=public_party(campaign, partial(_character, campaign), *Attribute),
        combatants=tuple(as_seen(campaign, each) for each in in_sight(campaign)),
        announcement=coming
        or _announcement(campaign, campaign.last_action)
        or unseen_strike(campaign),
        turns=public_turns(campaign, order.caption, turn_entries(campaign, order))
        if order
        else None,
    )


def as_seen(campaign: OgreCampaign, combatant: Combatant[Monster]) -> PublicCombatant:
    creature = without_secret_conditions(combatant.block)
    harm = 1 - Fraction(creature.life, creature.meat + creature.bone)
    word = creature.state or ("Wounded" if harm else "Unharmed")
    held = creature.conditions if combatant.standing else ()
    shown = public_combatant(campaign, combatant, word, harm, map(str, held), held)
    return replace(shown, state="Dead") if shown.out and not combatant.fate else shown


def _character(campaign: OgreCampaign, creature: Hero) -> PublicCharacter:
    who = campaign.who(creature.id)
    row = PublicRow(
        "", creature.figures_left, "" if creature.dead else ", ".join(map(str, creature.conditions))
    )
    summary = f"Meat {creature.left(Attribute.MEAT)} of {creature.meat}"
    badge = campaign.absence(who) or creature.state.lower()
    return PublicCharacter(
        who.label, badge, None, (row,), summary, () if creature.dead else _wounds(creature)
    )


def _wounds(creature: OgreCreature) -> tuple[str, ...]:
    lost = ((each.label, creature.most(each) - creature.left(each)) for each in Attribute)
    return (
        *(f"{name} ({count} lost)" for name, count in lost if count),
        *map(str, creature.conditions),
    )


def _announcement(campaign: OgreCampaign, last: LastAction | None) -> Announcement | None:
    if not (public := public_action(campaign, last)):
        return None
    action, caption = public.action, " → ".join(filter(None, (public.actor, *public.targets)))
    if not action.outcome:
        return Announcement(caption, headline=action.name or "A deed", tone=Tone.FEAR)
    labels = ("Roll", "Against") if action.actor_id else ("Party", "Foes")
    dice = tuple(map(PublicDie, labels, action.faces))
    return Announcement(caption, dice, action.outcome, action.tone, action.name)
