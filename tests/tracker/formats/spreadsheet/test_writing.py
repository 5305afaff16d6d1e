import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from tracker.errors import InputError
from tracker.formats.spreadsheet.cell_text import guarded, text_in
from tracker.formats.spreadsheet.reading import SheetReader
from tracker.formats.spreadsheet.writing import spreadsheet_of
from tracker.games import GAMES, load_game

AWKWARD = [
    "=1+1",
    "+1",
    "-",
    "@home",
    "NULL",
    "'=x",
    "'Tis",
    "Total",
    '"A", b; c',
    "<b>x</b>",
    "10",
]


def library_of(game):
    return [each.but(id=0) for each in game.sample().library]


def read_back(game, library, suffix):
    data = spreadsheet_of(game.spreadsheet(), library, suffix)
    reader = SheetReader(game.spreadsheet())
    if suffix == ".xlsx":
        return reader.read_workbook(data, "library")
    return reader.read_text(data.decode("utf-8-sig"), "library")


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
@pytest.mark.parametrize("key", GAMES)
def test_a_library_comes_back_equal(key, suffix):
    game = load_game(key)
    library = library_of(game)
    library += [library[0].but(name=e, notes=f" {e}\n“é”", tags=(e, "b")) for e in AWKWARD]
    library.append(library[0].with_condition("Cursed", 2))
    found = read_back(game, library, suffix)
    assert (list(found.creatures), found.problems) == (library, ())


@pytest.mark.parametrize("key", GAMES)
def test_a_starter_library_is_written_in_words(key):
    game = load_game(key)
    assert b"[{" not in spreadsheet_of(game.spreadsheet(), library_of(game), ".csv")


@pytest.mark.parametrize("key", GAMES)
def test_a_portrait_has_no_column(key):
    layout, plain = load_game(key).spreadsheet(), library_of(load_game(key))
    portrayed = [each.but(portrait={"file": "0123456789abcdef.png"}) for each in plain]
    assert spreadsheet_of(layout, portrayed, ".csv") == spreadsheet_of(layout, plain, ".csv")


def test_no_text_becomes_a_formula():
    game = load_game("apocrypha")
    library = [library_of(game)[0].but(name=name) for name in ("=1+1", "+1", "-1", "@a")]
    text = spreadsheet_of(game.spreadsheet(), library, ".csv").decode()
    assert [row[0] for row in csv.reader(io.StringIO(text))][1:] == ["'=1+1", "'+1", "'-1", "'@a"]
    sheet = load_workbook(io.BytesIO(spreadsheet_of(game.spreadsheet(), library, ".xlsx"))).active
    assert [(e.value, e.data_type) for e in sheet["A"][1:]] == [(e.name, "s") for e in library]


def test_a_workbook_refuses_what_it_would_cut_short():
    game = load_game("apocrypha")
    with pytest.raises(InputError, match="Export as CSV"):
        spreadsheet_of(game.spreadsheet(), [library_of(game)[0].but(notes="a" * 40_000)], ".xlsx")


@given(st.text("'=- \nNA<b>\xa0", max_size=6) | st.text(), st.booleans())
def test_any_text_survives_its_cell(text, from_formulas):
    assert text_in(guarded(text, from_formulas=from_formulas)) == text
