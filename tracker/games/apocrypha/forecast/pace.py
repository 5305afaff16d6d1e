"""How many rolls a fight has left, exactly. Characters cannot be killed, so the question is pace.

The fight is modelled as one track of all the stress still to be dealt, adversary by adversary.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from tracker.games.apocrypha.commands.roll import usual_stress
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.character import Character
from tracker.games.apocrypha.rules.outcome import Outcome, outcome_odds

_CHARTED = 0.999
_NEGLIGIBLE = 1e-12
_MOST_WORK = 1_500_000

Blows = tuple[tuple[int, float], ...]
"""Each non-zero amount of stress that a roll can deal, with its chance."""


class Target(Struct, frozen=True):
    difficulty: int
    stress_left: int


class Pace(Struct, frozen=True, dict=True):
    modifiers: tuple[int, ...]
    targets: tuple[Target, ...]
    stress: tuple[int, ...]
    """The stress that each `Outcome` deals, in the enum's order."""

    @cached_property
    def mean(self) -> float | None:
        """None if the fight cannot be won."""
        rolls = [0.0] * len(self.modifiers)  # still to come, by whose turn it is
        for target in reversed(self.targets):
            blows = self._blows(target)
            if not any(blows):
                return None
            left = [rolls]  # by the stress that this target has left
            for _ in range(target.stress_left):
                left.append(_one_point_further_back(blows, left))
            rolls = left[-1]
        return rolls[0] if self.targets else 0.0

    @cached_property
    def longest(self) -> float:
        """The rolls that the toughest adversary would take by itself."""
        alone = (_cached(replace(self, targets=(each,))) for each in set(self.targets))
        return max((each.mean or 0 for each in alone), default=0)

    @cached_property
    def chances(self) -> tuple[float, ...]:
        """The chance of ending on each roll, from 0. Empty if endless or too long to chart."""
        if self.mean is None:
            return ()
        # For each target, the chance of its having 1, 2, 3... stress left just now.
        standing = [[0.0] * each.stress_left for each in self.targets]
        blows, ends = [self._blows(each) for each in self.targets], [float(not self.targets)]
        if standing:
            standing[0][-1] = 1.0
        ended, first, reach, work = ends[0], 0, 1, 0
        while ended < _CHARTED:
            turn, falling = (len(ends) - 1) % len(self.modifiers), 0.0
            for place in range(first, reach):
                arriving = falling
                standing[place], falling = _after_a_roll(standing[place], blows[place][turn])
                standing[place][-1] += arriving
                work += len(standing[place]) + 8
            if reach < len(standing) and falling:
                standing[reach][-1], falling, reach = falling, 0.0, reach + 1
            first += first < reach - 1 and sum(standing[first]) < _NEGLIGIBLE
            ends.append(falling)
            ended += falling
            if work > _MOST_WORK:
                return ()
        return tuple(ends)

    def within(self, share: float) -> int | None:
        """The fewest rolls that are enough in that share of fights."""
        so_far = enumerate(accumulate(self.chances))
        return next((rolls for rolls, ended in so_far if ended >= share - _NEGLIGIBLE), None)

    def _blows(self, target: Target) -> list[Blows]:
        return [_blows(each, target.difficulty, self.stress) for each in self.modifiers]


def best_modifier(character: Character) -> int:
    return max((each.effective for each in character.keywords), default=0)


def pace_of(campaign: ApocryphaCampaign) -> Pace:
    blocks = (each.block for each in campaign.combatants if each.standing)
    pace = Pace(
        tuple(map(best_modifier, campaign.party)),
        tuple(Target(each.difficulty, each.threshold - each.stress) for each in blocks),
        tuple(usual_stress(campaign, each) for each in Outcome),
    )
    return _cached(pace)


@lru_cache(maxsize=64)
def _cached(pace: Pace) -> Pace:
    """Returns an earlier equal `Pace`, so that its cached figures are reused."""
    return pace


@lru_cache(maxsize=1024)
def _blows(modifier: int, difficulty: int, stress: tuple[int, ...]) -> Blows:
    chances: defaultdict[int, Fraction] = defaultdict(Fraction)
    for amount, chance in zip(stress, outcome_odds(modifier, difficulty).values(), strict=True):
        chances[amount] += chance
    return tuple((amount, float(chance)) for amount, chance in chances.items() if amount and chance)


def _one_point_further_back(blows: Sequence[Blows], left: list[list[float]]) -> list[float]:
    """Rolls to come, by whose turn it is, when the target has `len(left)` stress left.

    A miss only passes the turn, so the rollers' equations form a cycle, solved here in one pass.
    """
    count, misses, own = len(blows), [], []
    for turn, hits in enumerate(blows):
        rolls, miss = 1.0, 1.0
        for amount, chance in hits:
            rolls += chance * left[max(0, len(left) - amount)][(turn + 1) % count]
            miss -= chance
        own.append(rolls)
        misses.append(miss)
    lap, all_miss = 0.0, 1.0
    for rolls, miss in zip(own, misses, strict=True):
        lap, all_miss = lap + all_miss * rolls, all_miss * miss
    following = lap / (1 - all_miss)
    for turn in reversed(range(count)):
        own[turn] = following = own[turn] + misses[turn] * following
    return own


def _after_a_roll(standing: list[float], blows: Blows) -> tuple[list[float], float]:
    """The new chances of each stress left, and the chance that the target has just fallen."""
    miss, fallen = 1 - sum(chance for _, chance in blows), 0.0
    after = [each * miss for each in standing]
    for amount, chance in blows:
        fallen += chance * sum(standing[:amount])
        for place, each in enumerate(standing[amount:]):
            after[place] += chance * each
    return after, fallen
