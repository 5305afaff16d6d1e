import errno
import json
import os
from pathlib import Path

import pytest

from tracker.dice.rolling import random_source
from tracker.games import load_game
from tracker.storage import catalog
from tracker.storage.campaign_file import CampaignFile


@pytest.fixture
def game():
    return load_game("apocrypha")


@pytest.fixture
def campaign(game):
    keywords = [{"name": "Shield", "modifier": 2}]
    warden = {"name": "Warden", "tier": "major", "difficulty": 14, "threshold": 8}
    return game.campaign_type(
        name="Salt Road",
        next_id=3,
        party=[{"id": 1, "name": "Maren", "hope": 4, "keywords": keywords}],
        library=[{"id": 2, "keywords": [{"name": "Plate", "modifier": 2}], **warden}],
    )


@pytest.fixture
def path(game, campaign, tmp_path):
    return catalog.create(game, campaign, tmp_path / "salt-road.json")


@pytest.fixture
def file(path):
    with CampaignFile.open(path) as opened:
        yield opened


@pytest.fixture
def play():
    """Runs quick lines on an open campaign, without saving."""

    def play(file, *lines):
        for line in lines:
            file.timeline.run(file.game.grammar.parse(file.timeline.now, line), random_source(0))

    return play


@pytest.fixture
def session(play):
    """Opens a campaign, runs quick lines, saves and closes."""

    def session(path, *lines):
        with CampaignFile.open(path) as file:
            play(file, *lines)
            file.save()

    return session


@pytest.fixture
def edit():
    """Changes a file's JSON, as a person with an editor would."""

    def edit(path, change):
        tree = json.loads(path.read_bytes())
        change(tree)
        path.write_text(json.dumps(tree), encoding="utf-8")

    return edit


@pytest.fixture
def files_under():
    return lambda folder: {p: p.read_bytes() for p in folder.rglob("*") if p.is_file()}


class Disk:
    """Fails in one of the ways that real disks do, until it is mended."""

    def __init__(self, patch):
        self._patch = patch

    def fill(self):
        self._patch.setattr(os, "fsync", self._failing(errno.ENOSPC))

    def refuse_renames(self):
        self._patch.setattr(Path, "replace", self._failing(errno.EACCES))

    def make_read_only(self):
        refuse, open_path, open_descriptor = self._failing(errno.EROFS), Path.open, os.open

        def reading_path(path, mode="r", *args, **options):
            return (open_path if "r" in mode else refuse)(path, mode, *args, **options)

        def reading_descriptor(path, flags, *args, **options):
            writes = flags & (os.O_WRONLY | os.O_RDWR)
            return (refuse if writes else open_descriptor)(path, flags, *args, **options)

        self._patch.setattr(Path, "open", reading_path)
        self._patch.setattr(os, "open", reading_descriptor)

    def mend(self):
        self._patch.undo()

    @staticmethod
    def _failing(code):
        def fail(*args, **options):
            raise OSError(code, os.strerror(code))

        return fail


@pytest.fixture
def disk():
    with pytest.MonkeyPatch.context() as patch:
        yield Disk(patch)
