"""The roll of two d12, with the Hope, Fear and stress that result."""

from tracker.dice.rolling import Dice, Die
from tracker.engine.command import Applied
from tracker.engine.resolution import Resolution
from tracker.errors import RuleError
from tracker.games.apocrypha.commands import Move, Moved
from tracker.games.apocrypha.model.attempt import Attempt, RollMade, Situation, Which
from tracker.games.apocrypha.model.campaign import MAX_FEAR, ApocryphaCampaign, ApocryphaCombatant
from tracker.games.apocrypha.model.character import MAX_HOPE, Character
from tracker.games.apocrypha.rules.outcome import SIDES, Outcome
from tracker.model.last_action import LastAction
from tracker.model.receipt import Receipt, ReceiptKind, Tone

REROLL_COST = 1
A_ROLL = "roll"
"""Marks a last action as a roll. Its details are in the campaign's `last_roll`."""
RollResolution = Resolution[ApocryphaCampaign, Character]
DICE = {which: Die(SIDES, f"{which} die") for which in Which}


class Roll(Move, frozen=True):
    attempt: Attempt
    redoes: int | None = None
    """The serial number of the roll that this one amends."""

    @classmethod
    def again(cls, campaign: ApocryphaCampaign, which: Which, face: int | None) -> "Roll":
        """The last roll with one die thrown anew."""
        last = campaign.last_roll
        if last is None:
            raise RuleError("There is no roll to reroll yet.")
        attempt = last.attempt.but(rerolls=(*last.attempt.rerolls, which))
        return cls(attempt, last.serial, faces=last.faces if face is None else (*last.faces, face))

    @property
    def amends(self) -> bool:
        return self.redoes is not None

    def carry_out(self, campaign: ApocryphaCampaign, dice: Dice) -> Moved:
        if self.amends and self.redoes != campaign.rolls_made + 1:
            raise RuleError("Only the roll just made can be rerolled. Undo what came after it.")
        attempt = self.attempt
        modifier, difficulty = terms(campaign, attempt)
        # Paid first, so that the Hope which this roll brings cannot buy its own reroll.
        roller = campaign.character(attempt.roller_id)
        roller = roller.paying(REROLL_COST * len(attempt.rerolls), "Reroll")
        shown = dict(zip(Which, dice.roll(*DICE.values()), strict=True))
        resolution = RollResolution(campaign, dice)
        for which in attempt.rerolls:
            earlier, (shown[which],) = shown[which], dice.roll(DICE[which])
            rerolled = f"Rerolled the {which} die for 1 Hope: {earlier} → {shown[which]}."
            resolution.remarks.append(rerolled)
        roll = RollMade(
            serial=campaign.rolls_made + 1,
            attempt=attempt,
            faces=tuple(dice.drawn),
            hope_die=shown[Which.HOPE],
            fear_die=shown[Which.FEAR],
            modifier=modifier,
            difficulty=difficulty,
        )
        rollers = (*(each for each in campaign.rollers if each != roller.id), roller.id)
        resolution.campaign = campaign.with_character(roller).but(last_roll=roll, rollers=rollers)
        resolution.announce(LastAction(kind=A_ROLL))
        for rule in (_gain_token, _deal_stress, _land_consequences):
            rule(resolution, roll)
        stakes = [f"Stakes: {attempt.stakes}"] if attempt.stakes else []
        receipt = Receipt(
            title=roll.outcome.title,
            subject=caption(campaign, attempt),
            detail=roll.arithmetic,
            narration=attempt.narration,
            kind=ReceiptKind.ROLL,
            tone=roll.outcome.tone,
            remarks=(*stakes, *resolution.remarks),
        )
        return Applied(resolution.concluded(), receipt)


def terms(campaign: ApocryphaCampaign, attempt: Attempt) -> tuple[int, int]:
    """The modifier and the difficulty."""
    roller = campaign.character(attempt.roller_id)
    modifier = roller.keyword(attempt.keyword).effective if attempt.keyword else 0
    target = _target(campaign, attempt)
    if attempt.difficulty:
        return modifier, attempt.difficulty
    if target:
        return modifier, target.block.difficulty
    raise RuleError("Name a difficulty or an adversary first.")


def usual_stress(campaign: ApocryphaCampaign, outcome: Outcome) -> int:
    return {
        Outcome.SUCCESS_WITH_HOPE: 2,
        Outcome.SUCCESS_WITH_FEAR: 1,
        Outcome.CRITICAL_SUCCESS: campaign.house_rules.critical_stress,
    }.get(outcome, 0)


def caption(campaign: ApocryphaCampaign, attempt: Attempt) -> str:
    text = campaign.character(attempt.roller_id).name
    if attempt.keyword:
        text += f" ({attempt.keyword})"
    target = _target(campaign, attempt)
    if target is None:
        return f"{text} reacts" if attempt.situation is Situation.REACTING else text
    link = {Situation.AGAINST: "against", Situation.REACTING: "reacts to", Situation.ACTING: "near"}
    return f"{text} {link[attempt.situation]} {campaign.running.label(target)}"


def _target(campaign: ApocryphaCampaign, attempt: Attempt) -> ApocryphaCombatant | None:
    if attempt.situation is Situation.AGAINST:
        if attempt.target_id is None:
            raise RuleError("Pick the adversary that the roll is against.")
        return campaign.standing_combatant(attempt.target_id, "be attacked")
    return None if attempt.target_id is None else campaign.running.combatant(attempt.target_id)


def _gain_token(resolution: RollResolution, roll: RollMade) -> None:
    campaign, remarks = resolution.campaign, resolution.remarks
    roller = campaign.character(roll.attempt.roller_id)
    match roll.outcome.tone:
        case Tone.HOPE if roll.attempt.withhold_token and not roll.outcome.succeeded:
            remarks.append("The Hope is withheld: the gain is information or position.")
        case Tone.HOPE if roller.hope == MAX_HOPE:
            remarks.append(f"The Hope is lost: {roller.name} is at the cap of {MAX_HOPE}.")
        case Tone.HOPE:
            resolution.put(roller.id, roller.but(hope=roller.hope + 1))
        case Tone.FEAR if campaign.fear == MAX_FEAR:
            remarks.append(f"The Fear is lost: the pool is at the cap of {MAX_FEAR}.")
        case Tone.FEAR:
            resolution.campaign = campaign.but(fear=campaign.fear + 1)


def _deal_stress(resolution: RollResolution, roll: RollMade) -> None:
    campaign, remarks = resolution.campaign, resolution.remarks
    attempt = roll.attempt
    target = _target(campaign, attempt)
    if not (target and attempt.situation is Situation.AGAINST and roll.outcome.succeeded):
        return
    amount = usual_stress(campaign, roll.outcome) if attempt.stress is None else attempt.stress
    block = target.block.stressed(amount, attempt.target_keyword, attempt.overflow_keyword)
    if dropped := amount - (block.stress - target.block.stress):
        remarks.append(f"{dropped} stress beyond the threshold is dropped.")
    resolution.campaign = campaign.with_stress(target, block)
    if resolution.campaign.running.won:
        remarks.append("Every adversary is out of the fight. The encounter can end.")


def _land_consequences(resolution: RollResolution, roll: RollMade) -> None:
    campaign, remarks = resolution.campaign, resolution.remarks
    for each in () if roll.outcome.succeeded else roll.attempt.consequences:
        character = resolution.campaign.character(each.on.character_id)
        cause = campaign.cause(
            f"A failed roll of {caption(campaign, roll.attempt)}", roll.attempt.narration
        )
        resolution.put(character.id, character.marked(each.on.keyword, each.mark, cause))
        resolution.show(character.id, f"takes {each.mark} stress")
        remarks.append(f"Consequence: {each.mark} stress on {each.on.keyword}, for free.")
