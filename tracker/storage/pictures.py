"""A campaign's pictures. Each is named for its content, so no user's name chooses a path."""

import hashlib
from pathlib import Path

from tracker.storage.atomic_writing import attempting, write_atomically
from tracker.storage.paths import folder_of


def picture_path(campaign: Path, name: str) -> Path:
    return folder_of(campaign) / "pictures" / name


def keep_picture(campaign: Path, content: bytes, suffix: str) -> str:
    """Stores a picture, and returns its file name."""
    path = picture_path(campaign, f"{hashlib.sha256(content).hexdigest()[:16]}.{suffix}")
    with attempting(f"keep a picture in {path.parent}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)
    return path.name
