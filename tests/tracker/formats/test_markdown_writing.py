from html import unescape

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tracker.formats.markdown_writing import inline, item, prose, table

render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render

PIECES = [*"\\`*_~|[]()<>!&#;:-+=. \na1é", "amp", "<b>", "[a](b)", "---", "1.", "http://a", "    "]
awkward = st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(str.strip)


def shown(markdown):
    """The page with its tags, with a look-alike standing for any `<` that is only text."""
    return unescape(render(markdown).replace("&lt;", "‹")).replace("\n", "")


def as_text(text):
    return " ".join(text.split()).replace("<", "‹")


@pytest.mark.parametrize(
    "text",
    [
        "Widow's Walk, Half-Drowned (+2)",
        "Salt & Iron",
        "D&D",
        "+2",
        "-1 to hit",
        "Room #4!",
        "snake_case",
        "[sic] 3 < 4 > 2",
        "1.5 miles",
        r"C:\maps",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert prose(text) == text


@settings(max_examples=400)
@given(awkward)
@example("Trailing #")
@example("a\\|b")
def test_text_stays_text_in_a_heading_and_in_a_cell(text):
    assert shown(f"## {inline(text)}") == f"<h2>{as_text(text)}</h2>"
    assert f"<tr><td>{as_text(text)}</td><td>2</td></tr>" in shown(table("AB", [(text, 2)]))


@settings(max_examples=400)
@given(awkward)
@example("Title\n===\n- one\n2) two\n> three\n    four\n# five\n```")
@example("[name]: link")
@example("[a\\]]: b")
def test_text_stays_text_in_a_paragraph_and_in_a_list(text):
    lines = "<br />".join(as_text(line) for line in text.splitlines() if line.strip())
    assert shown(prose(text)) == f"<p>{lines}</p>"
    assert shown(item(prose(text), "10.")) == f'<ol start="10"><li>{lines}</li></ol>'


def test_a_table_with_no_rows_is_left_out():
    assert table(["Name"], []) == ""
