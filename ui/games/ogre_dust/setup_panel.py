"""The left of the tray: the action in hand, its modifiers and its exact chance."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRectF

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
from ui import theme
from ui.games.ogre_dust.cards import action_chips, facts
from ui.games.ogre_dust.hand import Hand
from ui.games.ogre_dust.menus import move
from ui.theme import Ink
from ui.widgets import parts
from ui.widgets.actions import Action
from ui.widgets.parts import Chip
from ui.widgets.sketch import RIGHT, Sketch

_STEERING = "The arrow keys change the square."


class _Setup(Struct, frozen=True):
    title: str
    note: str = ""
    chips: Sequence[Chip] = ()
    match: Match | None = None


def draw_setup(hand: Hand, sketch: Sketch) -> None:
    note = "Click a name or an attack. The comma and full stop keys select, too."
    setup = _Setup("Nothing in hand", note if hand.now.standing() else "")
    with suppress(RuleError):  # whoever it names has gone, which the outcome says
        setup = _of_command(hand) or _of_selection(hand) or setup
    sketch.text(QRectF(0, 0, sketch.width, 24), setup.title, theme.STRONG)
    sketch.text(QRectF(0, 23, sketch.width, 18), setup.note, theme.SMALL, Ink.MUTED)
    if setup.match:
        _draw_chance(sketch, setup.match)
    chips = list(setup.chips)
    if hand.table.chain.barred:
        objection = str(hand.table.chain.preview)
        overrule = Chip("Overrule (O)", hand.overrule, chosen=True, tip=objection, name="Overrule")
        chips.insert(0, overrule)
    area = QRectF(0, 84 if setup.match else 48, sketch.width, parts.CHIP_HEIGHT)
    parts.chips(sketch, area, chips)


def _draw_chance(sketch: Sketch, match: Match) -> None:
    line, chance = QRectF(0, 44, sketch.width, 20), match.chance
    sketch.text(line, str(match))
    if chance is not None:
        tenths = round(chance * 1000)
        figure = f"{tenths / 10:g}%"
        if 0 < chance < 1 and tenths in (0, 1000):
            figure = "Over 99.9%" if tenths else "Under 0.1%"
        sketch.text(line, f"{figure} to win", theme.STRONG, Ink.SELECTION, RIGHT)
        parts.gauge(sketch, QRectF(0, 67, sketch.width, 8), tenths, tenths, 1000, Ink.SELECTION)


def _of_selection(hand: Hand) -> _Setup | None:
    if not (who := hand.selected):
        return None
    chips = [c for c in action_chips(hand, who) if not c.dimmed][:6]
    if hand.aim:
        note = "Click the target's token or name, or press T for each in turn."
        return _Setup(f"{who.label} · {hand.aim.what}", note, chips)
    if hand.now.order:
        reach, passing = counted(who.body.movement, "step"), partial(hand.table.run, Pass(who.id))
        chips.append(Chip("Move", partial(move, hand, who), tip=f"Up to {reach}."))
        chips.append(Chip("Pass", passing, tip=f"{who.label} does nothing in this phase (P)."))
    return _Setup(who.label, facts(who.body), chips)


def _of_command(hand: Hand) -> _Setup | None:
    now, command = hand.now, hand.table.chain.command
    match command:
        case None:
            return None
        case Strike():
            return _of_strike(hand, command)
        case Contest():
            title = f"{now.who(command.actor_id).label} · {command.attribute.label} test"
            return _Setup(title, "The higher sum wins.", (), command.match(now))
        case Meet():
            return _of_meeting(hand, command)
        case Initiative():
            return _of_initiative(hand, command)
        case UseHook():
            bearer = now.who(command.actor_id)
            hook = hook_named(now, bearer, command.hook_name)
            return _Setup(f"{bearer.label} · {command.hook_name}", hook_text(hook) if hook else "")
        case Walk(to=tuple() as square):
            placing = partial(hand.table.run, SetDown(command.actor_id, square))
            title = f"{now.who(command.actor_id).label} moves to {square_name(square)}"
            hint = f"On {square_name(square)}, with no action used and no free attack."
            return _Setup(title, _STEERING, [Chip("Just place it", placing, tip=hint)])
        case SetDown(on=square):
            title = f"{now.who(command.fighter_id).label} is placed on {square_name(square)}"
            return _Setup(title, _STEERING)
    if hand.table.chain.barred:
        return _Setup("Against the rules", "Overrule them, or press Escape to drop it.")
    return _Setup("In hand", "Enter applies it, and Escape drops it.")


def _amending(hand: Hand, **changes: Any) -> Callable[[], None]:
    command = hand.table.chain.command
    return partial(hand.table.hold, command and replace(command, **changes))


def _choice(hand: Hand, name: str, shown: str, key: str, options: dict[str, Any]) -> Chip:
    actions = [Action(title, _amending(hand, **{key: value})) for title, value in options.items()]
    text = f"{name}: {shown}"
    return Chip(text, menu=partial(list, actions), tip=text, name=name)


def _switch(name: str, on: bool, flip: Callable[[], None], meaning: str) -> Chip:
    return Chip(name, flip, chosen=on, tip=f"{'On' if on else 'Off'}. {meaning}")


def _of_strike(hand: Hand, strike: Strike) -> _Setup:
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
    title = f"{now.who(strike.actor_id).label} · {attack.name} → {now.who(strike.target_id).label}"
    crowding = f" · {counted(lost, 'die', 'dice')} fewer beside an enemy" if lost else ""
    return _Setup(title, attack_text(attack) + crowding, chips, strike.match(now))


def _of_meeting(hand: Hand, meet: Meet) -> _Setup:
    approaches = {each.capitalize(): each for each in Approach}
    chips = [
        _choice(hand, "Party's approach", meet.party, "party", approaches),
        _choice(hand, "Foes' approach", meet.foes, "foes", approaches),
    ]
    if meet.party is meet.foes is Approach.TALK:
        speakers = {each.label: each.id for each in hand.now.standing()}
        speaker = hand.now.who(meet.speaker_id).label if meet.speaker_id else "the boldest"
        chips.append(_choice(hand, "Speaker", speaker[:16], "speaker_id", speakers))
    return _Setup("The meeting", "Each side picks an approach.", chips, meet.match(hand.now))


def _of_initiative(hand: Hand, roll: Initiative) -> _Setup:
    modifiers = {f"{each:+}": each for each in range(-3, 4)}
    chips = [
        _choice(hand, "Party's modifier", f"{roll.party_modifier:+}", "party_modifier", modifiers),
        _choice(hand, "Foes' modifier", f"{roll.foes_modifier:+}", "foes_modifier", modifiers),
    ]
    note = " against ".join(f"{side} d6{roll.bonus(hand.now, side):+}" for side in Side)
    return _Setup("Which side goes first?", note.capitalize(), chips)
