"""Each way of losing an evening, injected under the real window."""

import errno
import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from tracker.games.apocrypha.commands.recovery import Rest
from tracker.storage import campaign_writer, saving_thread
from tracker.storage.loading import load
from ui.app.application import report_faults_in


@pytest.fixture
def disk(monkeypatch):
    """A disk that is full while `disk.full`, and hangs until `disk.awake`."""
    write = campaign_writer.write_atomically

    def disk(path, content):
        disk.awake.wait()
        if disk.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content)

    disk.full, disk.awake = False, threading.Event()
    disk.awake.set()
    monkeypatch.setattr(campaign_writer, "write_atomically", disk)
    monkeypatch.setattr(saving_thread, "RETRY_SECONDS", 0.02)
    return disk


def wait_for_status(qtbot, gm, text):
    qtbot.waitUntil(lambda: gm.workspace.footer.saved.text() == text)


def fear_on_disk(path):
    return load(path).timeline.now.fear


def choose_file(monkeypatch, dialog, path):
    monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))


def test_play_never_waits_for_the_disk_and_saved_means_saved(gm, qtbot, disk):
    disk.awake.clear()
    gm.line("fear 7", "fear 8")
    assert (gm.now.fear, gm.workspace.footer.saved.text()) == (8, "Saving…")
    disk.awake.set()
    wait_for_status(qtbot, gm, "Saved")
    assert fear_on_disk(gm.workspace.store.file.path) == 8


def test_a_full_disk_warns_offers_a_copy_and_recovers(gm, qtbot, disk, tmp_path, monkeypatch):
    disk.full = True
    gm.line("fear 7")
    wait_for_status(qtbot, gm, "Not saved")
    assert "No space left" in gm.workspace.save_status.warning.message.text()
    gm.line("fear 8")
    choose_file(monkeypatch, "getSaveFileName", tmp_path / "rescue")
    gm.click("Save a copy…")
    assert fear_on_disk(tmp_path / "rescue.json") == 8

    disk.full = False
    wait_for_status(qtbot, gm, "Saved")
    assert gm.workspace.save_status.warning.isHidden()
    assert fear_on_disk(gm.workspace.store.file.path) == 8


@pytest.mark.parametrize(("answer", "stays"), [("Stay", True), ("Leave without them", False)])
def test_quitting_with_unsaved_changes_says_so(gm, disk, answer, stays):
    asked = []

    def reply():
        box = QApplication.activeModalWidget()
        assert isinstance(box, QMessageBox)
        asked.append(box.text())
        next(each for each in box.buttons() if each.text() == answer).click()

    disk.full = True
    gm.line("fear 7")
    QTimer.singleShot(0, reply)
    gm.window.close()
    assert "not saved" in asked[0]
    assert gm.window.isVisible() == stays


def test_a_damaged_campaign_is_explained_kept_and_restored(gm, launch):
    gm.line("fear 7")
    file = gm.workspace.store.file
    gm.press("Ctrl+Q")
    damaged = file.path.read_bytes()[:500]
    file.path.write_bytes(damaged)

    gm = launch(file.path)
    assert "the JSON is broken" in gm.window.welcome.problem.text()
    assert file.path.read_bytes() == damaged
    gm.click(gm.window.welcome.remedy.text())
    assert gm.now.fear == 7
    assert damaged in [each.read_bytes() for each in file.folder.glob("set-aside/*")]


def test_a_second_window_is_told_so(gm, launch):
    second = launch(gm.workspace.store.file.path)
    assert second.workspace is None
    assert "open in another window" in second.window.welcome.problem.text()


def test_a_change_from_outside_is_noticed_and_both_versions_are_kept(gm, qtbot):
    file, notice = gm.workspace.store.file, gm.workspace.save_status.notice
    file.flush()
    file.path.write_bytes(file.path.read_bytes().replace(b'"fear": 4', b'"fear": 11'))
    gm.line("fear 7")
    qtbot.waitUntil(notice.isVisible)
    assert "changed by another program" in notice.message.text()
    assert [fear_on_disk(each) for each in (file.path, *file.folder.glob("set-aside/*"))] == [7, 11]


def test_the_backup_browser_shows_what_one_holds_and_restores_it(gm, qtbot):
    gm.line("fear 7")
    gm.workspace.store.file.flush()
    gm.menu("Backups")
    assert "3 characters" in gm.sheet.view.cards.cards[0].detail
    gm.press("F6")
    gm.click("Restore")
    assert gm.now.fear == 4
    assert gm.workspace.display.curtained
    gm.menu("Backups")
    holdings = [fear_on_disk(card.key) for card in gm.sheet.view.cards.cards]
    assert 7 in holdings


def test_pack_and_unpack_move_the_campaign_with_its_closed_evenings(gm, tmp_path, monkeypatch):
    gm.line("fear 7")
    gm.menu("Close the evening")
    assert gm.log == []
    original = gm.workspace.store.file.path
    choose_file(monkeypatch, "getSaveFileName", tmp_path / "moving.zip")
    choose_file(monkeypatch, "getOpenFileName", tmp_path / "moving.zip")
    gm.menu("Pack")
    gm.menu("Other campaigns")
    gm.click("Unpack a zip…")
    file = gm.workspace.store.file
    assert (file.path != original, gm.now.fear, file.evening, file.notices) == (True, 7, 2, ())


@pytest.mark.qt_no_exception_capture
def test_our_own_fault_is_logged_and_changes_nothing(gm, monkeypatch, dreadsheet_home):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(Rest, "carry_out", lambda *_: 1 / 0)
    report_faults_in(gm.window)
    before = gm.now
    gm.click("Rest")
    assert "a fault of its own" in gm.window.notice.message.text()
    assert "ZeroDivisionError" in (dreadsheet_home / "errors.log").read_text()
    assert gm.now is before
    gm.line("fear 7")
    assert gm.now.fear == 7
