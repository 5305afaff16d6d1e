from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED, ZipFile

import pytest

from tests.support.pictures import BLUE, GREEN, RED, encoded
from tracker.commands.pictures import AddPictures, DeletePicture
from tracker.engine.timeline import UndoRedo
from tracker.formats.picture_file import picture_from
from tracker.storage import packing
from tracker.storage.errors import StorageError
from tracker.storage.loading import load
from tracker.storage.packing import pack, unpack
from tracker.storage.pictures import keep_picture, pictures_folder


@pytest.fixture
def zipped(path, tmp_path):
    def zipped(members, method=ZIP_DEFLATED):
        with ZipFile(tmp_path / "pack.zip", "w", method) as archive:
            for name, content in ({"a.json": path.read_bytes()} | members).items():
                archive.writestr(name, content)
        return tmp_path / "pack.zip"

    return zipped


@pytest.fixture
def refused(tmp_path, files_under):
    """Unpacks an archive that must be refused, and that must leave no trace."""

    def refused(archive, cause):
        before = files_under(tmp_path)
        with pytest.raises(StorageError, match=cause):
            unpack(archive)
        assert files_under(tmp_path) == before
        assert list(tmp_path.glob("home/campaigns/*")) == []

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DREADSHEET_HOME", str(tmp_path / "home"))
        yield refused


def test_a_whole_campaign_travels_even_while_it_is_open(file, play, tmp_path, files_under):
    play(file, "note a")
    file.close_evening()
    play(file, "fear 3")
    assert file.flush()
    (file.folder / "pictures").mkdir()
    (file.folder / "pictures" / "龍.png").write_bytes(b"a map")
    pack(file.path, tmp_path / "pack.zip")
    first, second = unpack(tmp_path / "pack.zip"), unpack(tmp_path / "pack.zip")
    assert first != second
    assert second.read_bytes() == file.path.read_bytes()
    folder = second.with_suffix(".files")
    arrived = {file.folder / p.relative_to(folder): b for p, b in files_under(folder).items()}
    assert arrived == files_under(file.folder)


def test_a_picture_travels_only_while_something_could_bring_it_back(file, tmp_path):
    def add(colour):
        kept = keep_picture(file.path, picture_from(encoded(colour), "Letter", ""))
        file.timeline.run(AddPictures((kept,)))
        return kept.file

    def packed():
        file.save()
        pack(file.path, tmp_path / "pack.zip")
        return {each.name for each in pictures_folder(unpack(tmp_path / "pack.zip")).iterdir()}

    add(RED)
    file.timeline.run(UndoRedo.UNDO)
    deleted = add(GREEN)
    file.timeline.run(DeletePicture(1))
    backed_up = keep_picture(file.path, picture_from(encoded(BLUE), "Map", "")).file
    (file.folder / "backups").mkdir(exist_ok=True)
    (file.folder / "backups" / "old.json").write_text(f'{{"backdrop": "{backed_up}"}}')
    assert packed() == {deleted, backed_up}
    assert len(list(pictures_folder(file.path).iterdir())) == 3


def test_a_zip_made_by_a_file_manager_unpacks(zipped, campaign):
    archive = zipped({"a.files/": b"", "__MACOSX/._a.json": b"x"})
    assert load(unpack(archive)).timeline.now == campaign


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../x", "not a safe name"),
        ("/x", "not a safe name"),
        ("a.files/../x", "not a safe name"),
        ("a.files/..\\x", "not a safe name"),
        ("a.files/C:x", "not a safe name"),
        ("a.files/nul.txt", "not a safe name"),
        ("b.files/x", "outside the campaign's folder"),
        ("b.json", "one campaign file"),
        ("a.json", "in a.json, the JSON is broken"),
    ],
)
def test_a_stray_or_damaged_member_is_refused(zipped, refused, name, cause):
    refused(zipped({name: b"x"}), cause)


def test_sizes_are_refused_before_anything_expands(zipped, refused, monkeypatch):
    refused(zipped({"a.files/pictures/x": bytes(50_000_001)}), "a picture has at most 50 MB")
    refused(zipped({}, ZIP_BZIP2), "compressed in an unusual way")
    monkeypatch.setattr(packing, "MOST_BYTES", 1_000_000)
    refused(zipped({"a.files/x": bytes(1_000_000)}), "a pack has at most 1 MB")
    monkeypatch.setattr(packing, "MOST_FILES", 2)
    refused(zipped({"a.files/x": b"", "a.files/y": b""}), "at most 2 files")


def test_a_fault_found_halfway_leaves_nothing_behind(zipped, refused):
    archive = zipped({"a.files/good": b"x", "a.files/bad": b"sound bytes"}, ZIP_STORED)
    archive.write_bytes(archive.read_bytes().replace(b"sound bytes", b"other bytes"))
    refused(archive, "not a sound zip")


def test_a_full_disk_leaves_nothing_behind(zipped, refused, disk):
    archive = zipped({"a.files/x": b"x"})
    disk.fill()
    refused(archive, "No space")


def test_what_is_no_zip_is_refused(path, refused):
    refused(path, "not a sound zip")
    refused(path.with_name("gone.zip"), "Could not unpack")


def test_packing_makes_nothing_that_would_not_unpack(path, tmp_path, monkeypatch):
    with pytest.raises(StorageError, match=r"ends in \.zip"):
        pack(path, path)
    monkeypatch.setattr(packing, "MOST_BYTES", 10)
    with pytest.raises(StorageError, match="a pack has at most"):
        pack(path, tmp_path / "pack.zip")
    assert not (tmp_path / "pack.zip").exists()
