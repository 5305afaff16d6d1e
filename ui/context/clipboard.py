"""Copying to the clipboard, and reading what is pasted or dropped."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from tracker.model.creature import Creature
from ui.context.game_context import AnyContext


def copy_as_text(context: AnyContext, creature: Creature) -> None:
    QApplication.clipboard().setText(context.store.game.text_of(creature))
    context.footer.say(f"{creature.name} is on the clipboard. Pasting it here imports it.")


def local_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
