"""How Windows treats a file that is open or read-only. Other systems replace either one."""

import stat
import sys
import threading

import pytest

from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import DiskError
from tracker.storage.loading import load

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses these")

READS, SHARES_NOTHING, SHARES_READING = 0x80000000, 0, 1


def hold(path, sharing):
    """Opens it as a virus scanner or a sync tool does, and returns what lets go of it."""
    import _winapi

    handle = _winapi.CreateFile(str(path), READS, sharing, 0, _winapi.OPEN_EXISTING, 0, 0)
    return lambda: _winapi.CloseHandle(handle)


@pytest.mark.parametrize("sharing", [SHARES_NOTHING, SHARES_READING])
def test_a_campaign_held_for_a_moment_opens_and_saves(path, play, sharing):
    threading.Timer(0.5, hold(path, sharing)).start()
    with CampaignFile.open(path) as file:
        play(file, "fear 2")
        file.save()
        play(file, "fear 3")
        threading.Timer(0.5, hold(path, sharing)).start()
        file.save()
    assert load(path).timeline.now.fear == 3


def test_one_held_for_long_is_saved_once_it_is_let_go(file, play):
    let_go = hold(file.path, SHARES_READING)
    play(file, "fear 3")
    with pytest.raises(DiskError, match="Could not save"):
        file.save()
    let_go()
    file.save()
    assert load(file.path).timeline.now.fear == 3


def test_a_read_only_campaign_says_so_and_saves_once_it_is_not(file, play):
    file.path.chmod(stat.S_IREAD)
    play(file, "fear 3")
    with pytest.raises(DiskError, match="it is marked read-only"):
        file.save()
    file.path.chmod(stat.S_IWRITE)
    file.save()
    assert load(file.path).timeline.now.fear == 3


def test_a_read_only_draft_left_behind_does_not_stop_saving(file, play):
    draft = file.path.with_name(f".{file.path.name}.part")
    draft.touch()
    draft.chmod(stat.S_IREAD)
    play(file, "fear 3")
    file.save()
    assert (load(file.path).timeline.now.fear, draft.exists()) == (3, False)
