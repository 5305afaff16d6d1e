import shutil
from datetime import UTC, datetime, timedelta

import pytest

from tracker.storage import backups, evenings
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import StorageError
from tracker.storage.loading import load


def notes(path):
    logs = {number: evenings.log_of(path, number) for number in evenings.closed(path)}
    return {n: "".join(entry.receipt.narration for entry in log) for n, log in logs.items()}


@pytest.fixture
def evening_of(path, play):
    def evening_of(*lines):
        with CampaignFile.open(path) as file:
            play(file, *lines)
            file.close_evening()

    return evening_of


def test_closing_moves_the_log_to_the_folder_and_ends_undo(path, evening_of):
    evening_of("note a", "fear 2")
    evening_of()
    evening_of("note b")
    stored = load(path)
    assert notes(path) == {1: "a", 2: "b"}
    assert (stored.evening, stored.timeline.log, stored.timeline.past) == (3, [], [])
    assert stored.timeline.now.fear == 2


def test_an_evening_stays_open_if_its_log_cannot_be_written(file, play, disk):
    play(file, "note a")
    file.save()
    disk.fill()
    with pytest.raises(StorageError, match="Could not close evening 1"):
        file.close_evening()
    assert (file.evening, len(file.timeline.log)) == (1, 1)


def test_the_campaign_is_on_disk_before_its_log_is_filed(file, play, monkeypatch):
    saved = []
    monkeypatch.setattr(evenings, "archive", lambda path, *_: saved.append(load(path)) or 2)
    play(file, "fear 3")
    file.close_evening()
    assert saved[0].timeline.now.fear == 3


def test_a_closing_cut_short_is_made_again_without_doubling(path, session, evening_of):
    session(path, "note a")
    before_closing = path.read_bytes()
    evening_of()
    path.write_bytes(before_closing)
    evening_of("note b")
    assert (notes(path), load(path).evening) == ({1: "ab"}, 2)


def test_play_from_an_old_backup_replaces_no_closed_evening(path, session, evening_of):
    session(path, "note a")
    old = backups.newest_good(path)
    evening_of("note b")
    evening_of("note c")
    backups.restore(path, old)
    evening_of("note x")
    assert (notes(path), load(path).evening) == ({1: "ab", 2: "c", 3: "ax"}, 4)


@pytest.mark.parametrize(
    ("hours", "line", "closes"),
    [(13, "note a", True), (11, "note a", False), (13, "add warden", False)],
)
def test_twelve_idle_hours_close_an_evening_unless_a_fight_runs(file, play, hours, line, closes):
    file.timeline.clock = lambda: datetime.now(UTC) - timedelta(hours=hours)
    play(file, line)
    file.save()
    file.close()
    assert load(file.path).evening == 1
    with CampaignFile.open(file.path) as again:
        assert again.evening == load(file.path).evening == 1 + closes
        assert any("twelve idle hours" in notice for notice in again.notices) == closes


def test_a_window_left_open_counts_idle_hours_from_undone_steps_too(file, play):
    start = datetime.now(UTC)

    def set_clock(hours):
        file.timeline.clock = lambda: start + timedelta(hours=hours)

    play(file, "note a")
    set_clock(11)
    play(file, "note b", "undo")
    set_clock(13)
    assert not evenings.is_over(file.timeline)
    set_clock(24)
    assert evenings.is_over(file.timeline)
    file.close_evening()
    assert notes(file.path) == {1: "a"}


def test_a_campaign_opens_without_its_folder_and_says_what_is_missing(path, evening_of):
    evening_of("note a")
    evening_of("note b")
    folder = path.with_suffix(".files")
    (folder / "evenings" / "0002.json").unlink()
    assert "lacks the log of evening 2" in load(path).notices[0]
    shutil.rmtree(folder)
    with CampaignFile.open(path) as file:
        assert f"{folder} is missing" in file.notices[0]
        assert "evenings 1 and 2" in file.notices[0]


def test_a_closed_evening_reopens_with_its_undo_and_its_scene(file, path, play):
    play(file, "scene The Ford", "note a")
    before = file.timeline.now
    file.close_evening()
    file.reopen_evening()
    assert (file.evening, file.timeline.now, evenings.closed(path)) == (1, before, [])
    play(file, "undo")
    file.close_evening()
    assert evenings.closed(path) == [1]
    play(file, "note b")
    assert not file.can_reopen_evening


def test_an_evening_closed_before_a_restart_gets_its_log_back(path, play):
    with CampaignFile.open(path) as file:
        play(file, "note a")
        file.close_evening()
    with CampaignFile.open(path) as file:
        file.reopen_evening()
    with CampaignFile.open(path) as file:
        assert (file.evening, len(file.timeline.log)) == (1, 1)
