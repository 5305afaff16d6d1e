"""Asks where a file is to be written."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from tracker.storage.errors import AlreadyExists
from tracker.storage.places import slug


def file_to_write(parent: QWidget, title: str, name: str, suffix: str) -> Path | None:
    """`name` is anyone's text, from which a safe file name is offered."""
    offered = Path.home() / f"{slug(name)}.{suffix}"
    chosen, _ = QFileDialog.getSaveFileName(parent, title, str(offered), f"*.{suffix}")
    if not chosen:
        return None
    if chosen.lower().endswith(f".{suffix}"):
        return Path(chosen)
    path = Path(f"{chosen}.{suffix}")
    if path.exists():  # the chooser asked about replacing another name, if any
        raise AlreadyExists(path)
    return path
