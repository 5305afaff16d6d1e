"""Writes unexpected exceptions to a log file, so that the user need not read a traceback."""

import platform
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from tracker import __version__
from tracker.limits import MEGABYTE
from tracker.storage.paths import home

_MOST_BYTES = MEGABYTE


def record(error: BaseException) -> Path:
    """Logs the error and returns the log's path. A failure to write is ignored."""
    log = home() / "errors.log"
    system = f"Python {platform.python_version()} on {platform.platform()}"
    heading = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, Dreadsheet {__version__}, {system}"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _MOST_BYTES:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(heading, "".join(traceback.format_exception(error)), sep="\n", file=file)
    return log


def reported(error: BaseException) -> str:
    """Records the error, and gives what to tell the user."""
    return (
        f"Dreadsheet ran into a fault of its own ({type(error).__name__}). The campaign stays as "
        f"it was last saved, and the details are in {record(error)}."
    )
