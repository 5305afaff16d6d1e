"""What a benchmark reports, and a fair way to time it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from time import perf_counter
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    @property
    def over_budget(self) -> bool:
        too_high = self.most is not None and self.value > self.most
        return too_high or (self.least is not None and self.value < self.least)

    def __str__(self) -> str:
        budget = "" if self.most is None else f"at most {self.most:g}"
        budget += "" if self.least is None else f"at least {self.least:g}"
        verdict = ": MISSED" if self.over_budget else ""
        return f"{self.what:<56}{self.value:>10,.2f} {self.unit:<7}{budget}{verdict}".rstrip()


def median_milliseconds(*actions: Callable[[], object], rounds: int) -> list[float]:
    """Each is warmed up, and then they take turns, so that a busy spell slows them all alike."""
    for action in actions:
        action()
    timings = [[milliseconds(action) for action in actions] for _ in range(rounds)]
    return [median(column) for column in zip(*timings, strict=True)]


def milliseconds(action: Callable[[], object]) -> float:
    began = perf_counter()
    action()
    return 1000 * (perf_counter() - began)


@contextmanager
def on_one_core() -> Iterator[None]:
    """For what is compared across processes, since two shared cores can differ twofold."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
