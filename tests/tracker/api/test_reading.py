"""The front door, in front of a game whose files hold one name on each line that starts with @."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker import limits
from tracker.api.game import GameInfo
from tracker.api.reading import read_pasted, read_paths
from tracker.commands.import_result import ImportResult
from tracker.errors import InputError
from tracker.formats.decoding import decode
from tracker.formats.read_problems import Unreadable
from tracker.formats.spreadsheet.model_layout import ModelLayout
from tracker.model.creature import Creature, StatBlock


class Guest(Creature):
    def tracked(self):
        return ()

    def with_counter(self, key, value):
        return self


class GuestList:
    info = GameInfo("guests", "Guest List", "", load=None)
    suffixes = (".md",)

    def spreadsheet(self):
        return ModelLayout(StatBlock)

    def read(self, text, source):
        return ImportResult(
            tuple(Guest(name=line[1:]) for line in text.split("\n") if line[:1] == "@")
        )


GAME = GuestList()
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs pipes and free use of links")


@pytest.fixture
def write(tmp_path):
    def write(name, data):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    return write


def names(found):
    return [each.name for each in found.creatures]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "cp1252")]
    + [
        (mark, f"utf-{form}")
        for mark in ("", "\ufeff")
        for form in ("8", "16-le", "16-be", "32-le", "32-be")
    ],
)
def test_every_usual_encoding_reads_the_same(write, mark, encoding, line_end):
    text = f"{mark}@Zoë\xa0D’Arc{line_end}@“Señor” Müller — £5{line_end}"
    found = read_paths(GAME, [write("a.md", text.encode(encoding))])
    assert names(found) == ["Zoë D'Arc", '"Señor" Müller — £5']
    assert ["cp1252" in each.cause for each in found.problems] == [True] * (encoding == "cp1252")


def test_another_encoding_is_announced_as_a_guess(write):
    name = "Старый болотный колдун, который живёт за рекой и никого не пускает в свой дом"
    found = read_paths(GAME, [write("a.md", f"@{name}".encode("cp1251"))])
    assert names(found) == [name]
    assert "encoding is a guess" in found.problems[0].cause


@pytest.mark.parametrize(
    ("name", "encoding"), [("Řehoř Dvořák", "cp1250"), ("Ağaç Şövalyesi", "cp1254")]
)
def test_names_are_never_garbled_in_silence(write, name, encoding):
    found = read_paths(GAME, [write("a.md", f"Our guests\n@{name}\n".encode(encoding))])
    assert "save it as UTF-8" in found.problems[0].cause


@given(st.text(st.characters(exclude_categories=["C"]) | st.sampled_from("|-*●○\n")))
def test_sound_utf8_is_always_read_as_utf8(text):
    assert decode(text.encode()) == (text, "", "utf_8")


def test_one_bad_byte_does_not_spoil_the_rest_of_utf8(write):
    found = read_paths(GAME, [write("a.md", "@Zoë\n@龍\n@B".encode() + b"\xff")])
    assert names(found) == ["Zoë", "龍", "B\ufffd"]
    assert "not valid UTF-8" in found.problems[0].cause


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"\0\0\xfe\xff"]), st.binary())
def test_any_bytes_are_text_or_are_refused(start, rest):
    try:
        text = decode(start + rest).text
    except Unreadable as error:
        text = str(error)
    assert "\0" not in text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"Dear diary", "no Guest List stat block"),
        (b"%PDF-1.7\n@Bo", r"binary file \(a PDF"),
        (b"{\\rtf1\n@Bo", "rich text"),
        (b"@Bo\n" + bytes(range(256)), "binary"),
        (b"@Bo\n" + bytes(range(1, 256)), "binary"),
    ],
)
def test_a_useless_file_is_named_with_its_cause(write, data, cause):
    with pytest.raises(InputError, match=rf"useless\.md: .*{cause}"):
        read_paths(GAME, [write("useless.md", data)])


def test_one_bad_file_among_good_ones_is_only_a_problem(write, tmp_path):
    found = read_paths(GAME, [tmp_path / "gone.md", write("a.md", b"@Bo"), write("b.md", b"Hi")])
    assert names(found) == ["Bo"]
    assert [each.cause[:13] for each in found.problems] == ["it is missing", "no Guest List"]


def test_a_long_list_of_causes_is_cut_short(tmp_path):
    with pytest.raises(InputError, match=r"9\.md: it is missing.*\nAnd 5 more problems\.$"):
        read_paths(GAME, [tmp_path / f"{number}.md" for number in range(15)])


def test_the_size_limit_holds_for_files_and_pastes(write):
    path = write("huge.md", b"@Bo")
    os.truncate(path, limits.IMPORT_BYTES + 1)
    with pytest.raises(InputError, match=r"size limit .* 20 MB"):
        read_paths(GAME, [path])
    with pytest.raises(InputError, match=r"Pasted text: the size limit .* 20 MB"):
        read_pasted(GAME, "é" * (limits.IMPORT_BYTES // 2 + 1))


@posix_only
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe.md")
    with pytest.raises(InputError, match="not a regular file"):
        read_paths(GAME, [tmp_path / "pipe.md"])


def test_a_folder_is_walked_in_order_and_its_prose_draws_no_warning(write, tmp_path):
    files = {"z.md": b"@A", "b/x.MD": b"@C\n@A", "a/x.md": b"@B", "prose.md": b"Hi", "new.md": b""}
    for name, data in (files | {".trash/x.md": b"@Hidden", "x.png": b"@Other"}).items():
        write(name, data)
    found = read_paths(GAME, [tmp_path])
    assert (names(found), found.problems) == (["A", "B", "C"], ())


@posix_only
def test_a_link_back_up_is_followed_once(write, tmp_path):
    write("a/x.md", b"@Bo")
    write("a/bad.md", b"\0")
    (tmp_path / "a" / "up").symlink_to(tmp_path)
    found = read_paths(GAME, [tmp_path])
    assert (names(found), len(found.problems)) == (["Bo"], 1)


def test_a_folder_of_prose_is_refused_by_name(write):
    with pytest.raises(InputError, match="diary: no Guest List stat block"):
        read_paths(GAME, [write("diary/monday.md", b"Rain").parent])


def test_pasted_text_is_tidied_too():
    found = read_pasted(GAME, "\ufeff\x1b[1m@Bo\x1b[0m\u200b\u2028@\ud83d")
    assert names(found) == ["Bo", "\ufffd"]
