import json
import shutil

import pytest

from tests.support.paths import ROOT
from tests.support.pictures import BLUE, written
from tracker.storage import backups, catalog
from tracker.storage.loading import load
from tracker.storage.packing import pack, unpack
from tracker.storage.pictures import picture_path


def gallery(path):
    """Each picture's bytes, by name."""
    pictures = load(path).timeline.now.gallery.pictures
    return {each.name: picture_path(path, each.file).read_bytes() for each in pictures}


def test_pictures_are_imported_shown_and_undone_in_one_step(run, path, tmp_path):
    letter, _ = written(tmp_path / "letter.png"), written(tmp_path / "art" / "queen.jpg", BLUE)
    assert run("import", path, letter, "art")[::2] == (0, "")
    assert list(gallery(path)) == ["letter", "queen"]
    run("do", path, "show letter")
    assert json.loads(run("show", path, "--json").out)["showing"] == "letter"
    assert "letter" not in run("show", path, "--json", "--players").out
    run("do", path, "undo", "undo")
    assert gallery(path) == {}


def test_a_folder_brings_both_its_pictures_and_its_stat_blocks(run, path, tmp_path):
    written(tmp_path / "vault" / "letter.png")
    (tmp_path / "vault" / "README.md").write_text("Our handouts")
    assert run("import", path, "vault")[::2] == (0, "")
    shutil.copy(ROOT / "resources/apocrypha/party.md", tmp_path / "vault")
    assert run("import", path, "vault").status == 0
    assert (list(gallery(path)), len(load(path).timeline.now.party)) == (["letter"], 3)


def test_a_bad_picture_is_refused_alone_and_is_a_warning_among_good_ones(run, path, tmp_path):
    (tmp_path / "torn.png").write_bytes(written(tmp_path / "letter.png").read_bytes()[:60])
    before, alone = path.read_bytes(), run("import", path, "torn.png")
    assert (alone.status, path.read_bytes()) == (1, before)
    assert "torn.png is damaged or cut short" in alone.err
    among = run("import", path, "torn.png", "gone.md", "letter.png")
    assert (among.status, list(gallery(path))) == (0, ["letter"])
    assert "torn.png is damaged" in among.err
    assert "gone.md: it is missing" in among.err


def test_importing_again_mends_a_lost_file(run, path, tmp_path):
    letter = written(tmp_path / "letter.png")
    run("import", path, letter)
    picture_path(path, load(path).timeline.now.gallery.pictures[0].file).write_bytes(b"torn")
    assert "Already in the gallery" in run("import", path, letter).out
    assert gallery(path) == {"letter": letter.read_bytes()}


@pytest.fixture
def kept(run, path, tmp_path):
    run("import", path, letter := written(tmp_path / "letter.png"))
    return {"letter": letter.read_bytes()}


def test_packs_and_copies_keep_their_pictures(path, tmp_path, kept):
    pack(path, tmp_path / "salt.zip")
    assert gallery(unpack(tmp_path / "salt.zip")) == gallery(catalog.duplicate(path)) == kept


def test_a_restored_backup_has_a_picture_that_was_deleted_since(run, path, kept):
    backups.take(path, path.read_bytes())
    backup = backups.backups_of(path)[0]
    run("do", path, "undo", "note It is gone")
    assert gallery(path) == {}
    backups.restore(path, backup)
    assert gallery(path) == kept
