"""What a participant's card shows."""

from functools import partial

from msgspec.structs import replace

from tracker.games.ogre_dust.formats.writing import (
    attack_text,
    hook_text,
    protection_text,
    status_meaning,
    strike_text,
)
from tracker.games.ogre_dust.model.attributes import Attribute
from tracker.games.ogre_dust.model.creature import OgreCreature
from tracker.games.ogre_dust.model.definitions import Definitions
from tracker.games.ogre_dust.model.encounter import Side
from tracker.games.ogre_dust.model.roster import OgreParticipant
from tracker.games.ogre_dust.rules.offers import uses_left
from tracker.games.ogre_dust.rules.statuses import dice_gained, movement_of
from tracker.model.condition import Condition, listed_conditions
from ui.games.ogre_dust.draft import OgreDraft
from ui.games.ogre_dust.menus.card_menus import ask_grade, ask_points, status_actions
from ui.paint.parts import Chip
from ui.play.card_content import CardContent
from ui.play.conditions import condition_text
from ui.play.gauges import Gauge
from ui.theme import Ink

_INKS = dict(zip(Attribute, (Ink.STRESS, Ink.MUTED, Ink.SELECTION, Ink.FEAR), strict=True))


def facts(creature: OgreCreature, movement: int | None = None) -> str:
    """`movement` is what its statuses leave it."""
    strike, protection = strike_text(creature), protection_text(creature)
    move = f"{movement} of " * (movement not in (None, creature.movement)) + str(creature.movement)
    return f"Level {creature.level} · Strike {strike} · Prot. {protection} · Move {move}"


def _brief_facts(creature: OgreCreature) -> str:
    strike = f"{creature.strike:+}"
    protection = f"{creature.protection:+}{'d' * creature.protection_dice}"
    return f"Strike {strike} · Prot. {protection}"


def _gauge(
    creature: OgreCreature, coming: OgreCreature, attribute: Attribute, extra_dice: int = 0
) -> Gauge:
    counter = creature.counters()[attribute]
    note = f"{max(1, creature.dice(attribute) + extra_dice)}d"
    return Gauge(counter, coming.left(attribute), note=note, ink=_INKS[attribute])


def plain_content(creature: OgreCreature) -> CardContent:
    """The card's content with nothing to click, for the library."""
    return CardContent(
        facts(creature),
        tuple(_gauge(creature, creature, each) for each in Attribute),
        badge=creature.state,
        actions=(
            *(Chip(each.name, lambda: None, tip=attack_text(each)) for each in creature.attacks),
            *(
                Chip(each.name, lambda: None, dimmed=True, tip=hook_text(each))
                for each in creature.hooks
            ),
        ),
    )


def content(draft: OgreDraft, who: OgreParticipant, coming: OgreCreature) -> CardContent:
    absence = draft.now.absence(who)
    ally = who.combatant and draft.now.side(who) is Side.PARTY
    statuses = (
        Chip(
            condition_text(each),
            partial(ask_grade, draft, who, each.name),
            chosen=True,
            tip=f"{_explained(draft.now.definitions, each)}. Click to set its grade.",
            name=f"{who.label} {each.name}",
        )
        for each in who.creature.conditions
    )
    adding = Chip(
        "" if who.creature.conditions and not who.combatant else "Status",
        menu=partial(status_actions, draft, who),
        dimmed=True,
        tip=f"Statuses: {listed_conditions(who.creature.conditions)}. Click to give one.",
        name=f"Give {who.label} a status",
    )
    extra_dice = dice_gained(draft.now, who)
    gauges = [
        replace(
            _gauge(who.creature, coming, each, extra_dice),
            click=partial(ask_points, draft, who, each),
        )
        for each in Attribute
    ]
    return CardContent(
        facts(who.creature, movement_of(draft.now, who)),
        tuple(gauges),
        brief=_brief_facts(who.creature),
        badge=absence.capitalize() or who.creature.state or ("Ally" if ally else ""),
        out=bool(absence),
        conditions=(*statuses, adding),
        actions=action_chips(draft, who, f"{who.label} "),
    )


def _explained(definitions: Definitions, held: Condition) -> str:
    meaning = status_meaning(definitions.status(held.name), held.count or 1)
    return f"{held}: {meaning}" if meaning else str(held)


def action_chips(draft: OgreDraft, who: OgreParticipant, prefix: str = "") -> tuple[Chip, ...]:
    aimed = draft.aim.what if draft.aim and draft.aim.actor_id == who.id else None
    chips = [
        Chip(each.name, partial(draft.attack, who, each), tip=attack_text(each))
        for each in who.creature.attacks
    ]
    for hook in who.creature.hooks:
        left = uses_left(draft.now, who, hook)
        hint = hook_text(hook) + ("" if left is None else f" ({left} left)")
        chips.append(
            Chip(
                hook.name,
                partial(draft.use, who, hook),
                dimmed=left == 0 or not hook.is_used,
                tip=hint,
            )
        )
    return tuple(replace(c, chosen=c.text == aimed, name=prefix + c.text) for c in chips)
