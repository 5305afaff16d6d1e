"""The paths and file names of stored campaigns. A typed name is never used as a path."""

import os
import re
from datetime import UTC, datetime
from itertools import chain, count
from pathlib import Path

from tracker.words import fold

SUFFIX = ".json"
_SLUG_LENGTH = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_STAMP = "%Y-%m-%dT%H-%M-%S.%f%z"


def home() -> Path:
    """The user's data folder. It exists only once something has been written to it."""
    if chosen := os.environ.get("DREADSHEET_HOME"):
        return Path(chosen).expanduser().resolve()
    from platformdirs import user_data_path

    return user_data_path("Dreadsheet", appauthor=False)


def catalog_folder() -> Path:
    return home() / "campaigns"


def real(path: Path) -> Path:
    """Where a path leads, so that saving through a link replaces the file and not the link."""
    return Path(os.path.realpath(path))  # `Path.resolve` raises RuntimeError on a loop of links


def folder_of(campaign: Path) -> Path:
    """The folder beside a campaign file, for its closed evenings, backups and pictures."""
    return real(campaign).with_suffix(".files")


def names_a_file(text: str) -> bool:
    return text.lower().endswith(SUFFIX)


def names_a_device(file_name: str) -> bool:
    """Windows keeps these names for itself, in every folder and with any suffix."""
    return bool(_WINDOWS_DEVICE.fullmatch(file_name.partition(".")[0].rstrip()))


def slug(name: str) -> str:
    """A file stem that is safe on every system: `The Salt Road` gives `the-salt-road`."""
    stem = "-".join(re.findall("[a-z0-9]+", fold(name)))[:_SLUG_LENGTH].rstrip("-")
    return f"{stem}-campaign" if names_a_device(stem) else stem or "campaign"


def vacant_path(name: str) -> Path:
    """A path in the catalog for a campaign of that name, where no file or folder exists yet."""
    stem = slug(name)
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (catalog_folder() / f"{each}{SUFFIX}" for each in stems)
    return next(
        path for path in paths if not os.path.lexists(path) and not folder_of(path).exists()
    )


def stamp(moment: datetime) -> str:
    """A time as part of a file name. Such names sort by age."""
    return moment.astimezone(UTC).strftime(_STAMP).replace("+0000", "Z")


def moment_of(stamped: str) -> datetime:
    return datetime.strptime(stamped, _STAMP).astimezone(UTC)
