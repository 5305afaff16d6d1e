"""Copying a creature out as text."""

from PySide6.QtWidgets import QApplication

from tracker.core.creature import Creature
from ui.shell.desk import AnyDesk


def copy_as_text(desk: AnyDesk, creature: Creature) -> None:
    QApplication.clipboard().setText(desk.store.game.text_of(creature))
    desk.footer.say(f"{creature.name} is on the clipboard. Pasting it here imports it.")
