"""The left of the tray: who attacks whom, and the odds before any die is thrown."""

from functools import partial

from PySide6.QtCore import QRectF

from tracker.core.fighters import fighter
from tracker.core.words import listed
from tracker.games.crossfire import wording
from tracker.games.crossfire.affliction import Ailment
from tracker.games.crossfire.attack import Attack, AttackType
from tracker.games.crossfire.campaign import CrossfireCampaign
from tracker.games.crossfire.combat.aim import aim
from tracker.games.crossfire.combat.odds import Odds, odds
from tracker.games.crossfire.combat.type_rules import possible_types
from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.tables import save_number
from ui import theme
from ui.games.crossfire.hand import Hand
from ui.theme import Ink
from ui.widgets import parts
from ui.widgets.parts import Chip
from ui.widgets.sketch import RIGHT, Sketch

_HINDRANCES = (Ailment.PARALYSED, Ailment.AFRAID, Ailment.CONFUSED)


def draw_attack(sketch: Sketch, campaign: CrossfireCampaign, hand: Hand, use: UseAttack) -> None:
    who, attack = fighter(campaign, use.actor_id), use.attack(campaign)
    targets = [fighter(campaign, each) for each in use.target_ids]
    on = f" on {listed((each.label for each in targets), most=3)}" if targets else ""
    sketch.text(QRectF(0, 0, sketch.width, 24), f"{who.label} · {attack.name}{on}", theme.STRONG)
    chips = []
    if any(map(who.body.suffers, _HINDRANCES)):
        hint = "Act in spite of fear, confusion or paralysis"
        chips.append(Chip("Regardless", hand.overrule, chosen=use.regardless, tip=hint))
    if not attack.is_spell:
        chips += [
            Chip("−1", partial(hand.modify, -1), tip="To hit", name="Harder to hit"),
            Chip("+1", partial(hand.modify, 1), tip="To hit", name="Easier to hit"),
        ]
    left = sketch.width - sum(each.width + 5 for each in chips)
    parts.chips(sketch, QRectF(left + 5, 26, sketch.width - left, 24), chips)
    figures = f"{wording.figures(who.body, attack)} · {wording.types(attack)}"
    sketch.text(QRectF(0, 26, left, 24), figures, theme.SMALL, Ink.MUTED)
    if not targets:
        advice = "Click each target" if attack.is_spell else "Click its target"
        sketch.text(QRectF(0, 56, sketch.width, 22), f"{advice}, or press T.", ink=Ink.SELECTION)
        return
    chances = [odds(campaign, who.body, each.body, attack, use.bonus) for each in targets]
    if not attack.is_spell:
        aimed = aim(campaign, who.body, targets[0].body, attack, use.bonus)
        need = f"Hits on {max(1, aimed.needed)} or more" + f" ({aimed})" * bool(aimed.modifiers)
        if campaign.house_rules.save_for_half and _is_magic(attack):
            need += f" · {targets[0].label} {_saving(campaign, attack, targets[0].body.level)}"
    else:
        need = " · ".join(
            f"{each.label} {_saving(campaign, attack, each.body.level)}"
            + f" ({float(own.damage):.1f})" * (len(targets) > 1)
            for each, own in zip(targets, chances, strict=True)
        )
    _draw_odds(
        sketch,
        chances,
        "to land" if attack.is_spell else "to hit",
        attack.is_spell and attack.ticks > 1,
    )
    line = QRectF(0, 92, sketch.width, 18)
    sketch.text(line, need, theme.SMALL, Ink.MUTED)
    sketch.spot(line, "What it needs", tip=need)


def _is_magic(attack: Attack) -> bool:
    return AttackType.MAGIC in possible_types(attack)[0]


def _saving(campaign: CrossfireCampaign, attack: Attack, level: int) -> str:
    if not campaign.house_rules.save_for_half:
        return f"saves on {save_number(level)}"
    return f"saves for half on {save_number(level)}" if _is_magic(attack) else "has no save"


def _draw_odds(sketch: Sketch, chances: list[Odds], verb: str, by_tick: bool) -> None:
    percents = sorted({int(100 * each.chance) for each in chances})
    span = f"{percents[0]}%" if len(percents) == 1 else f"{percents[0]} to {percents[-1]}%"
    damage = (
        f"{float(sum(each.damage for each in chances)):.1f} damage expected" + " a tick" * by_tick
    )
    line = QRectF(0, 54, sketch.width, 22)
    sketch.text(line, f"{span} {verb}", theme.STRONG)
    sketch.text(line, damage, theme.STRONG, align=RIGHT)
    sketch.spot(line, "Odds", tip=f"{span} {verb}, {damage}")
    parts.gauge(
        sketch, QRectF(0, 79, sketch.width, 9), percents[0], percents[0], 100, Ink.SELECTION
    )
