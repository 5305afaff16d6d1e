"""Someone deletes the lock file while the campaign is open."""

import sys

import pytest

from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import CampaignBusy, StorageError
from tracker.storage.loading import load

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")


@pytest.fixture(autouse=True)
def lock_deleted(file, path):
    path.with_name(f".{path.name}.lock").unlink()


def test_the_writer_takes_a_new_lock_if_nobody_came_in(file, path, play):
    play(file, "note first")
    file.save()
    with pytest.raises(CampaignBusy):
        CampaignFile.open(path)


def test_it_saves_nothing_while_another_holds_the_campaign(file, path, play):
    with CampaignFile.open(path):
        play(file, "note first")
        with pytest.raises(CampaignBusy):
            file.save()


def test_what_a_second_writer_was_told_is_saved_stays(file, path, play, session):
    session(path, "note second")
    play(file, "note first")
    for _ in range(2):
        with pytest.raises(StorageError, match="Save a copy"):
            file.save()
    assert [each.receipt.narration for each in load(path).timeline.log] == ["second"]
