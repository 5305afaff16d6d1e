"""Time and memory up to the first paint, against an empty window's."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.campaigns import TENFOLD, USUAL, make_campaign
from benchmarks.measuring import Row

_ROUNDS = 15


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        sizes = {"usual": USUAL, "tenfold": TENFOLD}
        paths = [make_campaign(Path(scratch, f"{name}.json"), size) for name, size in sizes.items()]
        starts = [[], *([str(each)] for each in paths)]
        runs = [[_start(each, scratch) for each in starts] for _ in range(_ROUNDS + 1)][1:]
    # Means, since a short run meets either a busy spell or none, and a long one some of each.
    empty, usual, tenfold = (mean(run[place][0] for run in runs) for place in range(3))
    empty_memory, usual_memory = (median(run[place][1] for run in runs) for place in range(2))
    yield Row("Start to first paint, empty window", empty, "ms")
    yield Row("Start, usual campaign against that", usual / empty, "times", most=3.5)
    yield Row("Start, tenfold campaign against the usual", tenfold / usual, "times", most=1.25)
    yield Row("Peak memory, empty window", empty_memory / 1024, "MiB")
    yield Row(
        "Peak memory, usual campaign against that", usual_memory / empty_memory, "times", most=2.5
    )


def _start(arguments: list[str], home: str) -> tuple[float, int]:
    # The first round compiles the bytecode, and is not counted.
    variables = os.environ | {"DREADSHEET_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
    # Room for 1366x768. On Qt's own small screen, the window would leave a column out.
    variables.setdefault("QT_QPA_PLATFORM", "offscreen:configfile=benchmarks/screen.json")
    command = [sys.executable, "-m", "benchmarks.first_paint", *arguments]
    began = time.time()
    done = subprocess.run(
        command, cwd=Path(__file__).parents[1], env=variables, capture_output=True, check=True
    )
    painted, memory = done.stdout.split()
    return 1000 * (float(painted) - began), int(memory)
