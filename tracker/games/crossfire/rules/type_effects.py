"""What each attack type does besides damage. Each is one small rule, named in `type_rules`."""

from math import ceil

from msgspec import Struct

from tracker.games.crossfire.model.attack import AttackType
from tracker.games.crossfire.model.campaign import Anyone
from tracker.games.crossfire.model.condition import ConditionName, Credit, CrossfireCondition
from tracker.games.crossfire.model.rounds import TICKS_A_ROUND
from tracker.games.crossfire.rules.blow import Blow
from tracker.games.crossfire.rules.resolution import CrossfireResolution
from tracker.games.crossfire.rules.tables import divided, save_number
from tracker.model.value import FieldOf

_LONGEST = 10
_LONGEST_COUNT = 9999


class Touch(Struct, frozen=True):
    """One type of one blow, as it reaches its target."""

    resolution: CrossfireResolution
    attacker_id: int
    target_id: int
    blow: Blow
    kind: AttackType
    size: int
    """The damage after resistance."""

    @property
    def target(self) -> Anyone:
        return self.resolution.creature(self.target_id)

    @property
    def resistance(self) -> int:
        return self.blow.defender.resistance(self.kind)

    @property
    def turning(self) -> int:
        return self.blow.level + self.blow.attacker.turning_bonus

    def lessened(self, amount: int) -> int:
        return divided(amount * (100 - self.resistance), 100)

    def leave(self, target: Anyone) -> None:
        self.resolution.put(self.target_id, target)

    def tell(self, what: str) -> None:
        self.resolution.tell(self.target_id, what)

    def rounds_of(self, name: ConditionName) -> int:
        held = self.target.condition(name)
        return (held.count or 0) if held else 0

    def afflict(
        self, name: ConditionName, rounds: int, **details: FieldOf[CrossfireCondition]
    ) -> None:
        held = self.target.condition(name) or CrossfireCondition(name=name, count=1)
        # One that the GM has set to last until lifted is not shortened.
        count = held.count and min(rounds, _LONGEST_COUNT)
        self.leave(self.target.with_condition(name, count, **details))

    def takes_hold(self, threat: int) -> bool:
        """Rolls the effect check: a d6 against the threat, then the target's save."""
        defender, resolution = self.blow.defender, self.resolution
        if not defender.speed or (self.kind is AttackType.BLIND and defender.undead):
            return False
        if resolution.throw(6, f"{self.kind} threat", self.attacker_id) > threat:
            return False
        lead = max(0, defender.level - self.blow.level)
        needed = save_number(lead) - divided(self.resistance, 10)
        if (face := resolution.throw(20, f"save against {self.kind}", self.target_id)) >= needed:
            self.tell(f"shakes off {self.kind} ({face}, needing {needed})")
        return face < needed


def confuse(touch: Touch) -> None:
    touch.afflict(
        ConditionName.CONFUSED, min(8 + max(1, touch.lessened(5)), max(2, touch.lessened(30)))
    )


def corrode(touch: Touch) -> None:
    if touch.resistance >= 50:
        return
    for place, item in enumerate(touch.target.inventory):
        if item.corrodible:
            bite = touch.resolution.throw(touch.size + 5, f"acid on {item.name}")
            save = touch.resolution.throw(40, f"save of {item.name}", touch.target_id)
            if bite > save + 2 * item.enchantment:
                touch.leave(touch.target.enchanted(place, item.enchantment - 1))
                touch.tell(f"has {item} corroded to {item.enchantment - 1:+}")


def drain(touch: Touch) -> None:
    if taken := touch.blow.drained:
        touch.leave(touch.target.losing(taken, touch.blow.defender.worth))
        attacker = touch.resolution.creature(touch.attacker_id)
        touch.resolution.put(
            touch.attacker_id, attacker.gaining(taken // 2, touch.blow.attack.skill)
        )


def poison(touch: Touch) -> None:
    blow = touch.blow
    if touch.target.condition(ConditionName.POISONED):
        touch.afflict(ConditionName.POISONED, touch.rounds_of(ConditionName.POISONED) + 1)
        return
    touch.afflict(
        ConditionName.POISONED,
        min(touch.size, _LONGEST),
        strength=1 + blow.level // 2 if blow.attack.is_close else touch.size,
        dose=touch.size,
        credit=Credit(id=touch.attacker_id, skill=blow.attack.skill),
    )


def slow(touch: Touch) -> None:
    lead = touch.blow.level - touch.blow.defender.level
    severity = min(max(1, touch.lessened(lead + touch.resolution.throw(5, "slowing"))), 30)
    held, left = touch.target.condition(ConditionName.SLOWED), touch.rounds_of(ConditionName.SLOWED)
    if not held:
        touch.afflict(ConditionName.SLOWED, 5, strength=severity)
    elif severity > held.strength:
        touch.afflict(ConditionName.SLOWED, max(1, left - 3), strength=severity)
    else:
        touch.afflict(ConditionName.SLOWED, left + 1)


def paralyse(touch: Touch) -> None:
    held = touch.target.condition(ConditionName.PARALYSED)
    left = held.count * TICKS_A_ROUND - held.spare_ticks if held and held.count else 0
    ticks = min(left + touch.lessened(3 * touch.size), touch.lessened(50))
    if ticks > left:
        rounds = ceil(ticks / TICKS_A_ROUND)
        touch.afflict(ConditionName.PARALYSED, rounds, spare_ticks=rounds * TICKS_A_ROUND - ticks)


def frighten(touch: Touch) -> None:
    touch.afflict(ConditionName.AFRAID, _LONGEST)


def turn(touch: Touch) -> None:
    defender = touch.blow.defender
    nerve = defender.level * (1 if touch.blow.attacker.god_opposes_undead else 2)
    if defender.undead and nerve + divided(touch.resistance, 20) < touch.turning:
        frighten(touch)


def awe(touch: Touch) -> None:
    if touch.blow.defender.level < touch.turning:
        frighten(touch)


def cancel(touch: Touch) -> None:
    for place, item in enumerate(touch.target.inventory):
        size = abs(item.enchantment)
        if size and touch.resolution.throw(6, f"cancelling of {item}") > size:
            touch.leave(touch.target.enchanted(place, 0))
            touch.tell(f"has {item} cancelled")


def deplete(touch: Touch) -> None:
    touch.leave(touch.target.depleted(touch.resolution.random_stat(touch.target_id)))


def blind(touch: Touch) -> None:
    touch.afflict(
        ConditionName.BLIND, min(touch.rounds_of(ConditionName.BLIND) + touch.size, _LONGEST)
    )


def feed(touch: Touch) -> None:
    attacker = touch.resolution.creature(touch.attacker_id)
    touch.resolution.put(touch.attacker_id, attacker.with_hp(attacker.hp + touch.size))
