import json
import os
import shutil

import pytest

from tracker.commands.campaign import RenameCampaign
from tracker.storage import catalog, crash_log, listing
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import AlreadyExists, CampaignBusy, StorageError
from tracker.storage.loading import load


@pytest.fixture
def store(game, campaign):
    return lambda name: catalog.create(game, campaign.but(name=name))


@pytest.fixture
def picture(path):
    picture = path.with_suffix(".files") / "pictures" / "map.png"
    picture.parent.mkdir(parents=True)
    picture.write_bytes(b"a map")
    return picture


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("The Sålt Road", "the-salt-road"),
        ("../x", "x"),
        ("C:\\x|y", "c-x-y"),
        ("CON", "con-campaign"),
        ("龍", "campaign"),
        ("x" * 200, "x" * 40),
    ],
)
def test_a_name_never_chooses_where_a_file_goes(store, dreadsheet_home, name, stem):
    path = store(name)
    assert path == dreadsheet_home / "campaigns" / f"{stem}.json"
    assert catalog.locate(name) == catalog.locate(stem) == path


def test_nothing_is_overwritten(game, campaign, path, store):
    with pytest.raises(AlreadyExists):
        catalog.create(game, campaign, path)
    first = store("Salt")
    first.with_name("salt-2.files").mkdir()
    assert store("Salt").stem == "salt-3"
    with pytest.raises(StorageError, match="Say which: salt or salt-3"):
        catalog.locate("Salt")
    assert catalog.locate("salt") == first


def test_a_renamed_campaign_answers_to_its_new_name_and_its_file(store):
    path = store("Salt")
    with CampaignFile.open(path) as file:
        file.timeline.run(RenameCampaign("Iron Coast"))
        file.save()
    assert catalog.locate("iron coast") == catalog.locate("salt") == path
    with pytest.raises(StorageError, match='Try "Iron Coast"'):
        catalog.locate("Tin")


def test_listings_come_newest_first_and_include_the_damaged_and_the_edited(store):
    plain, damaged, edited = map(store, ["Plain", "Damaged", "Edited"])
    damaged.write_bytes(b"\xff\x00\x01")
    tree = json.loads(edited.read_bytes())
    tree["campaign"]["library"][0]["notes"] = "x" * 20_000
    edited.write_text(json.dumps(tree, sort_keys=True), encoding="utf-16")
    for age, path in enumerate([damaged, plain, edited]):
        os.utime(path, (1e9 - age, 1e9 - age))
    assert [(each.name, each.game_title) for each in catalog.listings()] == [
        ("damaged", ""),
        ("Plain", "Apocrypha"),
        ("Edited", "Apocrypha"),
    ]


def test_a_listing_reads_only_the_top_of_a_file(game, campaign, monkeypatch):
    catalog.create(game, campaign.but(party=[campaign.party[0].but(notes="龍" * 50_000)]))
    monkeypatch.setattr(listing, "_whole", lambda _: pytest.fail("all of it was read"))
    assert catalog.listings()[0].name == "Salt Road"


def test_looking_creates_nothing(dreadsheet_home):
    assert (catalog.listings(), catalog.discarded(), catalog.last_opened()) == ([], [], None)
    assert list(dreadsheet_home.iterdir()) == []


def test_a_duplicate_has_the_history_and_the_folder(path, picture, session):
    session(path, "fear 3")
    copy = catalog.duplicate(path)
    timeline = load(copy).timeline
    assert (timeline.now.name, timeline.past[0].before.fear) == ("Salt Road (copy)", 0)
    assert (copy.with_suffix(".files") / "pictures" / "map.png").read_bytes() == b"a map"


def test_the_longest_name_can_be_duplicated(store):
    assert load(catalog.duplicate(store("x" * 200))).timeline.now.name.endswith("x (copy)")


def test_a_discarded_campaign_returns_to_its_place_with_its_folder(path, picture, tmp_path):
    kept = catalog.discard(path)
    assert list(tmp_path.iterdir()) == []
    assert [(each.path, each.name) for each in catalog.discarded()] == [(kept, "Salt Road")]
    assert catalog.recover(kept) == path
    assert (picture.read_bytes(), catalog.discarded()) == (b"a map", [])


def test_recovering_does_not_displace_a_successor(store):
    kept = catalog.discard(store("Salt"))
    successor = store("salt!")
    assert load(catalog.recover(kept)).timeline.now.name == "Salt"
    assert load(successor).timeline.now.name == "salt!"


def test_an_open_campaign_cannot_be_discarded(file):
    with pytest.raises(CampaignBusy):
        catalog.discard(file.path)


def test_a_file_stays_if_its_folder_cannot_be_discarded(path, picture, monkeypatch):
    move = shutil.move

    def files_only(source, target):
        if source.is_dir():
            raise PermissionError(13, "A picture is in use")
        move(source, target)

    monkeypatch.setattr(shutil, "move", files_only)
    with pytest.raises(StorageError, match="in use"):
        catalog.discard(path)
    assert (path.exists(), picture.exists(), catalog.discarded()) == (True, True, [])


def test_the_last_campaign_is_remembered_while_it_exists(path):
    catalog.remember(path)
    assert catalog.last_opened() == path
    catalog.discard(path)
    assert catalog.last_opened() is None


def test_the_crash_log_is_bounded_and_never_raises(monkeypatch, disk):
    monkeypatch.setattr(crash_log, "_MOST_BYTES", 10)
    crash_log.record(ValueError("first"))
    log = crash_log.record(ValueError("second"))
    assert "first" in log.with_suffix(".old.log").read_text()
    assert "first" not in log.read_text()
    disk.make_read_only()
    assert crash_log.record(ValueError("third")) == log
