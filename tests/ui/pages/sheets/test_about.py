from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from tracker import __version__
from tracker.games import GAMES
from ui.pages.sheets import about


@pytest.fixture
def opened(qtbot):
    def open_sheet():
        sheet = about.AboutSheet()
        qtbot.addWidget(sheet)
        return sheet

    return open_sheet


def licences(sheet):
    texts = {}
    for index in range(sheet.licences.count()):
        sheet.licences.setCurrentIndex(index)
        texts[sheet.licences.currentText()] = sheet.licence.toPlainText()
    return texts


def test_it_gives_the_version_and_credits_every_registered_game(opened, monkeypatch):
    monkeypatch.setitem(GAMES, "fifth", SimpleNamespace(credit="Fifth is by <b>Ann</b>."))
    sheet = opened()
    shown = {label.text() for label in sheet.findChildren(QLabel)}
    assert shown >= {
        f"Version {__version__}",
        *(info.credit for info in GAMES.values()),
    }


def test_the_data_folder_is_shown_and_can_be_copied(opened, qapp, dreadsheet_home):
    sheet, folder = opened(), str(dreadsheet_home.resolve())
    assert folder in [label.text() for label in sheet.findChildren(QLabel)]
    next(each for each in sheet.findChildren(QPushButton) if each.text() == "Copy").click()
    assert qapp.clipboard().text() == folder


def test_a_checkout_shows_our_licence_first_and_then_those_of_qt(opened):
    sheet = opened()
    assert sheet.licence.toPlainText().startswith("MIT License")
    assert "obtaining a copy of this software" in sheet.licence.toPlainText()  # rewrapped
    texts = licences(sheet)
    assert list(texts) == ["Dreadsheet", "GPL-3.0", "LGPL-3.0", "Qt"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["LGPL-3.0"]


def test_a_download_shows_the_licences_that_it_carries(opened, tmp_path, monkeypatch):
    carried = {"Dreadsheet": "Ours", "Third-party notices": "© Others"}
    (tmp_path / "licences").mkdir()
    for title, text in carried.items():
        (tmp_path / "licences" / f"{title}.txt").write_text(text, encoding="utf-8")
    monkeypatch.setattr(about, "files", lambda _: tmp_path)
    assert licences(opened()) == carried
