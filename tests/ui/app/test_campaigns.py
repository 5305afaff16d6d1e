"""The first start, and the campaigns on the shelf."""

from PySide6.QtWidgets import QApplication, QFileDialog

from tests.support.gm import drop
from tracker.storage import catalog

BLOCKS = """\
## Marsh Light (Minor)
**Difficulty**: 11
**Stress Threshold**: 2

## Broken Thing (Major)
**Difficulty**: lots
**Stress Threshold**: 9
"""


def paste(gm, text):
    QApplication.clipboard().setText(text)
    gm.press("Ctrl+V")


def test_the_sample_opens_on_a_fight(launch):
    gm = launch()
    gm.click("Play the sample")
    assert gm.now.combatants


def test_an_empty_campaign_leads_to_a_fight(launch):
    gm = launch()
    gm.click("Start empty")
    assert "/rename" in gm.message
    gm.click("New character")
    gm.type("Pell")
    gm.press("Return")
    gm.click("Add adversaries")
    gm.click("Bring in the starter library")
    gm.type("wickh")
    gm.press("Return")
    gm.click("Wickhound")
    gm.press("R", "Return")
    assert gm.log[-1].subject == "Pell against Wickhound"


def test_the_first_start_can_import(launch, tmp_path, monkeypatch):
    (tmp_path / "blocks.md").write_text(BLOCKS)
    monkeypatch.setattr(
        QFileDialog, "getOpenFileNames", lambda *_: ([str(tmp_path / "blocks.md")], "")
    )
    gm = launch()
    gm.click("Import files")
    gm.click("Import")
    assert [each.name for each in gm.now.library] == ["Marsh Light"]


def test_the_first_start_can_import_a_whole_folder(launch, tmp_path, monkeypatch):
    (tmp_path / "notes" / "foes").mkdir(parents=True)
    (tmp_path / "notes" / "foes" / "blocks.md").write_text(BLOCKS)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "notes"))
    gm = launch()
    gm.click("Import a folder…")
    gm.click("Import")
    assert [each.name for each in gm.now.library] == ["Marsh Light"]


def test_a_drop_previews_names_the_bad_block_and_brings_in_the_rest(gm, tmp_path):
    (tmp_path / "blocks.md").write_text(BLOCKS)
    before = gm.now
    drop(gm, tmp_path / "blocks.md")
    found, problem = gm.sheet.view.cards.cards
    assert problem.title.startswith("blocks.md, line")
    assert "lots" in problem.detail
    assert (found.title, gm.now) == ("Marsh Light", before)
    gm.press("Return")
    assert gm.now.library[-1].name == "Marsh Light"
    gm.press("Ctrl+Z")
    assert gm.now == before


def test_a_clash_asks(gm):
    for difficulty, answer, kept in (
        (11, "Import", 11),
        (13, "Keep this campaign's version", 11),
        (13, "Take the file's", 13),
    ):
        paste(gm, BLOCKS.replace("11", str(difficulty)))
        gm.click(answer)
        assert [e.difficulty for e in gm.now.library if e.name == "Marsh Light"] == [kept]


def test_a_paste_with_nothing_in_it_says_why(gm):
    paste(gm, "Dear diary")
    assert "Nothing can be brought in" in gm.sheet.summary.text()


def test_rename_duplicate_delete_and_recover(gm):
    gm.menu("Rename")
    gm.type("Tallow & Tide")
    gm.press("Return")
    gm.menu("Other campaigns")
    gm.click("Duplicate")
    assert sorted(each.name for each in catalog.listings()) == [
        "Tallow & Tide",
        "Tallow & Tide (copy)",
    ]
    gm.click("Delete")
    assert len(catalog.listings()) == 1
    gm.click("Recover")
    gm.click("Tallow & Tide (copy)")
    assert gm.now.name == "Tallow & Tide (copy)"


def test_text_still_being_typed_is_saved_on_quitting(gm, launch):
    gm.fill("Objective", "Get out")
    gm.press("Ctrl+Q")
    assert launch(catalog.last_opened()).now.running.setting.objective == "Get out"


def test_the_page_comes_back_as_it_was_left(gm, launch):
    gm.click("Prepare")
    gm.press("Ctrl+Q")
    assert launch(catalog.last_opened()).workspace.pages.title == "Prepare"


def test_the_key_that_quits_works_on_the_first_screen_too(launch):
    gm = launch()
    gm.press("Ctrl+Q")
    assert not gm.window.isVisible()


def test_a_stray_json_file_dropped_in_a_fight_closes_nothing(gm, tmp_path):
    stray, workspace = tmp_path / "settings.json", gm.workspace
    stray.write_text("{}")
    drop(gm, stray)
    assert gm.workspace is workspace
    assert "settings.json" in gm.message
