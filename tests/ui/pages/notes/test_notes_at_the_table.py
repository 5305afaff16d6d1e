import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from tests.support.tv import add_picture
from tracker import limits
from tracker.commands.counters import SetCounter
from tracker.commands.notes import WriteNotes
from tracker.model.story import ItemKey
from ui.pages.notes.pane import NotesPane
from ui.paint.card_view import CardView
from ui.paint.sketch import Sketch

NOTES = """Ask [[the tallow queen]] about [[Nobody]].

> The bell tolls.

- [ ] Her brother rings it

`add 2 eel` or `tick tide`, never `Quit` or `undo`."""


def middle(gm):
    return gm.workspace.page.encounter


@pytest.fixture
def talking(gm):
    gm.line("end", "scene The Office")
    gm.workspace.store.try_apply(WriteNotes(ItemKey.scene(gm.now.story.scene.id), NOTES))
    return gm


def test_a_passage_a_box_and_a_name_each_take_one_click(talking):
    gm, display = talking, talking.workspace.display.window
    gm.click("Show The bell tolls.")
    assert "The bell tolls." in [each.text for each in display.stage.layers[0].texts]
    gm.click("Take down The bell tolls.")
    assert display.stage.view.said == ""
    gm.click("Her brother rings it")
    assert "[x] Her brother" in gm.now.story.scene.notes
    assert "no person, adversary or picture" in gm.region("Nobody").tip
    gm.click("Open the tallow queen")
    assert gm.sheet.accessibleName() == "Edit The Tallow Queen"


def test_a_quick_line_is_previewed_and_is_never_a_menu_action(talking):
    gm = talking
    assert "Sluice Eel 2" in gm.region("add 2 eel").tip
    assert not gm.now.combatants
    assert not any(map(gm.sees, ["Quit", "undo"]))
    gm.click("tick tide")
    assert "Expected" in gm.message
    gm.click("add 2 eel")
    assert len(gm.now.combatants) == 2


def test_what_is_being_typed_stays_with_its_scene(talking):
    gm = talking
    gm.press("Ctrl+J")
    gm.type(" Run.")
    gm.press("Ctrl+N")
    assert gm.now.story.played[-1].notes == f"{NOTES} Run."
    assert gm.now.running.notes == ""


def test_notes_that_are_too_long_stay_in_the_editor(talking):
    gm, editor = talking, middle(talking).scene.notes.editor
    gm.click("Edit the notes")
    editor.insertPlainText("word\n" * (limits.TEXT_LENGTH // 5))
    gm.press("Esc")
    assert "at most" in gm.message
    assert editor.isVisible()
    assert gm.now.story.scene.notes == NOTES


def test_notes_are_written_in_a_fight_beside_the_cards(gm):
    gm.press("Ctrl+J")
    gm.click("Encounter notes")
    gm.click("Edit the notes")
    gm.type("- [ ] She flees")
    gm.click("Done")
    gm.click("She flees")
    assert gm.now.running.notes == "- [x] She flees"
    assert middle(gm).view.isVisible()
    gm.click("Notes")
    assert not gm.sees("She flees")


def test_a_gm_who_wants_only_a_fight_sees_no_story(launch):
    gm = launch()
    gm.click("Start empty")
    gm.click("Start an empty encounter")
    assert not middle(gm).order.isVisible()
    with pytest.raises(AssertionError, match="nothing is called"):
        gm.click("Notes")


def test_the_editor_does_not_overwrite_notes_that_changed_under_it(talking):
    gm = talking
    gm.press("Ctrl+J")
    gm.workspace.store.try_apply(WriteNotes(ItemKey.scene(gm.now.story.scene.id), "Imported."))
    gm.type(" Run.")
    gm.press("Esc")
    assert gm.now.story.scene.notes == "Imported. Run."


def test_closing_the_window_keeps_what_is_being_typed(talking, launch):
    gm, path = talking, talking.workspace.store.file.path
    gm.press("Ctrl+J")
    gm.type(" Run.")
    gm.window.close()
    assert launch(path).now.story.scene.notes == f"{NOTES} Run."


def test_a_passage_with_nothing_for_the_players_says_so(talking):
    gm = talking
    gm.workspace.store.try_apply(WriteNotes(ItemKey.scene(gm.now.story.scene.id), "> %%later%%"))
    gm.click("Show")
    assert "Nothing in this passage" in gm.message


def test_a_secret_callout_has_no_show_button(gm):
    gm.line("end")
    notes = "> Rain falls.\n> [!secret] She lied\n> about the ferry."
    gm.workspace.store.try_apply(WriteNotes(ItemKey.scene(gm.now.story.scene.id), notes))
    shows = [e.name for _, e in gm.regions() if e.name.startswith("Show ")]
    assert shows == ["Show Rain falls.", "Show Wat"]
    gm.click("Show Rain falls.")
    assert gm.now.story.said == "Rain falls."


@pytest.mark.parametrize("public", [True, False])
def test_the_gm_is_told_of_a_question_and_may_keep_it_private(
    gm, tmp_path, monkeypatch, qtbot, public
):
    prep = tmp_path / "prep.md"
    prep.write_text("## The Weir\nIs she the killer?\n\nMud.")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(prep), ""))
    gm.menu("Import", "Import notes as scenes")
    qtbot.waitUntil(lambda: gm.sheet is not None)
    [row] = gm.sheet.findChild(CardView).cards.cards
    assert row.detail == "The players will see: Is she the killer?"
    if not public:
        gm.click("Show the players the question that opens a scene")
    gm.click("Import 1 scene")
    assert ("The players will see" in " ".join(gm.log[-1].remarks)) is public
    gm.line("end", "scene weir")
    assert ("killer" in repr(gm.workspace.display.window.stage.view)) is public
    assert ("killer" in gm.now.story.scene.notes) is not public


def test_an_embedded_picture_shows_in_a_click_and_a_link_opens_it_for_the_gm_alone(
    gm, tmp_path, monkeypatch, qtbot
):
    Image.new("RGB", (40, 30), "red").save(tmp_path / "letter.png")
    prep = tmp_path / "prep.md"
    prep.write_text("## The Weir\nShe drops [[letter]].\n\n![[letter.png]]")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(prep), ""))
    gm.menu("Import", "Import notes as scenes")
    qtbot.waitUntil(lambda: gm.sheet is not None)
    gm.click("Import 1 scene")
    gm.line("end", "scene weir")
    [notes] = (each for each in gm.window.findChildren(NotesPane) if each.isVisible())
    gm.click("Open letter")
    assert (gm.sheet.accessibleName(), gm.now.story.picture) == ("letter", "")
    gm.click("Show to the players")
    assert gm.now.story.picture == gm.now.gallery.named("letter").file
    next(each for each in notes.view.regions() if each.name == "Take down letter").click()
    assert not gm.now.story.picture


def written_with_a_letter(gm, tmp_path, notes):
    add_picture(gm, tmp_path, "letter")
    gm.line("end")
    gm.workspace.store.try_apply(WriteNotes(ItemKey.scene(gm.now.story.scene.id), notes))
    return next(each for each in gm.window.findChildren(NotesPane) if each.isVisible()).view


def test_a_click_on_a_picture_in_a_secret_shows_the_players_nothing(gm, tmp_path):
    view = written_with_a_letter(gm, tmp_path, "> [!secret]\n> ![[letter.png]]")
    assert "Show letter" not in [each.name for each in view.regions()]
    gm.click("Open letter")
    assert (gm.sheet.accessibleName(), gm.now.story.picture) == ("letter", "")


def test_an_embed_leaves_no_hole_in_a_sentence_and_one_of_a_note_is_a_link(gm, tmp_path):
    notes = "He drops ![[letter.png]] and runs to ![[Wat]].\n![[letter.png]]"
    [card] = written_with_a_letter(gm, tmp_path, notes).cards.cards
    card.draw(sketch := Sketch(600))
    words = [each.text for each in sketch.texts]
    assert words == ["He drops", "letter", "and runs to", "Wat", ".", "letter"]
    assert [each.name for each in sketch.regions][:2] == ["Open Wat", "Show letter"]


def test_notes_reach_the_disk_as_they_are_typed_and_are_one_step(talking, qtbot):
    gm, path = talking, talking.workspace.store.file.path
    entries = len(gm.log)
    gm.press("Ctrl+J")
    gm.type(" Run ")
    qtbot.waitUntil(lambda: gm.now.story.scene.notes.endswith("Run"))
    gm.type("for it.")
    assert middle(gm).scene.notes.editor.hasFocus()
    qtbot.waitUntil(lambda: b"Run for it." in path.read_bytes())
    gm.press("Esc")
    assert len(gm.log) == entries + 1
    gm.press("Ctrl+J")
    gm.type(" Now.")
    gm.press("Esc", "Ctrl+Z")
    assert gm.now.story.scene.notes == f"{NOTES} Run for it."
    gm.press("Ctrl+Z")
    assert gm.now.story.scene.notes == NOTES


def test_play_in_the_middle_of_typing_is_not_taken_back(talking, qtbot):
    gm = talking
    gm.press("Ctrl+J")
    gm.type(" Run")
    qtbot.waitUntil(lambda: gm.now.story.scene.notes.endswith("Run"))
    gm.workspace.store.apply_or_raise(SetCounter(None, "fear", 11))
    gm.type(" now.")
    gm.press("Esc")
    assert (gm.now.fear, gm.now.story.scene.notes) == (11, f"{NOTES} Run now.")


def test_a_click_in_empty_notes_and_a_double_click_on_written_ones_edit_them(gm):
    gm.line("end", "scene The Ford")
    pane, window = middle(gm).scene.notes, gm.window.windowHandle()
    centre = pane.mapTo(gm.window, pane.rect().center())
    QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=centre)
    gm.type("Dread")
    gm.press("Esc")
    QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=centre)
    assert not pane.editor.isVisible()
    QTest.mouseDClick(window, Qt.MouseButton.LeftButton, pos=centre)
    gm.type(" rises.")
    gm.press("Esc")
    assert gm.now.story.scene.notes == "Dread rises."
