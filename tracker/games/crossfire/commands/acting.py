"""Attacking and moving, and losing an action to fear or confusion."""

from collections.abc import Iterable
from functools import partial

from tracker.dice.rolling import Dice, Die
from tracker.engine.command import Applied
from tracker.engine.overriding import OverridableCommand, RuleViolation
from tracker.errors import RuleError
from tracker.games.crossfire.model.attack import Attack
from tracker.games.crossfire.model.campaign import Anyone, CrossfireCampaign, Verdict
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.condition import ConditionName
from tracker.games.crossfire.rules.attacking import Assault
from tracker.games.crossfire.rules.resolution import CrossfireResolution
from tracker.games.crossfire.rules.tables import save_number
from tracker.model.condition import Condition
from tracker.model.last_action import LastAction, Target
from tracker.model.participant import participant_of
from tracker.model.receipt import Receipt, ReceiptKind, Tone

Done = Applied[CrossfireCampaign]
A_SPELL = "spell"


class UseAttack(OverridableCommand[CrossfireCampaign], frozen=True):
    """If overruled, the attack happens despite fear, confusion or paralysis."""

    actor_id: int
    place: int
    """The index of the attack in the actor's list."""
    target_ids: tuple[int, ...]
    bonus: int = 0

    def attack(self, campaign: CrossfireCampaign) -> Attack:
        return attack_of(campaign, self.actor_id, self.place)

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        attack = self.attack(campaign)
        resolution = CrossfireResolution(campaign, dice, self.actor_id)
        self._check(campaign, attack)
        if lost := lost_action(resolution, self.actor_id, self.overruled):
            return lost
        if attack.shots:
            spent = attack.but(ammunition=attack.shots - 1)
            resolution.put(
                self.actor_id, resolution.creature(self.actor_id).with_attack(self.place, spent)
            )
        assaults = (Assault(resolution, self.actor_id, each, attack) for each in self.target_ids)
        impacts = [each.cast() if attack.is_spell else each.strike(self.bonus) for each in assaults]
        title, tone = _headline(resolution, self.actor_id, impacts)
        targets = f"{len(impacts)} targets" if impacts[1:] else resolution.label(impacts[0].id)
        receipt = Receipt(
            title=title,
            subject=f"{resolution.label(self.actor_id)} ({attack.name}) on {targets}",
            kind=ReceiptKind.ROLL,
            tone=tone,
        )
        for each in self.target_ids:
            _note_new_conditions(resolution, each, campaign.creature(each))
        if not any(each.harm for each in impacts):  # "Hit for 0" would hide a paralysis
            receipt = resolution.leading(receipt)
        if campaign.encounter:
            resolution.announce(as_last_action(self.actor_id, attack, impacts))
        return acted(resolution, self.actor_id, receipt)

    def _check(self, campaign: CrossfireCampaign, attack: Attack) -> None:
        if not self.target_ids:
            raise RuleError("Click a target.")
        if len(self.target_ids) > 1 and not attack.is_spell:
            raise RuleError(f"{attack.name} has one target. Only a spell takes several.")
        if len(set(self.target_ids)) < len(self.target_ids):
            raise RuleError("Name each target once.")
        if self.actor_id in self.target_ids and not attack.is_spell:
            raise RuleError("Nobody strikes themselves. Choose another target.")
        if attack.shots == 0:
            raise RuleError(f"{attack.name} is out of ammunition. Set some, or use another attack.")
        require_in_play(campaign, self.actor_id, *self.target_ids)


class Move(OverridableCommand[CrossfireCampaign], frozen=True):
    """Spends an action on anything that the app does not track."""

    actor_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        require_in_play(campaign, self.actor_id)
        resolution = CrossfireResolution(campaign, dice, self.actor_id)
        receipt = Receipt(
            title="Move", subject=resolution.label(self.actor_id), kind=ReceiptKind.STORY
        )
        actor = resolution.creature(self.actor_id)
        if actor.condition(ConditionName.PARALYSED) and not (actor.skips_turns or self.overruled):
            return acted(resolution, self.actor_id, receipt.but(title="Cannot move"))
        lost = lost_action(resolution, self.actor_id, self.overruled)
        return lost or acted(resolution, self.actor_id, receipt)


def attack_of(campaign: CrossfireCampaign, participant_id: int, place: int) -> Attack:
    who = participant_of(campaign, participant_id)
    attacks: tuple[Attack, ...] = who.creature.attacks
    if place not in range(len(attacks)):
        raise RuleError(f"{who.label} has no such attack. Edit them to add one.")
    return attacks[place]


def require_in_play(campaign: CrossfireCampaign, *participant_ids: int) -> None:
    in_play = campaign.in_play
    for who in (participant_of(campaign, each) for each in participant_ids if each not in in_play):
        if not who.combatant:
            raise RuleError(f"{who.label} has died. Bring them back first.")
        remedy = "Clear its fate" if who.combatant.fate else "Give it hit points"
        raise RuleError(f"{who.label} is out of the fight. {remedy} to bring it back.")


def lost_action(resolution: CrossfireResolution, actor_id: int, overruled: bool) -> Done | None:
    """The result if fear or confusion wastes the action, or else None."""
    if overruled:
        return None
    actor, name = resolution.creature(actor_id), resolution.label(actor_id)
    if actor.condition(ConditionName.PARALYSED):
        raise RuleViolation(f"{name} is paralysed.")
    fear, confusion = map(actor.condition, (ConditionName.AFRAID, ConditionName.CONFUSED))
    if fear and not _rallies(resolution, actor_id, fear):
        resolution.show(actor_id, "flees")
        return acted(
            resolution, actor_id, Receipt(title="Flees", subject=name, kind=ReceiptKind.ROLL)
        )
    if confusion and _throw_for(resolution, confusion, 6, "confusion") <= 2:
        resolution.show(actor_id, "fails to act")
        return acted(
            resolution, actor_id, Receipt(title="Too confused", subject=name, kind=ReceiptKind.ROLL)
        )
    return None


def acted(resolution: CrossfireResolution, actor_id: int, receipt: Receipt) -> Done:
    after = resolution.concluded()
    if fight := after.encounter:
        if not fight.round.actions_left(actor_id):
            resolution.remarks.append(f"That was an extra action for {resolution.label(actor_id)}.")
        after = after.with_round(fight.round.spent(actor_id))
    detail = " ".join(resolution.workings)
    return Applied(after, receipt.but(detail=detail, remarks=resolution.remarks))


def as_last_action(actor_id: int, attack: Attack, targets: Iterable[Target]) -> LastAction:
    kind = A_SPELL if attack.is_spell else ""
    return LastAction(actor_id=actor_id, name=attack.name, kind=kind, targets=tuple(targets))


def _throw_for(resolution: CrossfireResolution, held: Condition, sides: int, purpose: str) -> int:
    """The die of a secret condition is the GM's, so that the TV does not call for it."""
    if held.secret:
        return resolution.roll(Die(sides, purpose, automatic=resolution.rules.roll_for_foes))[0]
    return resolution.throw(sides, purpose)


def _rallies(resolution: CrossfireResolution, actor_id: int, fear: Condition) -> bool:
    actor, throw = resolution.creature(actor_id), partial(_throw_for, resolution, fear)
    if isinstance(actor, Character):
        stirred = throw(5, "roll to rally") == 1
        rallied = stirred and throw(20, "save against fear") >= save_number(actor.level)
    else:
        rallied = throw(20, "roll to rally") == 20
    if rallied:
        resolution.put(actor_id, actor.without_conditions(ConditionName.AFRAID))
    return rallied


def _note_new_conditions(resolution: CrossfireResolution, target_id: int, before: Anyone) -> None:
    if resolution.is_dead(target_id):
        return
    for held in resolution.creature(target_id).conditions:
        if not before.condition(held.name):
            resolution.lead_with(target_id, f"is {held.name.lower()}")
            resolution.show(target_id, f"is {held.name.lower()}")


def _headline(
    resolution: CrossfireResolution, actor_id: int, impacts: list[Target]
) -> tuple[str, Tone]:
    damage = sum(each.harm for each in impacts)
    slain = [each.id for each in impacts if each.outcome == Verdict.SLAIN]
    if slain:
        grievous = any(isinstance(resolution.creature(each), Character) for each in slain)
        return f"Slain by {damage}", Tone.DISASTER if grievous else Tone.TRIUMPH
    actor = resolution.creature(actor_id)
    if actor.dead:
        return "Killed striking", Tone.DISASTER if isinstance(actor, Character) else Tone.TRIUMPH
    if all(each.outcome != Verdict.HIT for each in impacts):
        return impacts[0].outcome, Tone.PLAIN
    return f"Hit for {damage}", Tone.HOPE if isinstance(actor, Character) else Tone.FEAR
