"""Whatever a release stored opens, whole, in every later one. The fixtures are never edited."""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from tests.support.paths import FIXTURES, ROOT
from tracker.engine.timeline import UndoRedo
from tracker.formats.public_markdown import public_markdown
from tracker.games import GAMES, OWN_GAME
from tracker.games.ogre_dust.model.default_definitions import default_definitions
from tracker.storage import backups, evenings, packing
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import CampaignDamaged, NewerFormat
from tracker.storage.loading import load
from tracker.storage.migrations import FORMAT
from tracker.storage.pictures import picture_path

RELEASES = FIXTURES / "formats" / "1", FIXTURES / "formats" / "1" / "0.2.0"
RENAMED = {
    "entry_id": "block_id",
    "lore": "definitions",
    "beats": "events",
    "public_beats": "public_events",
    "board": "map",
    "statuses": "conditions",
}
RESHAPED = {"spotlight", "deed", "maps"}
"""The players' screen and the prepared maps are checked for these."""
PETRIFY = default_definitions().status("Petrify").model_dump(mode="json")
"""An Ogre Dust campaign gains it."""

every_game = pytest.mark.parametrize("key", [key for key in GAMES if key != OWN_GAME.key])


def holds(now, then):
    """Whether all that was stored is still there. Later fields may have joined it."""
    if isinstance(then, dict):
        kept = ((key if key in now else RENAMED[key], key) for key in then.keys() - RESHAPED)
        return all(holds(now[new], then[old]) for new, old in kept)
    if isinstance(then, list):
        now = [each for each in now if each != PETRIFY]
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def dumped(entries):
    return [each.model_dump(mode="json") for each in entries]


@pytest.fixture
def played(tmp_path):
    """Campaigns that 0.2.0 played, with what it made of them."""
    return shutil.copytree(RELEASES[-1], tmp_path / "played")


def travel(timeline, direction):
    while timeline.past if direction is UndoRedo.UNDO else timeline.future:
        timeline.run(direction)
    return timeline.now.model_dump(mode="json")


@every_game
@pytest.mark.parametrize("release", RELEASES, ids=["0.1.0", "0.2.0"])
def test_a_frozen_campaign_opens_with_its_log_its_evenings_and_its_history(key, release, tmp_path):
    shutil.copytree(release, tmp_path, dirs_exist_ok=True)
    path = tmp_path / f"{key}.json"
    stored = json.loads(path.read_bytes())
    timeline = load(path).timeline
    assert holds(timeline.now.model_dump(mode="json"), stored["campaign"])
    assert holds(dumped(timeline.log), stored["evening"]["log"])
    assert len(timeline.past) == len(stored["evening"]["undo"]) > 0
    assert len(timeline.future) == len(stored["evening"]["redo"]) > 0
    closed = sorted((tmp_path / f"{key}.files" / "evenings").iterdir())
    assert closed
    for number, file in enumerate(closed, start=1):
        assert holds(dumped(evenings.log_of(path, number)), json.loads(file.read_bytes())["log"])


@every_game
def test_undo_and_redo_reach_what_they_reached_before_and_after_saving(key, played):
    path, ends = played / f"{key}.json", json.loads((played / f"{key}.ends").read_bytes())
    original = path.read_bytes()
    for _ in "migrated", "saved anew":
        with CampaignFile.open(path) as file:
            assert holds(travel(file.timeline, UndoRedo.UNDO), ends["oldest"])
            assert holds(travel(file.timeline, UndoRedo.REDO), ends["newest"])
            log = file.timeline.log
            assert [each.id for each in log] == list(range(1, len(log) + 1))
            file.save()
    assert json.loads(path.read_bytes())["format"] == FORMAT
    assert original in [each.path.read_bytes() for each in backups.backups_of(path)]


def sections(markdown):
    """The text under each heading. A heading's remark in brackets counts as text."""
    _, *parts = re.split(r"^(#+ [^(\n]*[^( \n])", markdown, flags=re.MULTILINE)
    return dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))


def figures(text):
    return Counter(re.findall(r"\d+", text))


@every_game
def test_the_players_see_what_they_saw(key, played):
    stored = load(played / f"{key}.json")
    shown = public_markdown(stored.game.public_view(stored.timeline.now))
    now, then = map(sections, (shown, (played / f"{key}.players.md").read_text(encoding="utf-8")))
    assert list(now) == list(then)
    for title, text in then.items():
        if title.startswith(("## Turns", "### ", "## Now")):  # which the TV words in its own way
            assert figures(re.sub(r"\d+ lost|pass \d", "", text)) <= figures(now[title]), title
        else:
            assert now[title] == text


def test_each_prepared_map_is_with_its_encounter(played):
    path = played / "ogre-dust.json"
    drawn = {e["id"]: e["board"] for e in json.loads(path.read_bytes())["campaign"]["maps"]}
    prepared = {each.id: each.map for each in load(path).timeline.now.prepared}
    assert drawn
    stored = {"rows", "patches", "tokens"}
    assert {key: prepared[key].model_dump(mode="json", include=stored) for key in drawn} == drawn


def test_encounters_that_shared_a_map_by_their_name_each_keep_it(played):
    path = played / "ogre-dust.json"
    stored = json.loads(path.read_bytes())
    campaign = stored["campaign"]
    [mapped] = [e for e in campaign["prepared"] if e["id"] == campaign["maps"][0]["id"]]
    campaign["prepared"].append(mapped | {"id": campaign["next_id"]})
    campaign["next_id"] += 1
    path.write_text(json.dumps(stored | {"evening": {}}))
    twin = load(path).timeline.now.prepared[-1]
    assert list(twin.map.rows) == campaign["maps"][0]["board"]["rows"]


@every_game
def test_a_frozen_pack_and_backup_open(key, played):
    original = load(played / f"{key}.json").timeline
    path = packing.unpack(played / f"{key}.zip")
    unpacked = load(path).timeline
    assert (unpacked.now, unpacked.log) == (original.now, original.log)
    assert evenings.log_of(path, 2) == evenings.log_of(played / f"{key}.json", 2)
    assert picture_path(path, unpacked.now.sharing.backdrop).is_file()
    [backup] = backups.backups_of(path)
    backups.restore(path, backup)
    assert holds(
        load(path).timeline.now.model_dump(mode="json"),
        json.loads(backup.path.read_bytes())["campaign"],
    )


@pytest.mark.parametrize(
    ("version", "error", "words"),
    [(99, NewerFormat, "newer Dreadsheet"), (0, CampaignDamaged, "never was a format 0")],
)
def test_a_closed_evening_of_an_unknown_format_is_refused_by_name(played, version, error, words):
    file = played / "apocrypha.files" / "evenings" / "0001.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"format": version}))
    with pytest.raises(error, match=f"0001.json.*{words}"):
        evenings.log_of(played / "apocrypha.json", 1)


def test_an_old_undo_step_that_does_not_fit_is_named(played):
    path = played / "apocrypha.json"
    stored = json.loads(path.read_bytes())
    stored["evening"]["undo"][1]["fields"] = {"party": {"of": 99, "items": []}}
    path.write_text(json.dumps(stored))
    with pytest.raises(CampaignDamaged, match=r"evening\.undo\[1\].*list of 99"):
        load(path)


def test_the_published_schema_is_the_present_one():
    # Afresh, since pydantic words a few titles by which models happen to have been used.
    made = subprocess.check_output([sys.executable, "-m", "tracker.storage.schema"], cwd=ROOT)
    assert json.loads((ROOT / "docs/campaign.schema.json").read_bytes()) == json.loads(made)
