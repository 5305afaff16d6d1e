import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.formats.markdown_inline import cells, labelled, unmarked
from tracker.formats.markdown_lines import lines_of, prose
from tracker.formats.markdown_writing import inline
from tracker.formats.read_problems import Unreadable


@pytest.mark.parametrize("text", ["a*b*c", "2 * 3 * 4", "snake_case_", "<i>&amp;</i>", r"C:\dir"])
def test_what_is_no_emphasis_stays(text):
    assert unmarked(text) == text


@given(st.text(alphabet="ab *_\\|#<&;[]()`", max_size=20))
def test_what_we_export_reads_back(text):
    plain = " ".join(text.split())
    assert unmarked(inline(text)) == plain
    assert cells(f"| {inline(text)} | x |") == [plain, "x"]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("**Act: One**: the *rest*", ("Act: One", "the rest")),
        ("Label: the rest", ("Label", "the rest")),
        ("**Wolves** close in", ("", "Wolves close in")),
        (r"Escaped\: no label", ("", "Escaped: no label")),
        ("It ends. Then: silence", ("", "It ends. Then: silence")),
    ],
)
def test_a_label_is_told_from_a_sentence(text, parts):
    assert labelled(text) == parts


def test_prose_loses_its_marks_and_keeps_its_shape():
    text = "# Title\n*Over two\nlines* <!-- a\nsecret -->\n\n\n* one\n  + two\n3. three <!-- open"
    assert prose(lines_of(text)) == "Title\nOver two\nlines\n\n- one\n  - two\n3. three <!-- open"


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: "> " * depth + "x",
        lambda depth: "- " * depth + "x",
        lambda depth: "".join(f"{'  ' * level}- x\n" for level in range(depth)),
    ],
    ids=["quotes", "bullets on one line", "indented lists"],
)
def test_nesting_is_limited(nested):
    assert list(lines_of(nested(50)))
    with pytest.raises(Unreadable, match="nesting is limited to 50"):
        list(lines_of(nested(51)))
