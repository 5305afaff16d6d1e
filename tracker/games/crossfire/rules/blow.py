"""One strike or one tick of a spell as it lands, and the damage that each kind of type does.

These functions change no state, and each roll is a yes or no, so `odds` can reuse them.
"""

from collections.abc import Callable

from msgspec import Struct

from tracker.games.crossfire.model.attack import Attack, AttackType, Skill
from tracker.games.crossfire.model.campaign import Anyone
from tracker.games.crossfire.model.character import Character
from tracker.games.crossfire.model.stat_block import Monster
from tracker.games.crossfire.rules.tables import divided

Luck = Callable[[int, range, str], bool]
"""Whether a die of so many sides, rolled for some purpose, shows a face in the range."""


class Blow(Struct, frozen=True):
    attacker: Anyone
    defender: Anyone
    attack: Attack
    types: tuple[AttackType, ...]
    """The attack's own, unless chaos has replaced them."""
    base: int
    """The damage before slaying."""
    damage: int

    @staticmethod
    def of(
        attacker: Anyone, defender: Anyone, attack: Attack, types: tuple[AttackType, ...], base: int
    ) -> "Blow":
        damage = base * 3 if defender.is_of(attack.slaying) else base
        return Blow(attacker, defender, attack, types, base, damage)

    @property
    def slays(self) -> bool:
        return self.defender.is_of(self.attack.slaying)

    @property
    def level(self) -> int:
        return self.attacker.level_with(self.attack)

    @property
    def drained(self) -> int:
        """The experience that a drain would take, or 0 if that is too little to count."""
        resistance, exp = self.defender.resistance(AttackType.DRAIN), self.defender.worth
        taken = exp // (50 + resistance // 2 if resistance >= 0 else 5000 // (100 - resistance))
        if isinstance(self.attacker, Monster):
            taken = min(taken, 6 * self.attacker.exp - self.attacker.worth)
        return taken if taken >= 2 else 0


def resisted(damage: int, resistance: int, luck: Luck, kind: AttackType) -> int:
    hundredths = damage * (100 - resistance)
    if 0 < hundredths < 100:
        return int(luck(100, range(1, hundredths + 1), f"chance of 1 {kind.words} damage"))
    return hundredths // 100


def plain(blow: Blow, kind: AttackType, luck: Luck) -> int:
    return resisted(blow.damage, blow.defender.resistance(kind), luck, kind)


def draining(blow: Blow, kind: AttackType, luck: Luck) -> int:
    if blow.drained:
        return 1
    armour = blow.defender.resistance(AttackType.PHYSICAL)
    return resisted(plain(blow, kind, luck), armour, luck, AttackType.PHYSICAL)


def to_the_undead(blow: Blow, kind: AttackType, luck: Luck) -> int:
    return plain(blow, kind, luck) if blow.defender.undead else 0


def deadly(blow: Blow, kind: AttackType, luck: Luck) -> int:
    defender = blow.defender
    if not blow.slays and (blow.attack.slaying or defender.undead):
        return 0
    lead = (blow.level - defender.level) * (3 if blow.slays else 1)
    needed = 149 + max(1, defender.level) - divided(lead * (100 - defender.resistance(kind)), 100)
    return defender.hp + 10 if luck(150, range(max(1, needed), 151), "death roll") else 0


def unresisted(blow: Blow, kind: AttackType, luck: Luck) -> int:
    return blow.base


def stolen(blow: Blow, kind: AttackType, luck: Luck) -> int:
    attacker, defender = blow.attacker, blow.defender
    if defender.undead:
        return 0
    feeding = attacker.is_of(("wraith",)) or blow.attack.skill is Skill.WRAITH_FEED
    divisor = 200 if feeding and isinstance(attacker, Character) else 3000
    resistance = max(defender.resistance(kind), defender.resistance(AttackType.DRAIN))
    return min(blow.damage * (100 - resistance) // divisor, defender.hp + 1)
