"""Actions: attacking and moving, and what fear or confusion may make of them."""

from tracker.core.command import Applied
from tracker.core.errors import RuleError
from tracker.core.fighters import fighter, known_as
from tracker.core.overruling import Barred, Ruled
from tracker.core.receipt import Kind, Receipt, Tone
from tracker.dice.rolling import Dice
from tracker.games.crossfire.affliction import Ailment
from tracker.games.crossfire.attack import Attack
from tracker.games.crossfire.campaign import CrossfireCampaign, Deed, Impact, Verdict
from tracker.games.crossfire.character import Character
from tracker.games.crossfire.combat.attacking import Assault
from tracker.games.crossfire.combat.scene import Scene
from tracker.games.crossfire.tables import save_number

Done = Applied[CrossfireCampaign]


class UseAttack(Ruled[CrossfireCampaign], frozen=True):
    """Overruled, they act in spite of fear, confusion or paralysis."""

    actor_id: int
    place: int
    """Of the attack among theirs."""
    target_ids: tuple[int, ...]
    bonus: int = 0

    def attack(self, campaign: CrossfireCampaign) -> Attack:
        return attack_of(campaign, self.actor_id, self.place)

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        attack, scene = self.attack(campaign), Scene(campaign, dice)
        self._check(campaign, attack)
        if lost := lost_action(scene, self.actor_id, self.overruled):
            return lost
        if attack.shots:
            spent = attack.but(ammunition=attack.shots - 1)
            scene[self.actor_id] = scene[self.actor_id].with_attack(self.place, spent)
        assaults = (Assault(scene, self.actor_id, each, attack) for each in self.target_ids)
        impacts = [each.cast() if attack.is_spell else each.strike(self.bonus) for each in assaults]
        title, tone = _headline(scene, self.actor_id, impacts)
        targets = f"{len(impacts)} targets" if impacts[1:] else scene.label(impacts[0].id)
        receipt = Receipt(
            title=title,
            subject=f"{scene.label(self.actor_id)} ({attack.name}) on {targets}",
            kind=Kind.ROLL,
            tone=tone,
        )
        seen = tuple(each for each in impacts if known_as(campaign, each.id))
        deed = Deed(actor_id=self.actor_id, attack=attack.name, spell=attack.is_spell, impacts=seen)
        public = seen and known_as(campaign, self.actor_id)
        return acted(scene, self.actor_id, receipt, deed if public else None)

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


class Move(Ruled[CrossfireCampaign], frozen=True):
    """Spends an action on anything that the rules do not follow."""

    actor_id: int

    def carry_out(self, campaign: CrossfireCampaign, dice: Dice) -> Done:
        require_in_play(campaign, self.actor_id)
        scene = Scene(campaign, dice)
        receipt = Receipt(title="Move", subject=scene.label(self.actor_id), kind=Kind.STORY)
        lost = lost_action(scene, self.actor_id, self.overruled)
        return lost or acted(scene, self.actor_id, receipt)


def attack_of(campaign: CrossfireCampaign, fighter_id: int, place: int) -> Attack:
    who = fighter(campaign, fighter_id)
    attacks: tuple[Attack, ...] = who.body.attacks
    if place not in range(len(attacks)):
        raise RuleError(f"{who.label} has no such attack. Edit them to add one.")
    return attacks[place]


def require_in_play(campaign: CrossfireCampaign, *fighter_ids: int) -> None:
    in_play = campaign.in_play
    for who in (fighter(campaign, each) for each in fighter_ids if each not in in_play):
        if not who.copy:
            raise RuleError(f"{who.label} has died. Bring them back first.")
        remedy = "Clear its fate" if who.copy.fate else "Give it hit points"
        raise RuleError(f"{who.label} is out of the fight. {remedy} to bring it back.")


def lost_action(scene: Scene, actor_id: int, overruled: bool) -> Done | None:
    """What becomes of the action instead, if fear or confusion takes it."""
    if overruled:
        return None
    actor, name = scene[actor_id], scene.label(actor_id)
    if actor.suffers(Ailment.PARALYSED):
        raise Barred(f"{name} is paralysed.")
    if actor.suffers(Ailment.AFRAID) and not _rallies(scene, actor_id):
        return acted(scene, actor_id, Receipt(title="Flees", subject=name, kind=Kind.ROLL))
    if actor.suffers(Ailment.CONFUSED) and scene.roll(6, "confusion") <= 2:
        return acted(scene, actor_id, Receipt(title="Too confused", subject=name, kind=Kind.ROLL))
    return None


def acted(scene: Scene, actor_id: int, receipt: Receipt, deed: Deed | None = None) -> Done:
    if fight := scene.before.encounter:
        if not fight.round.actions_left(actor_id):
            scene.remarks.append(f"That was an extra action for {scene.label(actor_id)}.")
        after = scene.after(round=fight.round.spent(actor_id), deed=deed or fight.deed)
    else:
        after = scene.after()
    return Applied(after, receipt.but(detail=" ".join(scene.workings), remarks=scene.remarks))


def _rallies(scene: Scene, actor_id: int) -> bool:
    actor = scene[actor_id]
    if isinstance(actor, Character):
        stirred = scene.roll(5, "roll to rally") == 1
        rallied = stirred and scene.roll(20, "save against fear") >= save_number(actor.level)
    else:
        rallied = scene.roll(20, "roll to rally") == 20
    if rallied:
        scene[actor_id] = actor.cured(Ailment.AFRAID)
    return rallied


def _headline(scene: Scene, actor_id: int, impacts: list[Impact]) -> tuple[str, Tone]:
    damage = sum(each.damage for each in impacts)
    slain = [each.id for each in impacts if each.verdict is Verdict.SLAIN]
    if slain:
        grievous = any(isinstance(scene[each], Character) for each in slain)
        return f"Slain by {damage}", Tone.DISASTER if grievous else Tone.TRIUMPH
    actor = scene[actor_id]
    if actor.out if isinstance(actor, Character) else actor.hp < 0:
        return "Killed striking", Tone.DISASTER if isinstance(actor, Character) else Tone.TRIUMPH
    if all(each.verdict is not Verdict.HIT for each in impacts):
        return impacts[0].verdict.value, Tone.PLAIN
    return f"Hit for {damage}", Tone.HOPE if isinstance(actor, Character) else Tone.FEAR
