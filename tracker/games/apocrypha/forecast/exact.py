"""The exact forecast of a fight's length, in words, and ways to change that length."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace
from pydantic import JsonValue

from tracker.api.exact_forecast import Retuning
from tracker.games.apocrypha.commands.retuning import Retune, Tuning
from tracker.games.apocrypha.forecast.pace import Pace, Target, pace_of
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.games.apocrypha.model.stat_block import Adversary
from tracker.games.apocrypha.rules.outcome import SIDES
from tracker.words import counted

# The fear die is the higher in just under half of all throws, whoever rolls against whatever.
FEAR_PER_ROLL = (SIDES - 1) / (2 * SIDES)
_SLOG_OF_ONE = 25
_SLOG = 20
_SLOG_PER_CHARACTER = 10
_SHIFTS = (0, -2, -4, 2, -6, -8, 4, -10, -14)
_OFFERS = 3


class PaceResult(Struct, frozen=True):
    pace: Pace
    assumptions = (
        "The characters present take turns in party order, each with their best keyword, against "
        "the adversaries in order (hidden ones too, later waves not). Nobody spends anything."
    )

    @property
    def headline(self) -> str:
        if (mean := self.pace.mean) is None:
            return "Cannot be won" if self.pace.modifiers else "Nobody to roll"
        if not mean:
            return "Nothing to beat"
        return f"{'A slog: ' if self.warning else 'About '}{counted(round(mean), 'roll')} to go"

    @property
    def warning(self) -> str:
        pace = self.pace
        if pace.mean is None:
            remedy = (
                "Nobody can reach one of the difficulties. Lower it, or end the fight another way."
            )
            return remedy if pace.modifiers else "Add a character to the party first."
        slog = (
            pace.mean > _SLOG + _SLOG_PER_CHARACTER * len(pace.modifiers)
            or pace.longest > _SLOG_OF_ONE
        )
        remedy = "Lower a difficulty or a threshold, or let the objective end it sooner."
        return f"This will drag. {remedy}" if slog else ""

    @property
    def sentence(self) -> str:
        if (mean := self.pace.mean) is None:
            return "As it stands, this fight cannot be won."
        half, most = self.pace.within(0.5), self.pace.within(0.9)
        spread = f" Half end within {half}, and nine in ten within {most}." if half else ""
        return f"{mean:.1f} rolls on average, bringing {mean * FEAR_PER_ROLL:.0f} Fear.{spread}"

    @property
    def chances(self) -> Sequence[float]:
        return self.pace.chances

    @property
    def figures(self) -> dict[str, JsonValue]:
        mean = self.pace.mean
        return {
            "expected_rolls": mean,
            "median_rolls": self.pace.within(0.5),
            "rolls_nine_in_ten": self.pace.within(0.9),
            "expected_fear": None if mean is None else mean * FEAR_PER_ROLL,
            "warning": self.warning or None,
            "assumptions": self.assumptions,
        }


def exact_forecast(campaign: ApocryphaCampaign) -> PaceResult:
    return PaceResult(pace_of(campaign))


def retunings(campaign: ApocryphaCampaign, rolls: int) -> list[Retuning]:
    """Every difficulty moves by the same step, and the thresholds are scaled to suit."""
    blocks = [each.block for each in campaign.combatants if each.standing]
    offers: dict[tuple[Tuning, ...], Retuning] = {}
    for shift in _SHIFTS if blocks else ():
        mean, tunings = min(
            _tried(pace_of(campaign), blocks, shift, rolls), key=lambda t: abs(t[0] - rolls)
        )
        if abs(mean - rolls) <= max(1, rolls / 6):
            detail = "\n".join(
                f"{t.name}: difficulty {t.difficulty}, threshold {t.threshold}" for t in tunings
            )
            commands = Retune(tunings), Retune(tunings, in_library=True)
            offers[tunings] = Retuning(f"{mean:.1f} rolls", detail, *commands)
    return list(offers.values())[:_OFFERS]


def _tried(
    pace: Pace, blocks: list[Adversary], shift: int, rolls: int
) -> Iterator[tuple[float, tuple[Tuning, ...]]]:
    """Bisects for the threshold scale that gives `rolls`, yielding each try."""
    harm = {each.name: max(b.stress for b in blocks if b.name == each.name) for each in blocks}
    low, high = 0.0, 8.0
    for _ in range(9):
        scale = (low + high) / 2
        tunings = {
            each.name: Tuning(
                each.name,
                min(999, max(2, each.difficulty + shift)),
                min(999, max(harm[each.name] + 1, round(each.threshold * scale))),
            )
            for each in blocks
        }
        tuned = ((tunings[each.name], each.stress) for each in blocks)
        targets = tuple(Target(t.difficulty, t.threshold - stress) for t, stress in tuned)
        mean = replace(pace, targets=targets).mean or float("inf")
        low, high = (low, scale) if mean > rolls else (scale, high)
        yield mean, tuple(tunings.values())
