"""The user's stored campaigns: finding, making and copying them."""

import os
from contextlib import suppress
from pathlib import Path

from tracker import limits
from tracker.api.game import AnyGame
from tracker.model.campaign import AnyCampaign
from tracker.storage.atomic_writing import write_atomically
from tracker.storage.creating import copy_folder, new_campaign
from tracker.storage.discarding import discard, discarded, recover
from tracker.storage.document import Snapshot
from tracker.storage.errors import CampaignMissing, StorageError
from tracker.storage.listing import Listing, listing_of
from tracker.storage.loading import load
from tracker.storage.paths import (
    SUFFIX,
    catalog_folder,
    folder_of,
    home,
    names_a_file,
    real,
    vacant_path,
)
from tracker.storage.pictures import keep_picture
from tracker.words import listed, name_key, shortened

__all__ = [
    "Listing",
    "create",
    "create_sample",
    "discard",
    "discarded",
    "duplicate",
    "home",
    "last_opened",
    "listings",
    "locate",
    "named",
    "recover",
    "remember",
]

_LAST_OPENED = "last-opened.txt"
_COPY = " (copy)"


def listings() -> list[Listing]:
    """The last one changed comes first. A damaged one is listed too."""
    found = []
    for path in catalog_folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):  # a link that leads nowhere, or a file just discarded
            found.append(listing_of(path))
    return sorted(found, key=lambda listing: listing.modified, reverse=True)


def named(name: str) -> list[Path]:
    return _named(name, listings())


def _named(name: str, stored: list[Listing]) -> list[Path]:
    key = name_key(" ".join(name.split()))
    return [listing.path for listing in stored if name_key(listing.name) == key]


def locate(campaign: str) -> Path:
    """Takes a path ending in `.json`, or a stored campaign's name or file stem."""
    if names_a_file(campaign):
        if not os.path.lexists(campaign):
            raise CampaignMissing(Path(campaign))
        return real(Path(campaign))
    stored = listings()
    namesakes = _named(campaign, stored)
    if len(namesakes) == 1:
        return namesakes[0]
    if by_stem := [each.path for each in stored if each.path.stem == campaign]:
        return by_stem[0]
    typed = shortened(campaign)
    if namesakes:
        stems = listed(sorted(path.stem for path in namesakes), "or")
        raise StorageError(f'Several campaigns are called "{typed}". Say which: {stems}.')
    names = listed((f'"{shortened(each.name)}"' for each in stored), "or")
    offer = f"Try {names}, or" if names else "Make one with `dreadsheet new`, or give"
    raise StorageError(f'No stored campaign is called "{typed}". {offer} a path ending in .json.')


def create(game: AnyGame, campaign: AnyCampaign, path: Path | None = None) -> Path:
    """Stores a new campaign at `path`, or else in the catalog."""
    path = real(path or vacant_path(campaign.name))
    with new_campaign(path, Snapshot(game, campaign)):
        return path


def create_sample(game: AnyGame, path: Path | None = None, name: str = "") -> Path:
    """Stores the game's sample with its pictures, under its own name unless given another."""
    from tracker.api.sample_art import illustrated

    sample, pictures = illustrated(game.sample())
    sample = sample.but(name=name or sample.name)
    path = real(path or vacant_path(sample.name))
    with new_campaign(path, Snapshot(game, sample)):
        for picture in pictures:
            keep_picture(path, picture)
        return path


def duplicate(path: Path) -> Path:
    """Puts a copy in the catalog, with the log, the undo steps and the folder."""
    snapshot = load(path).snapshot()
    name = snapshot.campaign.name[: limits.NAME_LENGTH - len(_COPY)] + _COPY
    copy = vacant_path(name)
    with new_campaign(copy, snapshot._replace(campaign=snapshot.campaign.but(name=name))) as folder:
        copy_folder(folder_of(path), folder)
    return copy


def last_opened() -> Path | None:
    with suppress(OSError, ValueError):
        path = Path(os.fsdecode((home() / _LAST_OPENED).read_bytes()))
        return path if path.is_file() else None
    return None


def remember(path: Path) -> None:
    if last_opened() == real(path):
        return
    with suppress(OSError):  # a convenience, which must not stand in the way of play
        home().mkdir(parents=True, exist_ok=True)
        write_atomically(home() / _LAST_OPENED, os.fsencode(real(path)))
