"""Whatever a release stored opens, whole, in every later one. The fixtures are never edited."""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from itertools import repeat

import pytest

from tests.support.freezing import ends_of
from tests.support.paths import FIXTURES, ROOT
from tracker.formats.public_markdown import public_markdown
from tracker.games import GAMES, OWN_GAME
from tracker.games.ogre_dust.model.default_definitions import default_definitions
from tracker.storage import backups, evenings, packing
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import CampaignDamaged, NewerFormat
from tracker.storage.loading import load
from tracker.storage.migrations import FORMAT
from tracker.storage.pictures import picture_path

FORMAT_1 = FIXTURES / "formats" / "1"
RELEASES = {"0.1.0": FORMAT_1, "0.2.0": FORMAT_1 / "0.2.0", "0.3.0": FIXTURES / "formats/2/0.3.0"}
FROZEN = [
    (release, key)
    for release in RELEASES
    for key in GAMES
    if key != OWN_GAME.key or release >= "0.3.0"
]
RENAMED = {
    "entry_id": "block_id",
    "lore": "definitions",
    "beats": "events",
    "public_beats": "public_events",
    "board": "map",
    "statuses": "conditions",
}
RESHAPED = {"spotlight", "deed", "maps"}
"""Since format 1. The players' screen and the prepared maps are checked for these."""
PETRIFY = default_definitions().status("Petrify").model_dump(mode="json")
"""An Ogre Dust campaign of format 1 gains it."""

with_all_its_files = pytest.mark.parametrize(
    ("release", "key"), [each for each in FROZEN if each[0] != "0.1.0"]
)


def holds(now, then, release):
    """Whether all that was stored is still there. Later fields may have joined it."""
    first_format = release < "0.3.0"
    if isinstance(then, dict):
        stored = then.keys() - RESHAPED if first_format else then
        kept = ((key if key in now else RENAMED[key], key) for key in stored)
        return all(holds(now[new], then[old], release) for new, old in kept)
    if isinstance(then, list):
        now = [each for each in now if each != PETRIFY or not first_format]
        return len(now) == len(then) and all(map(holds, now, then, repeat(release)))
    return now == then


def dumped(entries):
    return [each.model_dump(mode="json") for each in entries]


@pytest.fixture
def release():
    return "0.2.0"


@pytest.fixture
def played(release, tmp_path):
    """Campaigns that the release played, with what it made of them."""
    return shutil.copytree(RELEASES[release], tmp_path / "played")


@pytest.mark.parametrize(("release", "key"), FROZEN)
def test_a_frozen_campaign_opens_with_its_log_its_evenings_and_its_history(release, key, played):
    path = played / f"{key}.json"
    stored = json.loads(path.read_bytes())
    timeline = load(path).timeline
    assert holds(timeline.now.model_dump(mode="json"), stored["campaign"], release)
    assert holds(dumped(timeline.log), stored["evening"]["log"], release)
    assert len(timeline.past) == len(stored["evening"]["undo"]) > 0
    assert len(timeline.future) == len(stored["evening"]["redo"]) > 0
    closed = sorted((played / f"{key}.files" / "evenings").iterdir())
    assert closed
    for number, file in enumerate(closed, start=1):
        log = json.loads(file.read_bytes())["log"]
        assert holds(dumped(evenings.log_of(path, number)), log, release)


@with_all_its_files
def test_undo_and_redo_reach_what_they_reached_before_and_after_saving(release, key, played):
    path, ends = played / f"{key}.json", json.loads((played / f"{key}.ends").read_bytes())
    original = path.read_bytes()
    for _ in "migrated", "saved anew":
        with CampaignFile.open(path) as file:
            assert holds(ends_of(file.timeline), ends, release)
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


@with_all_its_files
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


@with_all_its_files
def test_a_frozen_pack_and_backup_open(release, key, played):
    original = load(played / f"{key}.json").timeline
    path = packing.unpack(played / f"{key}.zip")
    unpacked = load(path).timeline
    assert (unpacked.now, unpacked.log) == (original.now, original.log)
    assert evenings.log_of(path, 2) == evenings.log_of(played / f"{key}.json", 2)
    pictures = unpacked.now.sharing.backdrop, *(e.file for e in unpacked.now.gallery.pictures)
    assert all(picture_path(path, each).is_file() for each in pictures)
    backup = backups.backups_of(path)[0]
    backups.restore(path, backup)
    assert holds(
        load(path).timeline.now.model_dump(mode="json"),
        json.loads(backup.path.read_bytes())["campaign"],
        release,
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


def without_words(schema):
    if isinstance(schema, list):
        return list(map(without_words, schema))
    if not isinstance(schema, dict):
        return schema
    words = {key for key in ("title", "description") if isinstance(schema.get(key), str)}
    return {key: without_words(value) for key, value in schema.items() if key not in words}


def test_what_is_stored_changes_only_with_the_format():
    """Between raising `FORMAT` and freezing its fixtures, there is nothing to compare with."""
    frozen = list((FIXTURES / "formats" / str(FORMAT)).glob("*/schema"))
    if not frozen:
        pytest.skip("this format is not released yet")
    now, then = (json.loads(f.read_bytes()) for f in (ROOT / "docs/campaign.schema.json", *frozen))
    assert without_words(now) == without_words(then)
