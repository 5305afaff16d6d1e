"""Statistics over the simulated fights."""

import math
from collections import Counter
from collections.abc import Mapping
from statistics import fmean, median_low

from msgspec import Struct
from pydantic import JsonValue

from tracker.forecast.fight import FightResult

_Z = 1.96  # 95% confidence


class Report(Struct, frozen=True):
    results: tuple[FightResult, ...]
    """At least one."""
    party: Mapping[int, str]

    @property
    def party_wins(self) -> float:
        return fmean(each.won is True for each in self.results)

    @property
    def margin(self) -> float:
        """The distance to the far end of the Wilson interval, which stays accurate near 0 and 1."""
        count, share = len(self.results), self.party_wins
        middle = (share + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
        spread = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
        return abs(middle - share) + spread / (1 + _Z**2 / count)

    @property
    def endless(self) -> int:
        return sum(each.won is None for each in self.results)

    @property
    def lengths(self) -> list[int]:
        """The lengths of the fights that ended, shortest first."""
        return sorted(each.length for each in self.results if each.won is not None)

    @property
    def chances(self) -> list[float]:
        """The chance of each length, from 0 up."""
        tally = Counter(self.lengths)
        return [tally[length] / len(self.results) for length in range(max(tally, default=-1) + 1)]

    @property
    def risks(self) -> dict[str, float]:
        return {
            name: fmean(character_id in each.casualties for each in self.results)
            for character_id, name in self.party.items()
        }

    @property
    def length(self) -> dict[str, JsonValue]:
        lengths = self.lengths
        return {
            "mean": fmean(lengths) if lengths else None,
            "median": median_low(lengths) if lengths else None,
            "nine_in_ten": lengths[math.ceil(0.9 * len(lengths)) - 1] if lengths else None,
        }
