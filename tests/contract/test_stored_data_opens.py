"""Whatever a release stored opens, whole, in every later one. The fixtures are never edited."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tracker.engine.timeline import UndoRedo
from tracker.games import GAMES
from tracker.storage import evenings
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.migrations import FORMAT

ROOT = Path(__file__).parents[2]


def holds(now, then):
    """Whether all that was stored is still there. Later fields may have joined it."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_frozen_campaign_opens_with_its_log_its_evenings_and_its_history(key, version, tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/formats" / str(version), tmp_path, dirs_exist_ok=True)
    path = tmp_path / f"{key}.json"
    stored = json.loads(path.read_bytes())
    with CampaignFile.open(path) as file:
        timeline = file.timeline
        assert holds(timeline.now.model_dump(mode="json"), stored["campaign"])
        assert holds([e.model_dump(mode="json") for e in timeline.log], stored["evening"]["log"])
        assert evenings.log_of(path, 1)
        opened, steps = timeline.now, len(stored["evening"]["undo"])
        for direction in *[UndoRedo.UNDO] * steps, *[UndoRedo.REDO] * steps:
            timeline.run(direction)
        assert timeline.now == opened
        timeline.run(UndoRedo.REDO)
        file.save()


def test_the_published_schema_is_the_present_one():
    # Afresh, since pydantic words a few titles by which models happen to have been used.
    made = subprocess.check_output([sys.executable, "-m", "tracker.storage.schema"], cwd=ROOT)
    assert json.loads((ROOT / "docs/campaign.schema.json").read_bytes()) == json.loads(made)
