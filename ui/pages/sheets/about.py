"""The version, who made what, the licences, and where the campaigns are kept."""

import re
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from tracker import __version__
from tracker.games import GAMES
from tracker.storage.paths import home
from ui import theme
from ui.context.drawer import Sheet
from ui.widgets.labels import ElidedLabel, button, heading, label
from ui.widgets.layouts import column, row

_TERMS = (
    "Dreadsheet is free software under the MIT licence. It uses Qt and Qt for Python, copyright "
    "The Qt Company Ltd. and other contributors, under the GNU LGPL, version 3."
)
# Licences are wrapped for 80 columns, and would be ragged in so narrow a sheet.
_WRAP = re.compile(r"(?<=.{60})\n *(?=\w)")


class AboutSheet(Sheet):
    def __init__(self) -> None:
        super().__init__("About Dreadsheet")
        folder = ElidedLabel()
        folder.setText(str(home()))
        self.licence = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.licence.setAccessibleName("Text of the licence")
        self.licence.setFont(theme.SMALL.font)
        self.licence.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.licences = QComboBox()
        self.licences.setAccessibleName("Licence")
        self.licences.currentIndexChanged.connect(self._show_licence)
        for title, path in licence_files().items():
            self.licences.addItem(title, path)
        body = column(
            label(f"Version {__version__}", style=theme.STRONG),
            heading("Your campaigns are in"),
            row((folder, 1), button("Copy", _copy_folder, hint="Copy the folder's path")),
            heading("Credits"),
            *(label(each.credit, wrap=True) for each in GAMES.values()),
            heading("Licences"),
            label(_TERMS, wrap=True),
            self.licences,
            (self.licence, 1),
            gap=10,
        )
        self.set_body(body)

    def _show_licence(self) -> None:
        text = self.licences.currentData().read_text(encoding="utf-8")
        self.licence.setPlainText(_WRAP.sub(" ", text))


def licence_files() -> dict[str, Path]:
    """By title, ours first. A download or a wheel has them gathered among its resources."""
    resources = Path(str(files("resources")))
    folder = resources / "licences"
    ours = folder / "Dreadsheet.txt"
    if not folder.is_dir():
        checkout = resources.parent
        folder, ours = checkout / "packaging" / "licences", checkout / "LICENSE"
    return {"Dreadsheet": ours} | {path.stem: path for path in sorted(folder.glob("*.txt"))}


def _copy_folder() -> None:
    QGuiApplication.clipboard().setText(str(home()))
