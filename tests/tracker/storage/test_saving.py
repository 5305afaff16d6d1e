"""A save is whole, or it is visibly pending."""

import os
import threading
from pathlib import Path
from queue import Queue

import pytest

from tracker import limits
from tracker.storage import campaign_writer, saving_thread
from tracker.storage.campaign_file import CampaignFile, SaveState
from tracker.storage.document import Snapshot
from tracker.storage.errors import AlreadyExists, CampaignBusy, StorageError
from tracker.storage.loading import load

PATIENCE = 20  # seconds before a test that would hang fails instead


def fear_in(path):
    return load(path).timeline.now.fear


@pytest.fixture
def next_status(file, monkeypatch):
    monkeypatch.setattr(saving_thread, "RETRY_SECONDS", 0.01)
    statuses = Queue()
    file.on_status = statuses.put
    return lambda: statuses.get(timeout=PATIENCE)


def test_saves_made_during_a_slow_write_are_one_write_and_not_yet_called_saved(
    file, play, next_status, monkeypatch
):
    writing, go_on, writers = threading.Event(), threading.Event(), []
    write = campaign_writer.write_atomically

    def slow_write(path, content):
        writers.append(threading.current_thread())
        writing.set()
        assert go_on.wait(PATIENCE)
        write(path, content)

    monkeypatch.setattr(campaign_writer, "write_atomically", slow_write)
    for fear in range(1, 6):
        play(file, f"fear {fear}")
        file.save_soon()
        assert writing.wait(PATIENCE)
    go_on.set()
    assert [next_status(), next_status()] == [SaveState(saved=False), SaveState(saved=True)]
    assert fear_in(file.path) == 5
    assert len(writers) == 2
    assert threading.current_thread() not in writers


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("fill", "No space"), ("make_read_only", "Read-only"), ("refuse_renames", "denied")],
)
def test_a_failing_disk_warns_keeps_the_old_file_and_is_retried(
    file, play, disk, next_status, fault, cause
):
    before = file.path.read_bytes()
    getattr(disk, fault)()
    play(file, "fear 3")
    assert not file.flush()
    status = next_status()
    assert not status.saved
    assert str(file.path) in status.problem
    assert cause in status.problem
    assert file.path.read_bytes() == before
    disk.mend()
    while (status := next_status()).problem:
        pass
    assert status.saved
    assert fear_in(file.path) == 3
    assert not list(file.path.parent.glob(".*.part"))


def test_a_rename_refused_for_a_moment_is_no_problem(file, play, monkeypatch):
    refusals, replace = [PermissionError()] * 3, Path.replace

    def reluctant(*paths):
        if refusals:
            raise refusals.pop()
        return replace(*paths)

    monkeypatch.setattr(Path, "replace", reluctant)
    play(file, "fear 3")
    file.save()
    assert fear_in(file.path) == 3


def test_a_campaign_in_a_read_only_folder_opens_and_saves_once_it_can(path, play, disk):
    disk.make_read_only()
    with CampaignFile.open(path) as file:
        play(file, "fear 3")
        with pytest.raises(StorageError, match="Read-only"):
            file.save()
        disk.mend()
        file.save()
        with pytest.raises(CampaignBusy):
            CampaignFile.open(path)
    assert fear_in(path) == 3


def test_a_bug_in_saving_is_logged_once_and_shown(
    file, play, next_status, monkeypatch, dreadsheet_home
):
    monkeypatch.setattr(Snapshot, "encoded", lambda _: 1 / 0)
    play(file, "fear 3")
    file.save_soon()
    assert all("errors.log" in next_status().problem for _ in range(3))
    assert (dreadsheet_home / "errors.log").read_text().count("ZeroDivisionError") == 1


def test_a_bug_in_the_listener_does_not_stop_saving(file, play):
    file.on_status = lambda _: 1 / 0
    for fear in 1, 2:
        play(file, f"fear {fear}")
        assert file.flush()
    assert fear_in(file.path) == 2


def test_a_file_too_large_to_open_again_is_not_written(file, play, monkeypatch):
    monkeypatch.setattr(limits, "CAMPAIGN_BYTES", 5000)
    play(file, "note " + "x" * 5000)
    with pytest.raises(StorageError, match="a campaign file has at most"):
        file.save()
    assert load(file.path).timeline.log == []


def test_closing_writes_what_is_owed_and_frees_the_campaign(file, play, disk):
    disk.fill()
    play(file, "fear 3")
    assert not file.flush()
    disk.mend()
    file.close()
    with CampaignFile.open(file.path) as again:
        assert again.timeline.now.fear == 3
    with pytest.raises(StorageError, match="closed"):
        file.save_soon()


def test_nothing_is_written_when_nothing_changed(file, monkeypatch):
    monkeypatch.setattr(campaign_writer, "write_atomically", lambda *_: 1 / 0)
    file.check_outside_change()
    assert file.flush()


def test_a_second_opener_is_told_so(file):
    with pytest.raises(CampaignBusy, match="open in another window"):
        CampaignFile.open(file.path)


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX")
def test_saving_through_a_link_keeps_the_link_the_mode_and_the_lock(path, session):
    link = path.with_name("link.json")
    link.symlink_to(path)
    path.chmod(0o640)
    session(link, "fear 3")
    assert (link.is_symlink(), fear_in(path), path.stat().st_mode & 0o777) == (True, 3, 0o640)
    with CampaignFile.open(path), pytest.raises(CampaignBusy):
        CampaignFile.open(link)


def test_a_change_from_outside_is_kept_even_with_the_same_size_and_date(file, next_status):
    was = file.path.stat()
    theirs = file.path.read_bytes().replace(b'"fear": 0', b'"fear": 9')
    file.path.write_bytes(theirs)
    os.utime(file.path, ns=(was.st_atime_ns, was.st_mtime_ns))
    file.check_outside_change()
    notice = next_status().notice
    [kept] = (file.folder / "set-aside").iterdir()
    assert str(kept) in notice
    assert (kept.read_bytes(), fear_in(file.path)) == (theirs, 0)
    file.check_outside_change()
    assert next_status() == SaveState(saved=True)


def test_a_change_from_outside_is_not_replaced_until_it_is_safe(file, play):
    file.path.write_bytes(b"theirs")
    file.folder.write_text("a file where the folder should be")
    play(file, "fear 3")
    assert not file.flush()
    assert file.path.read_bytes() == b"theirs"


def test_a_file_deleted_from_outside_is_written_again(file, campaign):
    file.path.unlink()
    assert file.flush()
    assert load(file.path).timeline.now == campaign


def test_a_copy_holds_what_is_not_saved_yet_and_overwrites_nothing(file, play, tmp_path):
    play(file, "fear 3")
    file.close_evening()
    assert file.flush()
    play(file, "fear 4")
    file.save_copy(tmp_path / "rescue.json")
    copy = load(tmp_path / "rescue.json")
    assert (copy.timeline.now.fear, len(copy.timeline.past), copy.notices) == (4, 1, ())
    with pytest.raises(AlreadyExists):
        file.save_copy(tmp_path / "rescue.json")
