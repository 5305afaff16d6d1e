import pytest

from tracker import limits
from tracker.commands.notes import WriteNotes
from tracker.model.story import ItemKey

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
    assert "no person or adversary" in gm.region("Nobody").tip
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
