"""Asks for files and folders."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from tracker.api.game import AnyGame
from tracker.formats.spreadsheet import SUFFIXES
from tracker.model import picture
from tracker.storage.errors import AlreadyExists
from tracker.storage.paths import slug


def files_to_import(parent: QWidget, game: AnyGame) -> list[Path]:
    patterns = _patterns(game.suffixes + SUFFIXES + picture.SUFFIXES)
    filters = f"Stat blocks, sheets and pictures ({patterns});;All files (*)"
    return [Path(each) for each in QFileDialog.getOpenFileNames(parent, "Import", "", filters)[0]]


def file_to_read(parent: QWidget, title: str, kind: str, suffixes: Iterable[str]) -> Path | None:
    chosen, _ = QFileDialog.getOpenFileName(parent, title, "", f"{kind} ({_patterns(suffixes)})")
    return Path(chosen) if chosen else None


def folder_to_use(parent: QWidget, title: str) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, title)
    return Path(chosen) if chosen else None


def file_to_write(parent: QWidget, title: str, name: str, suffix: str) -> Path | None:
    """`name` may be any text; a safe file name is suggested from it."""
    offered = Path.home() / f"{slug(name)}.{suffix}"
    chosen, _ = QFileDialog.getSaveFileName(parent, title, str(offered), f"*.{suffix}")
    if not chosen:
        return None
    if chosen.lower().endswith(f".{suffix}"):
        return Path(chosen)
    path = Path(f"{chosen}.{suffix}")
    if path.exists():  # the dialog did not confirm replacing this name
        raise AlreadyExists(path)
    return path


def _patterns(suffixes: Iterable[str]) -> str:
    return " ".join(f"*{suffix}" for suffix in suffixes)
