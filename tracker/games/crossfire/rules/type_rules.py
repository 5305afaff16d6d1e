"""The table of attack types, and how a blow's types are weighed against each other."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tracker.games.crossfire.model.attack import Attack, in_bit_order
from tracker.games.crossfire.model.attack import AttackType as Type
from tracker.games.crossfire.model.campaign import HouseRules
from tracker.games.crossfire.rules import blow as damage
from tracker.games.crossfire.rules import type_effects
from tracker.games.crossfire.rules.blow import Blow, Luck


class TypeRule(Struct, frozen=True):
    wound: Callable[[Blow, Type, Luck], int] | None = damage.plain
    """None for a type that is not compared with the others."""
    effect: Callable[[type_effects.Touch], None] | None = None
    threat: int | None = None
    """The highest d6 roll that passes the effect check. None if there is no check."""
    steady: bool = True
    """False if its damage depends on anybody's hit points, experience or level."""


RULES = dict.fromkeys(Type, TypeRule()) | {
    Type.CONFUSION: TypeRule(None, type_effects.confuse, threat=2),
    Type.ACID: TypeRule(damage.plain, type_effects.corrode),
    Type.DRAIN: TypeRule(damage.draining, type_effects.drain, steady=False),
    Type.POISON: TypeRule(None, type_effects.poison, threat=2),
    Type.SLOW: TypeRule(None, type_effects.slow, threat=1),
    Type.PARALYZE: TypeRule(None, type_effects.paralyse, threat=2),
    Type.TURN_UNDEAD: TypeRule(damage.to_the_undead, type_effects.turn),
    Type.FEAR: TypeRule(None, type_effects.frighten, threat=2),
    Type.CANCELLATION: TypeRule(None, type_effects.cancel, threat=2),
    Type.DEPLETE: TypeRule(None, type_effects.deplete, threat=2),
    Type.DEATH: TypeRule(damage.deadly, steady=False),
    Type.COUNTERSPELL: TypeRule(None),
    Type.HOLYWORD: TypeRule(damage.plain, type_effects.awe),
    Type.BLIND: TypeRule(None, type_effects.blind, threat=2),
    Type.INTERNAL: TypeRule(damage.unresisted),
    Type.LIFE_STEALING: TypeRule(damage.stolen, type_effects.feed, steady=False),
}

_CHAOS = (
    *[Type.PHYSICAL] * 3,
    *[Type.MAGIC] * 3,
    *[Type.FIRE] * 3,
    *[Type.ELECTRICITY] * 3,
    *[Type.COLD] * 3,
    Type.CONFUSION,
    *[Type.POISON] * 3,
    Type.SLOW,
    Type.PARALYZE,
    Type.FEAR,
)


class TypeResult(Struct, frozen=True):
    kind: Type
    size: int
    blow: Blow
    """The blow as it was when this type was tested."""

    @property
    def wounds(self) -> bool:
        return RULES[self.kind].wound is not None


def possible_types(attack: Attack) -> Sequence[tuple[Type, ...]]:
    """The types that it may hit with, one entry for each die face. Only chaos has several."""
    if Type.CHAOS in attack.carries:
        return [in_bit_order((Type.MAGIC, pick)) for pick in _CHAOS]
    return [attack.carries]


def is_blocked(blow: Blow, kind: Type) -> bool:
    return kind is not Type.INTERNAL and blow.defender.resistance(kind) == 100


def tested(blow: Blow, rules: HouseRules, luck: Luck) -> Iterator[TypeResult]:
    """Yields one type at a time, so that its effect is rolled before the next type is."""
    if Type.HOLYWORD in blow.types and not (blow.defender.undead or blow.slays):
        return
    kinds: list[Type] = [each for each in blow.types if each is not Type.MAGIC]
    if Type.MAGIC in blow.types and rules.server_types:
        blow = replace(blow, damage=damage.plain(blow, Type.MAGIC, luck))
    if not kinds or (not rules.server_types and any(RULES[each].wound for each in kinds)):
        kinds = list(blow.types)
    for kind in kinds:
        if is_blocked(blow, kind):
            size = 0
        elif wound := RULES[kind].wound:
            size = wound(blow, kind, luck)
        else:
            size = max(1, blow.damage * (100 - blow.defender.resistance(kind)) // 100)
        yield TypeResult(kind, size, blow)


def counting(results: Sequence[TypeResult], attack: Attack, rules: HouseRules) -> TypeResult | None:
    """The result that counts: a strike's largest, a spell's smallest. The higher bit wins ties."""
    pick = min if attack.is_spell and not rules.server_types else max
    wounding = (each for each in reversed(results) if each.wounds)
    return pick(wounding, key=lambda each: each.size, default=None)


def allows_half(blow: Blow, rules: HouseRules) -> bool:
    return rules.save_for_half and Type.MAGIC in blow.types
