"""The left of the tray: who attacks whom, and the odds before any die is thrown."""

from functools import partial

from PySide6.QtCore import QRectF

from tracker.core.fighters import fighter
from tracker.core.words import listed
from tracker.games.crossfire import wording
from tracker.games.crossfire.affliction import Ailment
from tracker.games.crossfire.attack import Attack, AttackType
from tracker.games.crossfire.campaign import Anyone, CrossfireCampaign
from tracker.games.crossfire.combat.aim import aim
from tracker.games.crossfire.combat.odds import Odds, odds
from tracker.games.crossfire.combat.type_rules import possible_types
from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.tables import save_number
from ui import theme
from ui.games.crossfire.hand import Hand
from ui.shell.turns.chain import Chain
from ui.theme import Ink
from ui.widgets import parts
from ui.widgets.parts import Chip
from ui.widgets.sketch import RIGHT, Sketch

_HINDRANCES = (Ailment.PARALYSED, Ailment.AFRAID, Ailment.CONFUSED)
_HOW_TO_AIM = "Click the name of its target, or press T."
_HOW_TO_AIM_A_SPELL = "Click each target's name, or press T, and Shift+T for more."


def draw_setup(sketch: Sketch, campaign: CrossfireCampaign, hand: Hand, chain: Chain) -> None:
    use = hand.attack
    if use and (hand.chosen or campaign.enemies_of(use.actor_id)):
        _draw_attack(sketch, campaign, hand, use)
        return
    area, advice = QRectF(0, 4, sketch.width, 0), _advice(campaign, chain)
    area.setHeight(sketch.paragraph(area, advice, ink=Ink.MUTED))
    sketch.spot(area, "What to do next", tip=advice)


def _advice(campaign: CrossfireCampaign, chain: Chain) -> str:
    fight = campaign.encounter
    if chain.awaited:
        return "This needs dice. Type them, press R to roll, or press Esc to give it up."
    if chain.thrown:
        return "Enter applies it, and Esc gives it up."
    if not campaign.party:
        return "There is no party yet. Make a character with + New, or drop their sheet here."
    if all(each.out for each in campaign.party):
        return "The whole party has died. Bring them back from their cards."
    if not (fight and fight.combatants):
        return "Add adversaries, and the order of the first round appears above."
    if fight.won:
        return "No monster is left standing. Share out the floor, and end the encounter."
    if campaign.acting_id is None:
        return "Everyone has acted. Enter starts the next round."
    return "Click an attack on a card and then its target, or press N to pass."


def _draw_attack(sketch: Sketch, campaign: CrossfireCampaign, hand: Hand, use: UseAttack) -> None:
    who, attack = fighter(campaign, use.actor_id), use.attack(campaign)
    targets = [fighter(campaign, each) for each in use.target_ids]
    on = f" on {listed((each.label for each in targets), most=3)}" if targets else ""
    title, figures = f"{who.label} · {attack.name}{on}", wording.attack_figures(who.body, attack)
    sketch.text(QRectF(0, 0, sketch.width, 24), title, theme.STRONG)
    sketch.spot(QRectF(0, 0, sketch.width, 24), "Attack in hand", tip=f"{title}: {figures}")
    chips = _adjustments(who.body, attack, hand, use)
    left = sketch.width - sum(each.width + 5 for each in chips)
    parts.chips(sketch, QRectF(left + 5, 26, sketch.width - left, 24), chips)
    sketch.text(QRectF(0, 26, left, 24), figures, theme.SMALL, Ink.MUTED)
    if not targets:
        advice = _HOW_TO_AIM_A_SPELL if attack.is_spell else _HOW_TO_AIM
        sketch.text(QRectF(0, 56, sketch.width, 22), advice, ink=Ink.SELECTION)
        return
    chances = [odds(campaign, who.body, each.body, attack, use.bonus) for each in targets]
    if attack.is_spell:
        need = " · ".join(
            f"{each.label} {_saving(campaign, attack, each.body.level)}"
            + f" ({float(own.damage):.1f})" * (len(targets) > 1)
            for each, own in zip(targets, chances, strict=True)
        )
    else:
        aimed = aim(campaign, who.body, targets[0].body, attack, use.bonus)
        need = f"Hits on {max(1, aimed.needed)} or more" + f" ({aimed})" * bool(aimed.modifiers)
        if campaign.house_rules.save_for_half and _is_magic(attack):
            need += f" · {targets[0].label} {_saving(campaign, attack, targets[0].body.level)}"
    _draw_odds(sketch, chances, attack)
    line = QRectF(0, 92, sketch.width, 18)
    sketch.text(line, need, theme.SMALL, Ink.MUTED)
    sketch.spot(line, "What it needs", tip=need)


def _adjustments(attacker: Anyone, attack: Attack, hand: Hand, use: UseAttack) -> list[Chip]:
    chips = []
    if any(map(attacker.suffers, _HINDRANCES)):
        hint = f"Act in spite of fear, confusion or paralysis: {'on' if use.overruled else 'off'}"
        chips.append(
            Chip("Overrule (O)", hand.overrule, chosen=use.overruled, tip=hint, name="Overrule")
        )
    if not attack.is_spell:
        hint = f"Your modifier to hit is {use.bonus:+}."
        chips += [
            Chip("−1", partial(hand.modify, -1), tip=hint, name="Harder to hit"),
            Chip("+1", partial(hand.modify, 1), tip=hint, name="Easier to hit"),
        ]
    return chips


def _is_magic(attack: Attack) -> bool:
    return AttackType.MAGIC in possible_types(attack)[0]


def _saving(campaign: CrossfireCampaign, attack: Attack, level: int) -> str:
    if not campaign.house_rules.save_for_half:
        return f"saves on {save_number(level)}"
    return f"saves for half on {save_number(level)}" if _is_magic(attack) else "has no save"


def _draw_odds(sketch: Sketch, chances: list[Odds], attack: Attack) -> None:
    verb, by_tick = ("to land", attack.ticks > 1) if attack.is_spell else ("to hit", False)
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
