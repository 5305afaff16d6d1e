import pytest
from PySide6.QtWidgets import QFileDialog

from tests.support.adventure import ORCHARD, changes, contents, copied, retype
from tests.support.gm import drop
from tests.support.writing_back import compared, open_write_back
from tracker.commands.library import SaveStatBlock
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign


@pytest.fixture
def folder(tmp_path):
    return copied(ORCHARD, tmp_path / "orchard")


@pytest.fixture
def writer(launch, folder):
    """A GM who has imported the folder."""
    gm = launch(ApocryphaCampaign(name="Ours"))
    drop(gm, folder)
    gm.press("Return")
    return gm


def test_each_conflict_is_settled_by_itself_and_the_pulls_are_one_step(writer, folder, qtbot):
    gm = writer
    gm.line("fear 8", "hope zoe 1", "add wasps", "stress wasps +1", "light zoe liked free")
    retype(folder / "adventure.md", "fear: 5", "fear: 2")
    retype(folder / "party/zoe.md", "Hope: 4", "Hope: 6")
    retype(folder / "bestiary/orchard.md", "3 (Current: 1)", "3 (Current: 0)")
    retype(folder / "bestiary/orchard.md", "**: 19", "**: 20")
    before, played = contents(folder), gm.now
    open_write_back(gm, qtbot)
    gm.click("Keep the campaign's The adventure: Fear")
    gm.click("Pull in Zoë Fairweather: Hope")
    gm.click("Pull in The Grafted Reeve, Née Pippin: Difficulty")
    gm.click("Write Zoë Fairweather: Stress on Well-Liked at Fairs")  # which switches it off
    gm.click("Write back")
    assert changes(before, folder) == {
        "adventure.md": ["- fear: 2 # left from the mill", "+ fear: 8 # left from the mill"]
    }
    assert gm.message == "Wrote adventure.md. Pulled in 2 changes."
    assert (gm.now.party[0].hope, gm.now.library[2].difficulty) == (6, 20)
    assert gm.foe("Windfall Wasps").block.stress == 2
    gm.press("Ctrl+Z")
    assert gm.now == played


def test_wording_that_was_turned_down_is_not_asked_about_again(writer, folder, qtbot):
    writer.workspace.store.apply_or_raise(SaveStatBlock(writer.now.library[1].but(difficulty=16)))
    retype(folder / "bestiary/orchard.md", "**: 15", "**: 14")
    before = contents(folder)
    open_write_back(writer, qtbot)
    writer.click("Keep the campaign's Ditch Heron: Difficulty")
    writer.press("Return")
    assert "agree" in open_write_back(writer, qtbot).summary.text()
    assert (contents(folder), writer.now.library[1].difficulty) == (before, 16)


def test_the_sheet_follows_an_undo_made_behind_it(writer, qtbot):
    writer.line("fear 8")
    assert open_write_back(writer, qtbot).summary.text() == "1 change to write, in 1 file."
    writer.press("Ctrl+Z")
    assert "agree" in compared(writer, qtbot).summary.text()


def test_with_no_folder_it_asks_for_one_once(gm, qtbot, tmp_path, monkeypatch):
    answers = [str(tmp_path)]
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: answers.pop())
    open_write_back(gm, qtbot)
    gm.press("Return")
    assert {"adventure.md", "world.md"} < contents(tmp_path).keys()
    assert "agree" in open_write_back(gm, qtbot).summary.text()
