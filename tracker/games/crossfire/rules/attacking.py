"""The steps of a strike and of a spell."""

from msgspec import Struct

from tracker.games.crossfire.model.attack import Attack, AttackType
from tracker.games.crossfire.model.campaign import Verdict
from tracker.games.crossfire.model.condition import Credit
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.rules.aim import aim
from tracker.games.crossfire.rules.blow import Blow
from tracker.games.crossfire.rules.death import wound
from tracker.games.crossfire.rules.resolution import CrossfireResolution
from tracker.games.crossfire.rules.tables import save_number
from tracker.games.crossfire.rules.type_effects import Touch
from tracker.games.crossfire.rules.type_rules import (
    RULES,
    TypeResult,
    allows_half,
    counting,
    is_blocked,
    possible_types,
    tested,
)
from tracker.model.last_action import Target
from tracker.model.receipt import Tone


class Assault(Struct, frozen=True):
    """One attack on one target."""

    resolution: CrossfireResolution
    attacker_id: int
    target_id: int
    attack: Attack

    def strike(self, bonus: int) -> Target:
        resolution = self.resolution
        aimed = aim(
            resolution.campaign,
            resolution.creature(self.attacker_id),
            resolution.creature(self.target_id),
            self.attack,
            bonus,
        )
        face = resolution.throw(20, "roll to hit")
        reasons = f" ({aimed})" if aimed.modifiers else ""
        resolution.workings.append(f"Rolled {face}, needing {aimed.needed}{reasons}.")
        if face < aimed.needed:
            return Target(id=self.target_id, outcome=Verdict.MISS, roll=face)
        resolution.know(Verdict.HIT, self._tone)
        self._suffer_hitback()
        if resolution.is_dead(self.attacker_id):
            return self._impact(face, 0)
        types = self._types()
        damage = self._land(
            types,
            resolution.throw(resolution.creature(self.attacker_id).dam_of(self.attack), "damage"),
        )
        attacker = resolution.creature(self.attacker_id)
        if isinstance(attacker, Monster) and attacker.one_hit:
            resolution.put(self.attacker_id, attacker.but(vanished=True))
            resolution.remarks.append(f"{resolution.label(self.attacker_id)} vanishes.")
        return self._impact(face, damage)

    def cast(self) -> Target:
        """The roll that it reports is the last save that failed, or else the last of all."""
        face = failed = None
        landed = []
        for _ in range(self.attack.ticks):
            if self.resolution.is_dead(self.target_id):
                break
            if not self.resolution.rules.save_for_half:
                face, saved = self._save()
                if saved:
                    continue
                failed = face
            self.resolution.know(Verdict.HIT, self._tone)
            landed.append(self._land(self._types(), self.attack.dam))
        if not landed:
            return Target(id=self.target_id, outcome=Verdict.SAVED, roll=face)
        return self._impact(failed, sum(landed))

    @property
    def _tone(self) -> Tone:
        by_a_monster = isinstance(self.resolution.creature(self.attacker_id), Monster)
        return Tone.FEAR if by_a_monster else Tone.HOPE

    def _impact(self, face: int | None, damage: int) -> Target:
        verdict = Verdict.SLAIN if self.resolution.is_dead(self.target_id) else Verdict.HIT
        return Target(id=self.target_id, outcome=verdict, roll=face, harm=damage)

    def _save(self) -> tuple[int, bool]:
        name = self.resolution.label(self.target_id)
        needed = save_number(self.resolution.creature(self.target_id).level)
        face = self.resolution.throw(20, f"save of {name}", self.target_id)
        outcome = "saves" if face >= needed else "fails to save"
        self.resolution.workings.append(f"{name} {outcome} ({face}, needing {needed}).")
        return face, face >= needed

    def _suffer_hitback(self) -> None:
        defender = self.resolution.creature(self.target_id)
        spikes = next((each for each in defender.attacks if each.is_close), None)
        if defender.hitback and spikes and self.attack.is_close:
            self.resolution.workings.append(f"{self.resolution.label(self.target_id)} hits back.")
            back = Assault(self.resolution, self.target_id, self.attacker_id, spikes)
            types = back._types()
            face = self.resolution.throw(defender.dam_of(spikes) + 1, "hitback", self.target_id)
            back._land(types, face - 1)

    def _types(self) -> tuple[AttackType, ...]:
        choices = possible_types(self.attack)
        return choices[self.resolution.throw(len(choices), "chaos") - 1]

    def _land(self, types: tuple[AttackType, ...], base: int) -> int:
        resolution = self.resolution
        blow = Blow.of(
            resolution.creature(self.attacker_id),
            resolution.creature(self.target_id),
            self.attack,
            types,
            base,
        )
        results = []
        for result in tested(blow, resolution.rules, resolution.luck):
            results.append(result)
            self._try_effect(result)
        counted = counting(results, self.attack, resolution.rules)
        resolution.workings.append(
            _working(blow, resolution.label(self.target_id), results, counted)
        )
        damage = counted.size if counted else 0
        if allows_half(blow, resolution.rules) and self._save()[1]:
            resolution.workings.append(f"That halves {damage} to {damage // 2}.")
            damage //= 2
        wound(
            resolution, self.target_id, damage, Credit(id=self.attacker_id, skill=self.attack.skill)
        )
        return damage

    def _try_effect(self, result: TypeResult) -> None:
        rule, blow = RULES[result.kind], result.blow
        if rule.effect and not is_blocked(blow, result.kind):
            touch = Touch(
                self.resolution, self.attacker_id, self.target_id, blow, result.kind, result.size
            )
            if rule.threat is None or touch.takes_hold(rule.threat):
                rule.effect(touch)


def _working(blow: Blow, target: str, results: list[TypeResult], counted: TypeResult | None) -> str:
    """`Damage 6 to orc: physical 6 at 0%, fire 12 at -100% (counts).`"""
    if not results:
        return f"A holy word does nothing to {target}, who is neither undead nor its prey."
    tests = (
        each.kind.words
        + (f" {each.size}" if each.wounds else "")
        + f" at {blow.defender.resistance(each.kind)}%"
        + (" (counts)" if each is counted else "")
        for each in results
    )
    tripled = f", tripled to {blow.damage}" if blow.slays else ""
    left, warding = results[0].blow.damage, blow.defender.resistance(AttackType.MAGIC)
    warded = f", {left} after magic at {warding}%" if left != blow.damage else ""
    return f"Damage {blow.base} to {target}{tripled}{warded}: {', '.join(tests)}."
