import json

import pytest

from tracker.storage.campaign_file import CampaignFile
from tracker.storage.loading import load


@pytest.mark.parametrize("name", ["foes.csv", "foes.XLSX"])
def test_an_exported_library_is_imported_equal(run, tmp_path, name):
    first, second, sheet = tmp_path / "a.json", tmp_path / "b.json", tmp_path / name
    run("new", first, "--game", "ogre-dust", "--sample")
    run("new", second, "--game", "ogre-dust")
    assert run("export", first, sheet, "--as", "spreadsheet").status == 0
    assert run("import", second, sheet).err == ""
    before, after = (load(each).timeline.now.library for each in (first, second))
    assert [e.but(id=0, portrait=None) for e in before] == [e.but(id=0) for e in after]


def test_another_ending_is_refused_and_nothing_is_written(run, tmp_path):
    run("new", tmp_path / "a.json", "--game", "apocrypha")
    result = run("export", tmp_path / "a.json", tmp_path / "foes.ods", "--as", "spreadsheet")
    assert ".csv, .tsv or .xlsx" in result.err
    assert not (tmp_path / "foes.ods").exists()


def test_a_sheet_from_a_german_excel_is_read_in_its_folder(run, tmp_path):
    text = "Foes;;\r\n;;\r\nName;Difficulty;Threshold\r\nGrüne Wächterin;15,0;5\r\nEel;12;NULL\r\n"
    (tmp_path / "foes.csv").write_bytes(text.encode("cp1252"))
    (tmp_path / "shop.csv").write_text("Name,Price\nRope,2\n", encoding="utf-8")
    result = run("read", tmp_path, "--game", "apocrypha")
    assert [(e["name"], e["difficulty"]) for e in json.loads(result.out)] == [
        ("Grüne Wächterin", 15)
    ]
    assert "row 5: Eel is skipped: it has no Threshold." in result.err
    assert "shop" not in result.err


def test_a_folder_with_a_spreadsheets_name_is_written_with_a_warning(run, path, tmp_path):
    result = run("export", path, "foes.xlsx")
    assert (result.status, "add --as spreadsheet" in result.err) == (0, True)
    assert (tmp_path / "foes.xlsx").is_dir()


def test_the_library_is_exported_while_the_campaign_is_open(run, path, tmp_path):
    with CampaignFile.open(path):
        assert run("export", path, "foes.csv", "--as", "spreadsheet").status == 0
    assert (tmp_path / "foes.csv").read_text("utf-8-sig").startswith("Name,")
