"""`dreadsheet do` with many lines on its standard input, against a tenth as many."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.campaigns import USUAL, a_roll, make_campaign
from benchmarks.measuring import Row, milliseconds, on_one_core
from tracker.storage.loading import load

_ROUNDS = 3


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as scratch, on_one_core():
        path = make_campaign(Path(scratch, "c.json"), USUAL)
        _time(path, 1)  # compiles the bytecode
        rounds = [[_time(path, lines) for lines in (1, 500, 5000)] for _ in range(_ROUNDS)]
    one, few, many = map(median, zip(*rounds, strict=True))
    yield Row("`do` with 500 lines", few, "ms")
    yield Row("`do` with 5,000 lines, against that", many / few, "times", most=12)
    # Starting takes as long for both, and so could hide lines that grow slower.
    yield Row("  The same, each less a run of one line", (many - one) / (few - one), "times")


def _time(original: Path, lines: int) -> float:
    """The whole process, on a fresh copy of the campaign and its folder."""
    with TemporaryDirectory() as scratch:
        path = shutil.copytree(original.parent, Path(scratch, "copy")) / original.name
        typed = "\n".join(map(a_roll, range(lines))).encode()
        taken = milliseconds(
            lambda: subprocess.run(
                [sys.executable, "-m", "ui", "do", str(path)],
                input=typed,
                cwd=Path(__file__).parents[1],
                capture_output=True,
                check=True,
            )
        )
        saved = len(load(path).timeline.log) - len(load(original).timeline.log)
    assert saved == lines, f"{saved} of {lines} lines reached the disk"
    return taken
