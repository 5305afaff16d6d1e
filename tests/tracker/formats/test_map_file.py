import json
from pathlib import Path

import pytest

from tests.support.maps import crypt, crypt_png, crypt_vtt
from tracker import limits
from tracker.errors import InputError
from tracker.formats.map_file import read_map, squares_typed
from tracker.model.area import Area

IMAGE = json.loads(crypt_vtt())["image"]


@pytest.fixture
def read(tmp_path):
    def read(content, name="Crypt.dd2vtt", squares=None):
        (path := tmp_path / name).write_bytes(content.encode() if type(content) is str else content)
        return read_map(path, squares)

    return read


@pytest.mark.parametrize(
    "content",
    [
        crypt_vtt(),
        crypt_vtt(origin=(2, -7.0), format=1.0),
        crypt_vtt().encode("utf-8-sig"),
        crypt_vtt().encode("utf-16"),
        crypt_vtt(image=f"data:image/png;base64,{IMAGE}"),
        crypt_vtt(image=f"{IMAGE[:76]}\r\n{IMAGE[76:].rstrip('=')}"),
    ],
    ids=["plain", "origin", "bom", "utf-16", "address", "wrapped"],
)
def test_a_file_brings_its_picture_grid_and_walls(read, content):
    new = read(content)
    assert new.map == crypt(new.picture.picture.file)
    assert new.picture.content == crypt_png()


@pytest.mark.parametrize("name", ["Crypt.df2vtt", "Crypt.UVTT"])
def test_the_other_endings_are_read(read, name):
    assert read(crypt_vtt(), name).map.walls == crypt().walls


@pytest.mark.parametrize("nothing", [[], None])
def test_a_map_may_have_no_walls(read, nothing):
    assert read(crypt_vtt(line_of_sight=nothing, portals=nothing)).map.room_at((2, 2)) is None


def test_a_cropped_export_keeps_only_the_walls_on_its_picture(read):
    level = [[{"x": x, "y": y} for x, y in [(3, -500), (3, 500), (400, 500), (400, 2), (6, 2)]]]
    walls = read(crypt_vtt(line_of_sight=level)).map.walls
    assert walls.solid == (((3, -0.5), (3, 8.5)), ((12.5, 2), (6, 2)))


def test_a_part_of_a_square_at_the_edge_gets_a_column(read):
    resolution = {"map_size": {"x": 7.5, "y": 5}, "pixels_per_grid": 64}
    battle_map = read(crypt_vtt(resolution=resolution)).map
    assert (battle_map.size, battle_map.picture.width) == ((8, 5), 7.5)


@pytest.mark.parametrize(("pixels", "size"), [(40, (12, 8)), (0, (12, 12)), (1e-320, (12, 12))])
def test_a_picture_of_another_shape_than_its_grid_is_remarked_on(read, pixels, size):
    new = read(crypt_vtt(resolution={"map_size": {"x": 12, "y": 12}, "pixels_per_grid": pixels}))
    assert new.map.size == size
    [problem] = new.problems
    result = "the map is 12x8" if size == (12, 8) else "it is stretched"
    assert f"does not fit 12x12 squares, so {result}." in problem


def zigzag(segments):
    return [[{"x": n % 2 / 10, "y": n / 10_000} for n in range(segments + 1)]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        ("Dear diary", "not a Universal VTT map"),
        ("[1, 2]", "not a Universal VTT map"),
        ('{"lights": ' + "[" * 100_000, "nested too deeply"),
        (crypt_vtt()[:-40], "cut short"),
        ('{"image": ""}', 'field "resolution"'),
        (crypt_vtt(line_of_sight=[[{"x": "left", "y": 1}]]), r"line_of_sight\[0\]\[0\].x"),
        (crypt_vtt(image=""), "holds no picture"),
        (crypt_vtt(image="maps/crypt.png"), r"a path \(maps/crypt.png\)"),
        (crypt_vtt(image="bm90IGEgcGljdHVyZQ=="), "is not a PNG"),
        (crypt_vtt(resolution={"map_size": {"x": 0, "y": 8}}), "not 0x8"),
        (crypt_vtt(resolution={"map_size": {"x": 150, "y": 100}}), "100x100 squares, not 150x100"),
        (crypt_vtt(line_of_sight=zigzag(50_000)), "50,000 wall segments, and this has 50,001"),
    ],
    ids=lambda each: each[:20],
)
def test_what_is_not_a_map_is_refused_by_name(read, content, cause):
    with pytest.raises(InputError, match=rf"Crypt\.dd2vtt.*{cause}"):
        read(content)


def test_as_many_walls_as_are_allowed_are_read(read):
    assert len(read(crypt_vtt(line_of_sight=zigzag(49_999))).map.walls.solid[0]) == 50_000


def test_a_file_that_is_too_large_is_not_read(read, monkeypatch):
    monkeypatch.setattr(limits, "MAP_BYTES", 100)
    monkeypatch.setattr(Path, "read_bytes", None)
    with pytest.raises(InputError, match="a map file has at most"):
        read(crypt_vtt())


@pytest.mark.parametrize(
    ("name", "squares", "size"),
    [
        ("a.png", (6, 4), (6, 4)),
        ("a.png", (24, None), (24, 16)),
        ("crypt_27x18.png", None, (27, 18)),
        ("crypt 480x320 [8 x 12].png", None, (12, 8)),
    ],
)
def test_a_picture_is_lined_up_by_its_count_of_squares(read, name, squares, size):
    new = read(crypt_png(), name, squares)
    assert (new.map.size, new.map.fog, new.problems) == (size, new.map.whole, ())


def test_a_count_that_stretches_the_picture_is_remarked_on(read):
    [problem] = read(crypt_png(), "a.png", (8, 12)).problems
    assert "60 by 27 pixels" in problem


def test_a_count_that_a_file_overrules_is_remarked_on(read):
    assert read(crypt_vtt(), squares=(12, None)).problems == ()
    assert "keeps its own grid, of 12x8" in read(crypt_vtt(), squares=(5, 5)).problems[0]


def test_a_size_in_the_name_that_does_not_fit_is_not_guessed_at(read):
    with pytest.raises(InputError, match="say how many squares"):
        read(crypt_png(), "crypt 5x5.png")


def test_squares_are_typed_in_several_ways():
    assert {squares_typed(each) for each in ["27x16", "27 X 16", "27×16", "27 16"]} == {(27, 16)}
    assert {squares_typed(each) for each in ["", "0x4", "4x0", "x4", "2.5x4"]} == {None}


def test_the_published_maps_open_rightly(shared):
    cottage = read_map(shared / "samples/maps/sampleMap.dd2vtt").map
    assert cottage.size == (10, 10)
    assert ((5, 1.5), (5, 2.5)) in map(tuple, map(sorted, cottage.walls.doors))
    assert cottage.room_at((2.5, 3.5)) == Area.between((1, 1), (4, 8)).grown()
    caves = read_map(shared / "samples/maps/test.dd2vtt").map
    assert caves.size == (20, 20)
    assert caves.room_at((5.5, 17.5)) == Area.between((5, 17), (6, 18)).grown()
    assert (0, 0) not in caves.room_at((15.5, 9.5))
