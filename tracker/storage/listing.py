"""What a list of campaigns shows of each, read from the first lines of its file."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec import Struct
from pydantic_core import from_json

from tracker.games import GAMES
from tracker.storage import json_text
from tracker.storage.errors import Fault

_HEAD_BYTES = 8192


class Listing(Struct, frozen=True):
    path: Path
    name: str
    game_title: str
    """Empty if the file is too damaged to say."""
    modified: datetime


def listing_of(path: Path) -> Listing:
    modified = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    # All of it is read only if an editor has moved the name away from the top.
    for read in _head, _whole:
        with suppress(OSError, ValueError, Fault):
            match read(path):
                case {"game": str(key), "campaign": {"name": str(name)}} if name:
                    return Listing(path, name, GAMES[key].title if key in GAMES else "", modified)
    return Listing(path, path.stem, "", modified)


def _head(path: Path) -> Any:
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return from_json(head.decode(json.detect_encoding(head), "ignore"), allow_partial=True)


def _whole(path: Path) -> Any:
    return json_text.parse(json_text.read_within_limit(path))
