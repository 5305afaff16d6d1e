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


@pytest.mark.parametrize("flags", [[], ["--as", "map"]])
def test_a_bad_map_is_refused_alone_and_is_a_warning_among_good_ones(run, path, folder, flags):
    (folder / "torn.uvtt").write_text("{")
    alone = run("import", path, folder / "torn.uvtt", *flags)
    assert (alone.status, "torn.uvtt" in alone.err, maps(path)) == (1, True, {})
    among = run("import", path, folder, *flags)
    assert (among.status, "torn.uvtt" in among.err, list(maps(path))) == (0, True, ["crypt"])


def test_a_bad_map_does_not_keep_its_folders_stat_blocks_out(run, path, folder):
    (folder / "crypt.dd2vtt").write_text("{")
    (folder / "eel.md").write_text("## Eel (Minor)\nDifficulty: 12\nStress Threshold: 3")
    result = run("import", path, folder)
    assert (result.status, "crypt.dd2vtt" in result.err) == (0, True)
    assert [each.name for each in load(path).timeline.now.library] == ["Eel"]


def test_a_map_that_came_in_is_not_reported_as_a_refusal(run, path, folder):
    result = run("import", path, folder / "crypt.dd2vtt", "gone.md")
    assert (result.status, "gone.md" in result.err, list(maps(path))) == (0, True, ["crypt"])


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
