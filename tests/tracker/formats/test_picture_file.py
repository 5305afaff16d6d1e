import struct
import zlib

import pytest

from tests.support.pictures import BLUE, RED, encoded, on_its_side, written
from tracker.errors import InputError
from tracker.formats import picture_paths
from tracker.formats.picture_file import picture_from, read_picture
from tracker.formats.picture_paths import pictures_among, read_pictures

KINDS = "png", "jpeg", "webp", "gif", "bmp"


def claiming(width, height):
    """A PNG whose header gives that size."""
    content = encoded(RED)
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_is_known_by_its_content_and_named_after_its_file(tmp_path, kind):
    picture = read_picture(written(tmp_path / "Пещера v1.2.JPG", kind=kind)).picture
    assert (picture.name, picture.width, picture.height) == ("Пещера v1.2", 60, 20)
    assert picture.file.endswith(f".{kind}")


def test_a_phone_photograph_is_measured_upright():
    picture = picture_from(on_its_side(), "me", "me.jpg").picture
    assert (picture.width, picture.height) == (20, 60)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("share", [0.02, 0.3, 0.8])
def test_one_that_is_cut_short_is_refused_by_name(kind, share):
    content = encoded(RED, BLUE, RED, size=(300, 200), kind=kind)
    with pytest.raises(InputError, match=r"^cave\.png is (damaged|not a PNG)"):
        picture_from(content[: int(len(content) * share)], "cave", "cave.png")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"<html>Not found</html>", "is not a PNG, JPEG, WebP, GIF or BMP picture"),
        (claiming(10_001, 10_000), "at most 100 megapixels, and this has 10,001 × 10,000"),
        (claiming(2**31 - 1, 2**31 - 1), "at most 100 megapixels"),
        (claiming(0, 5), "is damaged"),
        (b"GIF89a\xff\xff\xff\xff\0\0\0,\0\0\0\0\xff\xff\xff\xff\0\x02\0;", "100 megapixels"),
        (b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xff\xff\xff\xff\0\x02\0;", "100 megapixels"),
    ],
    ids=["empty", "web page", "too large", "vast", "no width", "vast GIF", "vast frame"],
)
def test_a_refusal_gives_the_cause(content, cause):
    with pytest.raises(InputError, match=rf"^cave\.png.*{cause}"):
        picture_from(content, "cave", "cave.png")


def test_a_file_past_the_limit_and_a_missing_one_are_refused(tmp_path):
    with (path := tmp_path / "huge.png").open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(InputError, match=r"huge\.png: a picture has at most 50 MB"):
        read_picture(path)
    with pytest.raises(InputError, match=r"There is no picture at .*gone\.png"):
        read_picture(tmp_path / "gone.png")


def test_a_folder_gives_its_pictures_in_order_and_a_bad_one_stops_no_other(tmp_path):
    for name in "room 10.png", "room 2.png", "faces/ede.png", ".trash/old.png":
        written(tmp_path / name)
    (tmp_path / "phone.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    (tmp_path / "notes.md").write_text("Words")
    pictures, [problem] = read_pictures(pictures_among([tmp_path]), lambda new: new.picture)
    assert [each.name for each in pictures] == ["room 2", "room 10", "ede"]
    assert "phone.HEIC is not a PNG" in problem


def test_too_many_at_once_are_refused_before_any_is_read(tmp_path):
    files = [tmp_path / f"{n}.png" for n in range(picture_paths.MOST_AT_ONCE + 1)]
    pictures, [problem] = read_pictures(files, pytest.fail)
    assert (pictures, problem[:31]) == ((), "At most 1,000 pictures come in ")
