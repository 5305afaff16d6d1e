"""How much slower the download starts than the source that it was made from."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import Row, median_milliseconds


def measure() -> Iterator[Row]:
    # Only `start.py` puts these on the path, and the other benchmarks run without it.
    import archive
    from layout import ARCHIVE, COMMAND, PACKAGING

    # Built afresh, so that both sides run the same code.
    subprocess.run([sys.executable, PACKAGING / "start.py", "build"], stdout=2, check=True)
    yield Row("Size of the download", ARCHIVE.stat().st_size / 1e6, "MB", most=42)
    with TemporaryDirectory() as scratch:
        frozen_app = archive.unpack(ARCHIVE, Path(scratch)) / COMMAND
        source, frozen = median_milliseconds(
            partial(_self_check, [sys.executable, "-m", "ui"], scratch),
            partial(_self_check, [str(frozen_app)], scratch),
            rounds=21,
        )
    yield Row("Start, paint and exit, from source", source, "ms")
    yield Row("Start, paint and exit, from the download", frozen, "ms")
    yield Row("The download against the source", frozen / source, "times", most=1.4)


def _self_check(app: list[str], scratch: str) -> None:
    variables = os.environ | {
        "DREADSHEET_HOME": scratch,
        "QT_QPA_PLATFORM": "offscreen",
        "PYTHONDONTWRITEBYTECODE": "",  # the warm-up must compile, or the source looks slow
    }
    root = Path(__file__).parents[1]
    subprocess.run([*app, "self-check"], cwd=root, env=variables, capture_output=True, check=True)
