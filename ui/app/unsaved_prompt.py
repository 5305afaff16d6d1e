"""Asks what to do when the GM closes a campaign that has unsaved changes."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def may_leave(parent: QWidget, problem: str, save_copy: Callable[[], bool]) -> bool:
    box = QMessageBox(QMessageBox.Icon.Warning, "Not saved", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"The latest changes are not saved.\n\n{problem}".strip())
    save = box.addButton("Save a copy…", QMessageBox.ButtonRole.AcceptRole)
    lose = box.addButton("Leave without them", QMessageBox.ButtonRole.DestructiveRole)
    box.setEscapeButton(box.addButton("Stay", QMessageBox.ButtonRole.RejectRole))
    box.exec()
    return save_copy() if box.clickedButton() is save else box.clickedButton() is lose
