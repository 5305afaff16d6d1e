"""The left of the tray: the action in hand, its modifiers and its exact chance."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from msgspec.structs import replace

from tracker.core.errors import RuleError
from tracker.core.words import counted
from tracker.games.ogre_dust.commands.attacking import Strike
from tracker.games.ogre_dust.commands.contest import Contest
from tracker.games.ogre_dust.commands.initiative import Initiative
from tracker.games.ogre_dust.commands.meeting import Approach, Meet
from tracker.games.ogre_dust.commands.moving import SetDown, Walk
from tracker.games.ogre_dust.commands.powers import UseHook
from tracker.games.ogre_dust.commands.turns import Pass
from tracker.games.ogre_dust.fight import Side
from tracker.games.ogre_dust.offers import hook_named
from tracker.games.ogre_dust.pools import Match
from tracker.games.ogre_dust.terrain import square_name
from tracker.games.ogre_dust.writing import attack_text, hook_text
from ui.games.ogre_dust.cards import action_chips, facts
from ui.games.ogre_dust.hand import Hand
from ui.games.ogre_dust.menus import move
from ui.shell.turns.setup import Chance, Setup, headline
from ui.widgets.actions import Action
from ui.widgets.parts import Chip

_STEERING = "The arrow keys change the square."


def setup_of(hand: Hand) -> Setup:
    with suppress(RuleError):  # whoever it names has gone, which the outcome says
        if setup := _of_command(hand) or _of_selection(hand):
            return setup
    note = "Click a name or an attack. The comma and full stop keys select, too."
    return Setup(note=note if hand.now.standing() else "")


def _chance(match: Match | None) -> Chance | None:
    if not match:
        return None
    if (chance := match.chance) is None:
        return Chance(Fraction(0), "", str(match))
    tenths = round(chance * 1000)
    figure = f"{tenths / 10:g}%"
    if 0 < chance < 1 and tenths in (0, 1000):
        figure = "Over 99.9%" if tenths else "Under 0.1%"
    return Chance(chance, f"{figure} to win", str(match))


def _of_selection(hand: Hand) -> Setup | None:
    if not (who := hand.selected):
        return None
    chips = [c for c in action_chips(hand, who) if not c.dimmed][:6]
    if hand.aim:
        return Setup(headline(who.label, hand.aim.what), chips=chips)
    if hand.now.order:
        reach, passing = counted(who.body.movement, "step"), partial(hand.table.run, Pass(who.id))
        chips.append(Chip("Move", partial(move, hand, who), tip=f"Up to {reach}."))
        chips.append(Chip("Pass", passing, tip=f"{who.label} does nothing in this phase (P)."))
    return Setup(who.label, facts(who.body), chips)


def _of_command(hand: Hand) -> Setup | None:
    now, command = hand.now, hand.table.chain.command
    match command:
        case None:
            return None
        case Strike():
            return _of_strike(hand, command)
        case Contest():
            title = headline(now.who(command.actor_id).label, f"{command.attribute.label} test")
            return Setup(title, "The higher sum wins.", (), _chance(command.match(now)))
        case Meet():
            return _of_meeting(hand, command)
        case Initiative():
            return _of_initiative(hand, command)
        case UseHook():
            bearer = now.who(command.actor_id)
            hook = hook_named(now, bearer, command.hook_name)
            return Setup(headline(bearer.label, command.hook_name), hook_text(hook) if hook else "")
        case Walk(to=tuple() as square):
            placing = partial(hand.table.run, SetDown(command.actor_id, square))
            title = f"{now.who(command.actor_id).label} moves to {square_name(square)}"
            hint = f"On {square_name(square)}, with no action used and no free attack."
            return Setup(title, _STEERING, [Chip("Just place it", placing, tip=hint)])
        case SetDown(on=square):
            title = f"{now.who(command.fighter_id).label} is placed on {square_name(square)}"
            return Setup(title, _STEERING)
    return Setup("In hand", "Enter applies it, and Escape drops it.")


def _amending(hand: Hand, **changes: Any) -> Callable[[], None]:
    command = hand.table.chain.command
    return partial(hand.table.hold, command and replace(command, **changes))


def _choice(hand: Hand, name: str, shown: str, key: str, options: dict[str, Any]) -> Chip:
    actions = [Action(title, _amending(hand, **{key: value})) for title, value in options.items()]
    text = f"{name}: {shown}"
    return Chip(text, menu=partial(list, actions), tip=text, name=name)


def _switch(name: str, on: bool, flip: Callable[[], None], meaning: str) -> Chip:
    return Chip(name, flip, chosen=on, tip=f"{'On' if on else 'Off'}. {meaning}")


def _of_strike(hand: Hand, strike: Strike) -> Setup:
    now = hand.now
    attack, lost = strike.attack(now), strike.dice_lost(now)
    extra = {f"{count:+}": count for count in range(-3, 4)}
    chips = [_choice(hand, "Extra dice", f"{strike.extra_dice:+}", "extra_dice", extra)]
    if not attack.ranged:
        free = _amending(hand, parting=not strike.parting)
        chips.append(_switch("Free attack", strike.parting, free, "It is for someone moving away."))
    elif not now.board:
        crowded = _amending(hand, crowded=not strike.crowded)
        chips.append(_switch("Enemy adjacent", strike.crowded, crowded, "It hinders a shooter."))
    title = headline(now.who(strike.actor_id).label, attack.name, now.who(strike.target_id).label)
    crowding = f" · {counted(lost, 'die', 'dice')} fewer beside an enemy" if lost else ""
    return Setup(title, attack_text(attack) + crowding, chips, _chance(strike.match(now)))


def _of_meeting(hand: Hand, meet: Meet) -> Setup:
    approaches = {each.capitalize(): each for each in Approach}
    chips = [
        _choice(hand, "Party's approach", meet.party, "party", approaches),
        _choice(hand, "Foes' approach", meet.foes, "foes", approaches),
    ]
    if meet.party is meet.foes is Approach.TALK:
        speakers = {each.label: each.id for each in hand.now.standing()}
        speaker = hand.now.who(meet.speaker_id).label if meet.speaker_id else "the boldest"
        chips.append(_choice(hand, "Speaker", speaker[:16], "speaker_id", speakers))
    return Setup(
        "The meeting", "Each side picks an approach.", chips, _chance(meet.match(hand.now))
    )


def _of_initiative(hand: Hand, roll: Initiative) -> Setup:
    modifiers = {f"{each:+}": each for each in range(-3, 4)}
    chips = [
        _choice(hand, "Party's modifier", f"{roll.party_modifier:+}", "party_modifier", modifiers),
        _choice(hand, "Foes' modifier", f"{roll.foes_modifier:+}", "foes_modifier", modifiers),
    ]
    note = " against ".join(f"{side} d6{roll.bonus(hand.now, side):+}" for side in Side)
    return Setup("Which side goes first?", note.capitalize(), chips)
