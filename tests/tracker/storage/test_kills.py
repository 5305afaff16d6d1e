"""Killed at any instant, a writer leaves a whole campaign with all that it had called saved."""

import multiprocessing
import os
import time
from itertools import count
from random import Random

import pytest

from tracker.commands.campaign import RenameCampaign
from tracker.engine.timeline import UndoRedo
from tracker.storage import campaign_writer, evenings
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.loading import load
from tracker.storage.undo_history import STEPS_KEPT

FORKS = hasattr(os, "fork")
KILLS = 120 if FORKS else 6  # without it, each writer takes a second to start
EVENING = 150  # steps

pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")


def write_until_killed(path, saved):
    """Counts in the campaign's name, and sends each number that it is told is on disk."""
    campaign_writer.BACKUP_SECONDS = 0  # so that kills land in backups too
    file = CampaignFile.open(path)
    for number in count(int(file.timeline.now.name) + 1):
        if len(file.timeline.log) >= EVENING:
            file.close_evening()
        file.timeline.run(RenameCampaign(str(number)))
        if number % 3 == 0:
            file.save_soon()
        elif number % 3 == 1:
            file.save()
            saved.send(number)
        elif file.flush():
            saved.send(number)


def test_a_writer_killed_at_random_moments_loses_nothing(path, file):
    file.timeline.run(RenameCampaign("1"))
    file.save()
    file.close()
    forking, random = multiprocessing.get_context("fork" if FORKS else "spawn"), Random(0)
    for _ in range(KILLS):
        heard, saved = forking.Pipe(duplex=False)
        writer = forking.Process(target=write_until_killed, args=(path, saved))
        writer.start()
        try:
            assert heard.poll(30), "the writer could not open the campaign and save"
            time.sleep(random.uniform(0, 0.04))
        finally:
            writer.kill()
            writer.join()
        while heard.poll():
            promised = heard.recv()
        heard.close()
        saved.close()

        stored = load(path)
        timeline, reached = stored.timeline, int(stored.timeline.now.name)
        assert reached >= promised
        assert stored.notices == ()
        assert len(timeline.past) == min(len(timeline.log), STEPS_KEPT)
        closed = [e for number in evenings.closed(path) for e in evenings.log_of(path, number)]
        logged = {int(entry.receipt.changes[0].after) for entry in (*closed, *timeline.log)}
        assert logged == set(range(1, reached + 1))
        for number in range(reached, reached - len(timeline.past), -1):
            assert timeline.now.name == str(number)
            timeline.run(UndoRedo.UNDO)
