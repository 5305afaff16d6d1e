"""The left of the tray: who attacks whom, and the odds before any die is thrown."""

from functools import partial

from tracker.engine.overriding import RuleViolation
from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.commands.rounds import NextRound
from tracker.games.crossfire.formats import wording
from tracker.games.crossfire.model.attack import Attack, AttackType
from tracker.games.crossfire.model.campaign import Anyone, CrossfireCampaign
from tracker.games.crossfire.rules.aim import aim
from tracker.games.crossfire.rules.odds import AttackOdds, odds
from tracker.games.crossfire.rules.tables import save_number
from tracker.games.crossfire.rules.type_rules import possible_types
from tracker.model.participant import Participant, participant_of
from tracker.words import listed
from ui.games.crossfire.draft import CrossfireDraft
from ui.keymap import ActionId
from ui.paint.parts import Chip
from ui.play.setup_panel import Chance, Setup, headline


def setup_of(draft: CrossfireDraft) -> Setup:
    if use := draft.shown:
        return _of_attack(draft.now, draft, use, isinstance(draft.dice.preview, RuleViolation))
    if isinstance(draft.dice.command, NextRound):
        return Setup("The round ends", "Enter starts the next round.")
    return (
        Setup("Ready to apply", "Enter applies it, and Escape drops it.")
        if draft.dice.command
        else Setup()
    )


def _of_attack(
    campaign: CrossfireCampaign, draft: CrossfireDraft, use: UseAttack, violates_rules: bool
) -> Setup:
    who, attack = participant_of(campaign, use.actor_id), use.attack(campaign)
    targets = [participant_of(campaign, each) for each in use.target_ids]
    title = headline(who.label, attack.name, listed((each.label for each in targets), most=3))
    figures, chips = wording.attack_figures(who.creature, attack), _modifiers(attack, draft, use)
    if draft.hindered and not violates_rules:  # or the outcome offers it
        hint = f"Act in spite of fear, confusion or paralysis: {'on' if use.overruled else 'off'}"
        chips.append(
            Chip(
                ActionId.OVERRULE.hint("Overrule"),
                draft.overrule,
                chosen=use.overruled,
                tip=hint,
                name="Overrule",
            )
        )
    if not targets:
        return Setup(title, figures, chips)
    chances = [odds(campaign, who.creature, each.creature, attack, use.bonus) for each in targets]
    if attack.is_spell:
        need = _saves(campaign, attack, targets, chances)
    else:
        aimed = aim(campaign, who.creature, targets[0].creature, attack, use.bonus)
        need = f"Hits on {max(1, aimed.needed)} or more" + f" ({aimed})" * bool(aimed.modifiers)
        if campaign.house_rules.save_for_half and _is_magic(attack):
            need += f" · {targets[0].label} {_saving(campaign, attack, targets[0].creature.level)}"
    return Setup(title, f"{need} · {figures}", chips, _chance(chances, attack))


def _modifiers(attack: Attack, draft: CrossfireDraft, use: UseAttack) -> list[Chip]:
    if attack.is_spell:
        return []
    hint = f"Your modifier to hit is {use.bonus:+}."
    return [
        Chip(
            "−1", partial(draft.modify, -1), tip=hint, name="Harder to hit", counts_each_click=True
        ),
        Chip(
            "+1", partial(draft.modify, 1), tip=hint, name="Easier to hit", counts_each_click=True
        ),
    ]


def _is_magic(attack: Attack) -> bool:
    return AttackType.MAGIC in possible_types(attack)[0]


def _saves(
    campaign: CrossfireCampaign,
    attack: Attack,
    targets: list[Participant[Anyone]],
    chances: list[AttackOdds],
) -> str:
    """What each target needs. Among several, the damage that each can expect follows."""
    needs = [
        _saving(campaign, attack, each.creature.level)
        + f" ({float(own.damage):.1f})" * bool(targets[1:] and any(e.damage for e in chances))
        for each, own in zip(targets, chances, strict=True)
    ]
    if targets[1:] and len(set(needs)) == 1:
        return f"Each {needs[0]}"
    return " · ".join(f"{each.label} {need}" for each, need in zip(targets, needs, strict=True))


def _saving(campaign: CrossfireCampaign, attack: Attack, level: int) -> str:
    if not campaign.house_rules.save_for_half:
        return f"saves on {save_number(level)}"
    return f"saves for half on {save_number(level)}" if _is_magic(attack) else "has no save"


def _chance(chances: list[AttackOdds], attack: Attack) -> Chance:
    verb, by_tick = ("to land", attack.ticks > 1) if attack.is_spell else ("to hit", False)
    percents = sorted({int(100 * each.chance) for each in chances})
    span = f"{percents[0]}%" if len(percents) == 1 else f"{percents[0]} to {percents[-1]}%"
    expected = sum(each.damage for each in chances)
    damage = f"{float(expected):.1f} damage expected" + " a tick" * by_tick
    damage = damage if expected else "no damage"
    return Chance(min(each.chance for each in chances), f"{span} {verb}", damage)
