"""The Story page."""

from PySide6.QtWidgets import QWidget

from ui.shell.desk import AnyDesk


class StoryPage(QWidget):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
