"""The six outcomes of two d12, and their exact odds."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from itertools import product

from tracker.model.receipt import Tone

SIDES = 12
_FACES = range(1, SIDES + 1)
DIFFICULTIES = {"Routine": 10, "Moderate": 14, "Hard": 17, "Desperate": 20}


class Outcome(Enum):
    SUCCESS_WITH_HOPE = "Success with Hope", True, Tone.HOPE
    SUCCESS_WITH_FEAR = "Success with Fear", True, Tone.FEAR
    CRITICAL_SUCCESS = "Critical success", True, Tone.TRIUMPH
    FAILURE_WITH_HOPE = "Failure with Hope", False, Tone.HOPE
    FAILURE_WITH_FEAR = "Failure with Fear", False, Tone.FEAR
    CRITICAL_FAILURE = "Critical failure", False, Tone.DISASTER

    def __init__(self, title: str, succeeded: bool, tone: Tone) -> None:
        self.title = title
        self.succeeded = succeeded
        self.tone = tone

    @classmethod
    def of(cls, hope_die: int, fear_die: int, modifier: int, difficulty: int) -> "Outcome":
        met = hope_die + fear_die + modifier >= difficulty
        if hope_die > fear_die:
            return cls.SUCCESS_WITH_HOPE if met else cls.FAILURE_WITH_HOPE
        if fear_die > hope_die:
            return cls.SUCCESS_WITH_FEAR if met else cls.FAILURE_WITH_FEAR
        return cls.CRITICAL_SUCCESS if met else cls.CRITICAL_FAILURE


def odds_of_reroll(
    kept: int, reroll_hope: bool, modifier: int, difficulty: int
) -> dict[Outcome, Fraction]:
    """The odds when one die is thrown again, and the other keeps its face."""
    return _counted([(f, kept) if reroll_hope else (kept, f) for f in _FACES], modifier, difficulty)


def chance_of_success(odds: Mapping[Outcome, Fraction]) -> Fraction:
    return sum((chance for outcome, chance in odds.items() if outcome.succeeded), Fraction())


@lru_cache(maxsize=1024)
def outcome_odds(modifier: int, difficulty: int) -> Mapping[Outcome, Fraction]:
    return _counted(list(product(_FACES, _FACES)), modifier, difficulty)


def _counted(
    throws: list[tuple[int, int]], modifier: int, difficulty: int
) -> dict[Outcome, Fraction]:
    ways = Counter(Outcome.of(hope, fear, modifier, difficulty) for hope, fear in throws)
    return {outcome: Fraction(ways[outcome], len(throws)) for outcome in Outcome}
