import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tracker.formats.read_problems import Unreadable
from tracker.formats.spreadsheet.matching import ColumnMatch
from tracker.formats.spreadsheet.reading import SheetReader
from tracker.games import load_game

HEADER = "Name,Tier,Difficulty,Stress Threshold,Keywords\n"
HAG = 'Weir Hag,standard,15,5,"Wet Fingers (+2), Old Grudge (+1)"\n'


def reader(game="apocrypha", match=None):
    return SheetReader(load_game(game).spreadsheet(), match)


def read(text, game="apocrypha", match=None):
    found = reader(game, match).read_text(text, "foes.csv")
    return found.creatures, [str(each) for each in found.problems]


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_clean_row():
    (hag,), problems = read(HEADER + HAG)
    assert (hag.name, hag.tier, hag.difficulty, hag.threshold) == ("Weir Hag", "standard", 15, 5)
    assert [(e.name, e.modifier) for e in hag.keywords] == [("Wet Fingers", 2), ("Old Grudge", 1)]
    assert (hag.notes, problems) == ("", [])


@pytest.mark.parametrize(
    "text",
    [
        "My monsters, all of them\n\n,,,,\n" + HEADER + "\n" + HAG + HEADER,
        "sep=;\nName;Tier;DC;Threshold;Keywords;\n"
        "Weir Hag;Standard;15,0;5.0;Wet Fingers +2, Old Grudge +1;\n",
        'keywords\tMONSTER\tstress_threshold\tDifficulty (DC)\tTier\tNotes\r"Wet Fingers +2\n'
        'Old Grudge +1"\t Weir\xa0Hag \t+5\t１５\tSTANDARD\tNULL\r',
        HEADER + HAG.replace("\n", ",\n"),
        HEADER + HAG.replace("Weir Hag", "\x1b[32mWeir Hag\x1b[0m"),
    ],
)
def test_sheets_as_people_save_them_read_the_same(text):
    assert read(text) == read(HEADER + HAG)


def test_unknown_columns_and_asides_are_kept_as_notes():
    (eel,), problems = read(
        "Creature,Lair,Hit Points,Armor Class,Dam,Speed,XP,Notes\n"
        'Eel,<p>Deep &amp; cold</p>,135 (18d10 + 36),-2,7,1/4,"5,900",Shy\n',
        "crossfire",
    )
    assert (eel.maxhp, eel.ac, eel.attacks[0].dam, eel.speed, eel.exp) == (135, -2, 7, 0.25, 5900)
    assert (eel.notes, problems) == ("Shy\nLair: Deep & cold\nHit Points: 135 (18d10 + 36)", [])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Eel,minor,12,2,Slick +1,Long +1", "it has 6 cells, and the header has 5"),
        ("Eel, the,minor,12,2,", "it has 6 cells"),
        ("Eel,minor,12,NULL,", "it has no Threshold"),
        ("Eel,minor,12,2.5,", "is not a whole number"),
        ("Eel,minor,12,2d6,", "is not a number"),
        ("Eel,minor,12,2 or 3,", "is not a number"),
        ("Eel,minor,1.000,2,", "could be 1 or 1000"),
        ("Eel,minor,12,0,", "is below the least, 1"),
        ("Eel,huge,12,2,", "is not minor, standard or major"),
        ("Eel,minor,12,2,Slick +1; slick +2", "is used twice"),
        (",minor,12,2,", "it has no Name"),
        ("Total,,27,7,", "sums up"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_come_in(row, cause):
    creatures, (problem,) = read(f"{HEADER}{HAG}{row}\n")
    assert [each.name for each in creatures] == ["Weir Hag"]
    assert problem.startswith("foes.csv, row 3: ")
    assert cause in problem


def test_a_guess_is_announced_and_an_unreadable_cell_is_kept():
    (eel,), problems = read(HEADER + "Eel,,,9,Slick\n")
    assert (eel.tier, eel.difficulty, eel.notes) == ("major", 18, "Keywords: Slick")
    assert len(problems) == 3


def test_the_gm_can_match_columns():
    text, match = "Wer,Zäh,Difficulty\nAal,3,11\n", ColumnMatch()
    assert "no column is headed Name or Threshold" in read(text, match=match)[1][0]
    assert match.found == {"Wer": None, "Zäh": None, "Difficulty": "difficulty"}
    chosen = ColumnMatch({"Wer": "name", "Zäh": "threshold", "Difficulty": None})
    (eel,), _ = read(text, match=chosen)
    assert (eel.name, eel.threshold, eel.notes) == ("Aal", 3, "Difficulty: 11")


def test_a_list_of_other_things_is_not_taken_for_creatures():
    assert read("Name,Price\nRope,2\n", "sentius")[0] == ()


def test_every_sheet_of_a_workbook_is_read_and_a_bare_formula_is_not_empty():
    header = ["Name", "Tier", "Difficulty", "Threshold"]
    data = workbook(
        River=[["Foes"], [], header, ["Eel", "minor", 12.0, 2], ["Pike", "minor", "=C4+1", 2]],
        Hills=[header, ["Ram", "minor", 11, 3]],
    )
    found = reader().read_workbook(data, "foes.xlsx")
    assert [each.name for each in found.creatures] == ["Eel", "Ram"]
    assert [str(each) for each in found.problems] == [
        'foes.xlsx, sheet River, row 5: Pike is skipped: its Difficulty, "=C4+1", is a formula '
        "with no saved result. Open the sheet and save it again."
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "a,b\n" * 20_001, "at most 20,000 rows"),
        (HEADER + "a," * 201, "at most 200 columns"),
        (HEADER + 'Eel,minor,12,2,"Slick\n' + HAG, "a quote is not closed"),
    ],
    ids=["rows", "columns", "quote"],
)
def test_a_sheet_that_cannot_be_read_is_refused(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        (b" " * 1_000_000, 201, "200 MB unpacked"),
        (b"<row><c><v>1</v></c><c><v>2</v></c></row>", 20_002, "20,000 rows"),
        (b"<row", 1, "damaged"),
    ],
    ids=["size", "rows", "damage"],
)
def test_a_workbook_that_cannot_be_read_is_refused(piece, times, cause):
    data = io.BytesIO()
    with (
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/worksheets/sheet1.xml", "w") as part,
    ):
        for _ in range(times):
            part.write(piece)
    with pytest.raises(Unreadable, match=cause):
        reader().read_workbook(data.getvalue(), "foes.xlsx")


@given(st.integers(0, len(HEADER + HAG)), st.integers(0, 4), st.text(",;\"\n\t[]{}()+-/.0e9é\0'"))
def test_a_mutated_sheet_gives_a_creature_or_a_cause(place, cut, added):
    text = HEADER + HAG
    with suppress(Unreadable):
        assert any(read(text[:place] + added + text[place + cut :]))


def test_each_table_of_a_sheet_is_read_by_its_own_header():
    creatures, problems = read(
        "Minions\nName,Tier,Difficulty,Threshold\nEel,minor,12,3\nNULL,-,#N/A,Null\n\n"
        "Bosses\nFoe,Threshold,Difficulty,Tier,Notes\nHag,9,18,major,\n"
    )
    assert [(e.name, e.difficulty, e.threshold) for e in creatures] == [
        ("Eel", 12, 3),
        ("Hag", 18, 9),
    ]
    assert problems == []


@pytest.mark.parametrize(
    ("cell", "name"),
    [('"Big" Jim', '"Big" Jim'), ('"Jim" ', "Jim"), ('"""Big"" Jim"', '"Big" Jim')],
)
@pytest.mark.parametrize("separator", ",\t")
def test_a_cell_may_begin_with_a_quotation(cell, name, separator):
    (jim,), _ = read(f"Name,Threshold\n{cell},3\n".replace(",", separator))
    assert jim.name == name


@pytest.mark.parametrize(
    ("cell", "meat"), [("30M", [30]), ("30 [4d8]", [30]), ("30/30", []), ("3W6", []), ("3 W6", [])]
)
def test_a_figure_may_have_a_unit_and_is_never_a_quotient(cell, meat):
    creatures, _ = read(f"Name,Meat\nOgre,{cell}\n", "ogre-dust")
    assert [each.meat for each in creatures] == meat


def test_a_percentage_reads_as_it_is_shown():
    book = Workbook()
    book.active.append(["Name", "Threshold", "In lair"])
    book.active.append(["Eel", 3, 0.35])
    book.active["C2"].number_format = "0%"
    book.save(saved := io.BytesIO())
    assert reader().read_workbook(saved.getvalue(), "").creatures[0].notes == "In lair: 35%"


def test_a_row_whose_words_could_be_headers_is_still_a_row():
    creatures, _ = read("Name,Kind,Size,Meat\nOgre,Monster,M,30M\n", "ogre-dust")
    assert [(each.name, each.meat) for each in creatures] == [("Ogre", 30)]
