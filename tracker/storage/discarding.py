"""Deleting a campaign only moves it, with its folder, to where it can be recovered from."""

import os
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from tracker.storage.atomic_writing import attempting, write_atomically
from tracker.storage.errors import AlreadyExists, CampaignMissing
from tracker.storage.listing import Listing, listing_of
from tracker.storage.locking import locked
from tracker.storage.paths import SUFFIX, folder_of, home, real, stamp, vacant_path

_ORIGIN = "origin.txt"


def _bin() -> Path:
    return home() / "discarded"


def discard(path: Path) -> Path:
    """Moves a campaign to the discarded folder, and returns the path that `recover` takes."""
    path = real(path)
    if not path.is_file():
        raise CampaignMissing(path)
    kept = _bin() / stamp(datetime.now(UTC)) / f"{path.stem}{SUFFIX}"
    with attempting(f"discard {path}"), locked(path):
        kept.parent.mkdir(parents=True)
        write_atomically(kept.with_name(_ORIGIN), os.fsencode(path))
        _move(path, kept)
    return kept


def discarded() -> list[Listing]:
    """The last one discarded comes first."""
    return [listing_of(path) for path in sorted(_bin().glob(f"*/*{SUFFIX}"), reverse=True)]


def recover(path: Path) -> Path:
    """Puts a campaign back where it was, or in the catalog if that place is taken or gone."""
    if not path.is_file():
        raise CampaignMissing(path)
    with attempting(f"recover {path}"):
        target = _former_place(path) or vacant_path(path.stem)
        target.parent.mkdir(parents=True, exist_ok=True)
        with locked(target):
            if target.exists():
                raise AlreadyExists(target)
            _move(path, target)
    with suppress(OSError):
        path.with_name(_ORIGIN).unlink()
        path.parent.rmdir()
    return target


def _former_place(path: Path) -> Path | None:
    with suppress(OSError):
        origin = Path(os.fsdecode(path.with_name(_ORIGIN).read_bytes()))
        folders_clash = folder_of(origin).exists() and folder_of(path).exists()
        if origin.parent.is_dir() and not origin.exists() and not folders_clash:
            return origin
    return None


def _move(source: Path, target: Path) -> None:
    """The file goes back if its folder cannot follow, so that the two stay together."""
    folder = folder_of(source)
    shutil.move(source, target)
    try:
        if folder.exists():
            shutil.move(folder, folder_of(target))
    except OSError:
        shutil.move(target, source)
        raise
