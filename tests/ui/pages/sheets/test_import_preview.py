from tests.support.gm import drop
from tests.support.paths import FIXTURES
from tracker.api.reading import read_pasted

CRAB = "## Crab (Minor)\nDifficulty: 10\nStress Threshold: 2\n- Sideways (+1)\n"


def preview(gm, tmp_path, text):
    (tmp_path / "foes.md").write_text(text, encoding="utf-8")
    drop(gm, tmp_path / "foes.md")
    return gm.sheet.view.cards.cards


def test_creatures_come_first_each_with_its_own_warnings(gm, tmp_path):
    broken, guessed = CRAB.replace("10", "lots"), CRAB.replace("Crab", "Eel") + "- Long\n"
    eel, crab, skipped = preview(gm, tmp_path, broken + guessed + CRAB)
    assert (eel.title, [each.line for each in eel.warnings]) == ("Eel", [9])
    assert (crab.title, crab.warnings) == ("Crab", ())
    assert skipped.title == "foes.md, line 2"
    assert gm.sees("Warnings for Eel")


def test_finding_nothing_shows_an_example_that_would_be_read(gm, tmp_path):
    preview(gm, tmp_path, "Dear diary")
    assert gm.sheet.example.isVisible()
    example = gm.sheet.example.text().partition("read:")[2]
    found = read_pasted(gm.workspace.context.store.game, example)
    assert (len(found.creatures), found.problems) == (1, ())


def test_what_a_sheet_offers_can_be_left_out(gm):
    drop(gm, FIXTURES / "typed" / "encounter-sheet.md")
    gm.click("The fight: Trouble at the Weir")
    gm.click("Import")
    assert (gm.now.fear, gm.now.aside, gm.now.library[-1].name) == (3, (), "Mud Imp")
