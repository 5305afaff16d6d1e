"""`dreadsheet do` with many lines on its standard input, against a tenth as many."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.campaigns import USUAL, a_roll, make_campaign
from benchmarks.measuring import Row, median_milliseconds


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        path = make_campaign(Path(scratch, "c.json"), USUAL)
        run = partial(_do, path, path.read_bytes())
        few, many = median_milliseconds(partial(run, 500), partial(run, 5000), rounds=3)
    yield Row("`do` with 500 lines", few, "ms")
    yield Row("`do` with 5,000 lines, against that", many / few, "times", most=12)


def _do(path: Path, campaign: bytes, lines: int) -> None:
    path.write_bytes(campaign)
    subprocess.run(
        [sys.executable, "-m", "ui", "do", str(path)],
        input="\n".join(map(a_roll, range(lines))).encode(),
        cwd=Path(__file__).parents[1],
        capture_output=True,
        check=True,
    )
