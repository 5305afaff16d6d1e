"""The left of the tray: the drafted action, its modifiers and its exact chance."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from msgspec.structs import replace

from tracker.errors import RuleError
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.commands.initiative import Initiative
from tracker.games.ogre_dust.commands.meeting import Approach, Meet
from tracker.games.ogre_dust.commands.moving import PlaceToken, Walk
from tracker.games.ogre_dust.commands.powers import UseHook
from tracker.games.ogre_dust.commands.resting import Recover
from tracker.games.ogre_dust.commands.turns import Pass
from tracker.games.ogre_dust.formats.writing import attack_text, hook_text
from tracker.games.ogre_dust.model.encounter import Side
from tracker.games.ogre_dust.rules.dice_pools import Match
from tracker.games.ogre_dust.rules.offers import hook_named
from tracker.games.ogre_dust.rules.statuses import movement_of
from tracker.model.grid import square_name
from tracker.words import counted
from ui.games.ogre_dust.cards.content import action_chips, facts
from ui.games.ogre_dust.draft import OgreDraft
from ui.games.ogre_dust.menus.card_menus import move
from ui.keymap import ActionId
from ui.paint.parts import Chip
from ui.play.setup_panel import Chance, Setup, headline
from ui.widgets.actions import Action

_STEERING = "The arrow keys change the square."


def setup_of(draft: OgreDraft) -> Setup:
    with suppress(RuleError):  # someone in it has left; the outcome panel says so
        if setup := _of_command(draft) or _of_selection(draft):
            return setup
    keys = f"“{ActionId.SELECT_PREVIOUS.key}” and “{ActionId.SELECT_NEXT.key}”"
    note = f"Click a name or an attack. The keys {keys} select, too."
    return Setup(note=note if draft.now.standing() else "")


def _chance(match: Match | None, verb: str = "win") -> Chance | None:
    if not match:
        return None
    if (chance := match.chance) is None:
        return Chance(Fraction(0), "", str(match))
    tenths = round(chance * 1000)
    figure = f"{tenths / 10:g}%"
    if 0 < chance < 1 and tenths in (0, 1000):
        figure = "Over 99.9%" if tenths else "Under 0.1%"
    return Chance(chance, f"{figure} to {verb}", str(match))


def _of_selection(draft: OgreDraft) -> Setup | None:
    if not (who := draft.selected):
        return None
    chips = [c for c in action_chips(draft, who) if not c.dimmed][:6]
    if draft.aim:
        return Setup(headline(who.label, draft.aim.what), chips=chips)
    if draft.now.order:
        reach = counted(movement_of(draft.now, who), "step")
        passing = partial(draft.run, Pass(who.id))
        chips.append(Chip("Move", partial(move, draft, who), tip=f"Up to {reach}."))
        chips.append(
            Chip(
                "Pass",
                passing,
                tip=f"{who.label} does nothing in this phase ({ActionId.PASS.key}).",
            )
        )
    return Setup(who.label, facts(who.creature, movement_of(draft.now, who)), chips)


def _of_command(draft: OgreDraft) -> Setup | None:
    now, command = draft.now, draft.command
    match command:
        case None:
            return None
        case Strike():
            return _of_strike(draft, command)
        case Contest():
            title = headline(now.who(command.actor_id).label, f"{command.attribute.label} test")
            return Setup(title, "The higher sum wins.", (), _chance(command.match(now)))
        case Meet():
            return _of_meeting(draft, command)
        case Initiative():
            return _of_initiative(draft, command)
        case UseHook():
            bearer = now.who(command.actor_id)
            hook = hook_named(now, bearer, command.hook_name)
            return Setup(headline(bearer.label, command.hook_name), hook_text(hook) if hook else "")
        case Walk(to=tuple() as square):
            placing = partial(draft.run, PlaceToken(command.actor_id, square))
            title = f"{now.who(command.actor_id).label} moves to {square_name(square)}"
            hint = f"On {square_name(square)}, with no action used and no free attack."
            return Setup(title, _STEERING, [Chip("Just place it", placing, tip=hint)])
        case PlaceToken(on=square):
            title = f"{now.who(command.participant_id).label} is placed on {square_name(square)}"
            return Setup(title, _STEERING)
        case Recover(days=days):
            note = "Statuses run their course first. Escape calls it off."
            return Setup(headline("Rest", counted(days, "day")), note)
    return Setup("Ready to apply", "Enter applies it, and Escape drops it.")


def _amending(draft: OgreDraft, **changes: Any) -> Callable[[], None]:
    command = draft.command
    return partial(draft.amend, command and replace(command, **changes))


def _choice(draft: OgreDraft, name: str, shown: str, key: str, options: dict[str, Any]) -> Chip:
    actions = [Action(title, _amending(draft, **{key: value})) for title, value in options.items()]
    text = f"{name}: {shown}"
    return Chip(text, menu=partial(list, actions), tip=text, name=name)


def _switch(name: str, on: bool, flip: Callable[[], None], meaning: str) -> Chip:
    return Chip(name, flip, chosen=on, tip=f"{'On' if on else 'Off'}. {meaning}")


def _of_strike(draft: OgreDraft, strike: Strike) -> Setup:
    now = draft.now
    attack, lost = strike.attack(now), strike.dice_lost(now)
    extra = {f"{count:+}": count for count in range(-3, 4)}
    chips = [_choice(draft, "Extra dice", f"{strike.extra_dice:+}", "extra_dice", extra)]
    if not attack.ranged:
        free = _amending(draft, parting=not strike.parting)
        chips.append(_switch("Free attack", strike.parting, free, "It is for someone moving away."))
    elif not now.map:
        crowded = _amending(draft, crowded=not strike.crowded)
        chips.append(_switch("Enemy adjacent", strike.crowded, crowded, "It hinders a shooter."))
    title = headline(now.who(strike.actor_id).label, attack.name, now.who(strike.target_id).label)
    crowding = f" · {counted(lost, 'die', 'dice')} fewer beside an enemy" if lost else ""
    return Setup(title, attack_text(attack) + crowding, chips, _chance(strike.match(now), "hit"))


def _of_meeting(draft: OgreDraft, meet: Meet) -> Setup:
    approaches = {each.capitalize(): each for each in Approach}
    chips = [
        _choice(draft, "Party's approach", meet.party, "party", approaches),
        _choice(draft, "Foes' approach", meet.foes, "foes", approaches),
    ]
    if meet.party is meet.foes is Approach.TALK:
        speakers = {each.label: each.id for each in draft.now.standing()}
        speaker = draft.now.who(meet.speaker_id).label if meet.speaker_id else "the boldest"
        chips.append(_choice(draft, "Speaker", speaker[:16], "speaker_id", speakers))
    return Setup(
        "The meeting", "Each side picks an approach.", chips, _chance(meet.match(draft.now))
    )


def _of_initiative(draft: OgreDraft, roll: Initiative) -> Setup:
    modifiers = {f"{each:+}": each for each in range(-3, 4)}
    chips = [
        _choice(draft, "Party's modifier", f"{roll.party_modifier:+}", "party_modifier", modifiers),
        _choice(draft, "Foes' modifier", f"{roll.foes_modifier:+}", "foes_modifier", modifiers),
    ]
    note = " against ".join(f"{side} d6{roll.bonus(draft.now, side):+}" for side in Side)
    return Setup("Which side goes first?", note.capitalize(), chips)
