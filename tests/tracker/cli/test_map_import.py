import json

import pytest

from tests.support.maps import crypt_png, crypt_vtt
from tracker.storage.loading import load
from tracker.storage.pictures import picture_path


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "maps").mkdir()
    (folder / "crypt.dd2vtt").write_text(crypt_vtt())
    (folder / "readme.txt").write_text("Drawn for our table.")
    (tmp_path / "cellar.png").write_bytes(crypt_png())
    return folder


def maps(path):
    return {each.name: each.size for each in load(path).timeline.now.maps}


@pytest.mark.parametrize("given", ["maps", "maps/crypt.dd2vtt"])
def test_a_map_file_is_imported_once_with_its_picture(run, path, folder, given):
    for _ in range(2):
        assert run("import", path, given).status == 0
    [kept] = load(path).timeline.now.maps
    assert (kept.name, kept.size) == ("crypt", (12, 8))
    assert picture_path(path, kept.picture.file).read_bytes() == crypt_png()


def test_a_picture_becomes_a_map_to_play_on(run, path, folder):
    assert run("import", path, "cellar.png", "--as", "map", "--squares", "27x18").status == 0
    assert run("do", path, "map cellar", "uncover c4 f6").status == 0
    for view in [], ["--players"]:
        table = json.loads(run("show", path, "--json", *view).out)
        assert table["map"] == {"columns": 27, "rows": 18}


def test_one_bad_file_keeps_the_others_out(run, path, folder):
    (folder / "torn.uvtt").write_text("{")
    result = run("import", path, folder)
    assert (result.status, "torn.uvtt" in result.err, maps(path)) == (1, True, {})


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--as", "map"], 1, "--squares 27x16"),
        (["--as", "map", "--squares", "many"], 2, "such as 27x16"),
        (["--as", "map", "--squares", "300x200"], 1, "not 300x200"),
        (["--squares", "27x18"], 2, "goes with --as map"),
    ],
)
def test_a_picture_needs_a_count_that_works(run, path, folder, flags, status, cause):
    result = run("import", path, "cellar.png", *flags)
    assert (result.status, cause in result.err, maps(path)) == (status, True, {})
