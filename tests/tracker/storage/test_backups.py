from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tracker.storage import campaign_writer, retention
from tracker.storage.backups import backups_of, contents, newest_good, restore
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import CampaignBusy, CampaignDamaged, NewerFormat, StorageError
from tracker.storage.loading import load
from tracker.storage.retention import Backup, Reason, worth_keeping


def fears(path):
    return [load(backup.path).timeline.now.fear for backup in backups_of(path)]


def test_each_sitting_is_backed_up_as_it_began_and_ended_and_nothing_twice(path, session):
    session(path, "fear 1")
    session(path)
    session(path, "fear 2")
    assert fears(path) == [2, 1, 0]


@pytest.mark.parametrize(("seconds", "expected"), [(0, [2, 1, 0]), (3600, [0])])
def test_backups_are_taken_during_play_at_intervals(file, play, monkeypatch, seconds, expected):
    monkeypatch.setattr(campaign_writer, "BACKUP_SECONDS", seconds)
    for fear in 1, 2, 3:
        play(file, f"fear {fear}")
        file.save()
    assert fears(file.path) == expected


def test_damage_never_becomes_a_backup(file, play):
    file.path.write_bytes(b"damage")
    play(file, "fear 3")
    file.save()
    file.path.write_bytes(b"more damage")
    file.close()
    assert fears(file.path) == [3, 0]


def test_a_failed_backup_is_a_notice_and_the_save_stands(file, play):
    statuses = []
    file.on_status = statuses.append
    file.folder.write_text("a file where the folder should be")
    play(file, "fear 3")
    file.save()
    assert statuses[0].saved
    assert "Could not back up" in statuses[0].notice


def test_pruning_spares_files_that_are_not_ours(path, session):
    session(path, "fear 1")
    mine = backups_of(path)[0].path.with_name("before the finale.json")
    mine.write_text("{}")
    for number in range(12):
        session(path, f"note {number}")
    assert len(backups_of(path)) <= 6
    assert mine.exists()


def test_three_years_of_weekly_play_keep_recent_daily_and_weekly_backups():
    start, kept = datetime(2026, 1, 2, 18, tzinfo=UTC), []
    migration = Backup(Path("old"), start - timedelta(days=1), Reason.MIGRATION)
    kept.append(migration)
    for week in range(156):
        for minute in range(0, 240, 5):
            taken = start + timedelta(weeks=week, minutes=minute)
            kept = worth_keeping([Backup(Path(), taken, Reason.ROUTINE), *kept], lambda _: 1)
    ages = [taken - backup.taken for backup in kept]
    assert ages[:5] == [timedelta(minutes=5 * n) for n in range(5)]
    assert timedelta(hours=2) in ages
    assert all(timedelta(weeks=n) in ages for n in range(14))
    assert kept[-1] is migration
    assert len(kept) < 35


@pytest.mark.parametrize(("share", "kept"), [(4, 4), (1, 2)])
def test_backups_are_bounded_in_bytes_but_two_always_stay(share, kept):
    days = [datetime(2026, 1, day, tzinfo=UTC) for day in range(9, 0, -1)]
    backups = [Backup(Path(), day, Reason.ROUTINE) for day in days]
    assert worth_keeping(backups, lambda _: retention.MOST_BYTES // share) == backups[:kept]


def test_contents_tell_backups_apart(path, session):
    session(path, "start The Pillars")
    assert [contents(backup) for backup in backups_of(path)] == [
        "Salt Road: evening 1, 1 character, 1 adversary, The Pillars running.\n"
        "Last in the log: Start encounter: The Pillars",
        "Salt Road: evening 1, 1 character, 1 adversary, no fight running.",
    ]


def test_a_damaged_backup_is_passed_over_and_cannot_be_restored(path, session):
    session(path, "fear 1")
    newest, older = backups_of(path)
    newest.path.write_bytes(b"")
    assert newest_good(path) == older
    assert "it is empty" in contents(newest)
    with pytest.raises(CampaignDamaged):
        restore(path, newest)
    assert load(path).timeline.now.fear == 1


def test_a_restore_can_be_taken_back(path, session):
    session(path, "fear 1")
    restore(path, backups_of(path)[-1])
    assert load(path).timeline.now.fear == 0
    assert backups_of(path)[0].reason == "before restore"
    restore(path, backups_of(path)[0])
    assert load(path).timeline.now.fear == 1


def test_a_restore_keeps_the_bytes_of_a_damaged_file(path, session):
    session(path, "fear 1")
    path.write_bytes(b"damage")
    restore(path, newest_good(path))
    [kept] = path.with_suffix(".files").glob("set-aside/*")
    assert (kept.read_bytes(), load(path).timeline.now.fear) == (b"damage", 1)


def test_a_deleted_file_can_be_restored(path, session):
    session(path, "fear 1")
    path.unlink()
    restore(path, newest_good(path))
    assert load(path).timeline.now.fear == 1


def test_a_restore_is_refused_while_open_on_a_full_disk_or_over_a_newer_format(
    path, session, disk, edit
):
    session(path, "fear 1")
    oldest = backups_of(path)[-1]
    with CampaignFile.open(path), pytest.raises(CampaignBusy):
        restore(path, oldest)
    disk.fill()
    with pytest.raises(StorageError, match="No space"):
        restore(path, oldest)
    disk.mend()
    assert load(path).timeline.now.fear == 1
    edit(path, lambda tree: tree.update(format=999))
    with pytest.raises(NewerFormat):
        restore(path, oldest)


def test_a_backup_dated_ahead_is_not_taken_for_the_newest(path, session):
    session(path, "scene stale")
    for each in backups_of(path):
        each.path.rename(each.path.with_name("2999" + each.path.name[4:]))
    session(path, "scene fresh")
    assert "fresh" in contents(newest_good(path))
