"""The exact hit chance and expected damage of an attack, found by trying every outcome."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from tracker.games.crossfire.model.attack import Attack
from tracker.games.crossfire.model.campaign import Anyone, CrossfireCampaign, HouseRules
from tracker.games.crossfire.rules.aim import aim
from tracker.games.crossfire.rules.blow import Blow
from tracker.games.crossfire.rules.tables import save_number
from tracker.games.crossfire.rules.type_rules import (
    RULES,
    allows_half,
    counting,
    possible_types,
    tested,
)

_Exact = Fraction | int


class AttackOdds(Struct, frozen=True):
    """The odds of a strike or one tick of a spell, given that the attacker gets to act."""

    chance: Fraction
    damage: Fraction
    """Expected, with misses and saves counted as 0."""


def odds(
    campaign: CrossfireCampaign, attacker: Anyone, defender: Anyone, attack: Attack, bonus: int = 0
) -> AttackOdds:
    rules = campaign.house_rules
    if not attack.is_spell:
        chance = _at_least(aim(campaign, attacker, defender, attack, bonus).needed)
    else:
        chance = Fraction(1) if rules.save_for_half else 1 - _at_least(save_number(defender.level))
    return AttackOdds(chance, chance * _mean_damage(_Match.of(attacker, defender, attack, rules)))


@dataclass(frozen=True)
class _Match:
    """A cache key. Matches with the same mean damage are equal, so a wound causes no miss."""

    attacker: Anyone = field(compare=False)
    defender: Anyone = field(compare=False)
    attack: Attack = field(compare=False)
    rules: HouseRules
    essentials: Hashable

    @staticmethod
    def of(attacker: Anyone, defender: Anyone, attack: Attack, rules: HouseRules) -> "_Match":
        types = attack.carries
        if not all(RULES[each].steady for each in types):
            return _Match(attacker, defender, attack, rules, (attacker, defender, attack))
        offence = types, attack.is_spell, attacker.dam_of(attack), defender.is_of(attack.slaying)
        defence = defender.resistances, defender.undead, defender.level
        return _Match(attacker, defender, attack, rules, (offence, defence))


@lru_cache(maxsize=64)
def _at_least(needed: int) -> Fraction:
    return Fraction(min(max(0, 21 - needed), 20), 20)


@lru_cache(maxsize=256)
def _mean_damage(match: _Match) -> Fraction:
    attacker, defender, attack, rules = match.attacker, match.defender, match.attack, match.rules
    bases = [attack.dam] if attack.is_spell else range(1, max(1, attacker.dam_of(attack)) + 1)
    choices, saving = possible_types(attack), _at_least(save_number(defender.level))
    total: _Exact = 0
    for types, ways in Counter(choices).items():
        for base in bases:
            blow = Blow.of(attacker, defender, attack, types, base)
            for chance, damage in _outcomes(blow, rules):
                spared = saving * (damage - damage // 2) if allows_half(blow, rules) else 0
                total += ways * chance * (damage - spared)
    return Fraction(total, len(choices) * len(bases))


class _Branch:
    """A `Luck` that replays the given answers, then answers no to every further roll."""

    def __init__(self, answers: list[bool]) -> None:
        self.answers = answers
        self.chance: _Exact = 1
        self.untried: list[list[bool]] = []
        self._asked = 0

    def __call__(self, sides: int, wanted: range, purpose: str) -> bool:
        if self._asked == len(self.answers):
            self.untried.append([*self.answers, True])
            self.answers.append(False)
        answer, self._asked = self.answers[self._asked], self._asked + 1
        self.chance *= Fraction(len(wanted) if answer else sides - len(wanted), sides)
        return answer


def _outcomes(blow: Blow, rules: HouseRules) -> Iterator[tuple[_Exact, int]]:
    waiting: list[list[bool]] = [[]]
    while waiting:
        branch = _Branch(waiting.pop())
        counted = counting(list(tested(blow, rules, branch)), blow.attack, rules)
        yield branch.chance, counted.size if counted else 0
        waiting += branch.untried
