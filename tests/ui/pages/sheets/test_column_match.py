from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from tests.support.gm import drop, settle
from tracker.api.reading import read_paths


def said(gm):
    return "\n".join(each.text() for each in gm.sheet.findChildren(QLabel))


def test_the_match_is_shown_and_can_be_changed(gm, tmp_path):
    text = "Monster,Tier,DC,Stress,Grit\nEel,minor,12,0,3\n"
    (tmp_path / "foes.csv").write_text(text, encoding="utf-8")
    drop(gm, tmp_path / "foes.csv")
    assert "Monster (as Name), Tier, DC (as Difficulty) and Stress (as Threshold)" in said(gm)
    gm.click("Match columns…")
    gm.sheet.choices["Grit"].setFocus()
    gm.type("Th")
    gm.click("Read again")
    assert "Only one of Stress and Grit can be read as Threshold." in said(gm)
    gm.sheet.choices["Stress"].choose(None)
    gm.click("Read again")
    settle()
    gm.click("Import")
    eel = next(each for each in gm.now.library if each.name == "Eel")
    assert (eel.threshold, eel.notes) == (3, "Stress: 0")


def test_pasted_cells_under_unknown_headers_can_be_matched(gm):
    QApplication.clipboard().setText("Wer\tZäh\nAal\t3\n")
    gm.menu("Import", "Import from the clipboard")
    settle()
    gm.click("Match columns…")
    gm.sheet.choices["Wer"].choose("name")
    gm.sheet.choices["Zäh"].choose("threshold")
    gm.click("Read again")
    settle()
    gm.click("Import")
    assert "Aal" in [each.name for each in gm.now.library]


def test_the_library_is_exported(gm, tmp_path, monkeypatch):
    path = tmp_path / "foes.xlsx"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    gm.menu("Export", "Export the library as a spreadsheet (XLSX)…")
    found = read_paths(gm.workspace.context.store.game, [path])
    assert list(found.creatures) == [each.but(id=0) for each in gm.now.library]
