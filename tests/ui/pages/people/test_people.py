from PySide6.QtWidgets import QFileDialog

from ui.context.game_editors import GM_NOTES


def test_the_party_page_has_no_list_of_people_until_there_is_one(launch, sample):
    gm = launch(sample.but(people=()))
    gm.press("Ctrl+3")
    assert not gm.workspace.pages.current.people.isVisible()
    gm.click("+ New person")
    gm.type("<b>Jory</b>")
    gm.press("Return")
    assert gm.sees("Show <b>Jory</b>")
    gm.click("<b>Jory</b> menu")
    gm.choose("Delete")
    assert not gm.workspace.pages.current.people.isVisible()


def test_closing_a_persons_sheet_keeps_the_edits(gm):
    gm.press("Ctrl+3")
    gm.click("Mother Sedge")
    gm.fill(GM_NOTES, "Owes Wat")
    gm.click("Under the Chandlery")
    gm.click("The party has met them")
    gm.press("Esc")
    sedge = gm.now.people[1]
    assert (sedge.notes, sedge.met, sorted(sedge.scene_ids)) == ("Owes Wat", True, [1, 2])


def test_quitting_with_a_persons_sheet_open_keeps_their_notes(gm, launch):
    path = gm.workspace.store.file.path
    gm.press("Ctrl+3")
    gm.click("Mother Sedge")
    gm.fill(GM_NOTES, "Owes Wat")
    gm.window.close()
    assert launch(path).now.people[1].notes == "Owes Wat"


def test_a_new_persons_sheet_leads_to_their_portrait_once_they_have_a_name(gm):
    gm.press("Ctrl+3")
    gm.click("+ New person")
    gm.click("Portrait…")
    assert gm.sheet.accessibleName() == "New person"
    gm.fill("Name", "Jory")
    gm.fill(GM_NOTES, "Owes Wat")
    gm.click("Portrait…")
    assert gm.sheet.accessibleName() == "Portrait of Jory"
    assert gm.now.people[-1].notes == "Owes Wat"


def test_a_name_that_is_taken_leaves_the_sheet_open(gm):
    gm.press("Ctrl+3")
    gm.click("+ New person")
    gm.type("wat")
    gm.press("Return")
    assert gm.sheet
    assert len(gm.now.people) == 2


def test_a_person_joins_the_fight_from_their_card(gm):
    gm.press("Ctrl+3")
    gm.click("Mother Sedge menu")
    gm.choose("Fight, as Widow Heron")
    assert gm.workspace.pages.title == "Table"
    assert gm.foe("Mother Sedge").standing


def test_one_search_finds_people_notes_the_library_and_the_log(gm):
    gm.line("note Wat fears the sluice", "person Jory: minds the sluice")
    gm.press("Ctrl+F")
    gm.type("sluice")
    found = [each.title for each in gm.workspace.pages.current.reading.log.view.cards.cards]
    assert {"Jory", "The Ferrywoman's Price", "Sluice Eel", "Note"} <= set(found)
    gm.click("Jory")
    assert gm.sheet.accessibleName() == "Jory"
    gm.press("Esc")
    gm.click("Sluice Eel")
    assert gm.sheet.accessibleName() == "Edit Sluice Eel"


def test_found_notes_can_be_used_and_edited_without_beginning_their_scene(gm):
    gm.press("Ctrl+F")
    gm.type("rowed")
    gm.click("The Ferrywoman's Price")
    gm.click("She rowed the Queen's daughter, on the night of the flood")
    gm.click("Edit the notes")
    gm.type(" She hums.")
    gm.click("Close")
    [scene] = gm.now.story.planned
    assert "[x] She rowed" in scene.notes
    assert scene.notes.endswith("hours. She hums.")


def test_prep_is_previewed_imported_and_undone(gm, tmp_path, monkeypatch):
    prep = tmp_path / "prep.md"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(prep), ""))
    prep.write_text("Only prose")
    gm.menu("Import", "Import notes as scenes")
    assert "it has no scenes" in gm.message
    prep.write_text("## The Weir\nWill it hold?\n## Homeward")
    before = gm.now
    gm.menu("Import", "Import notes as scenes")
    assert gm.now == before
    gm.click("Import 2 scenes")
    assert [each.title for each in gm.now.story.planned][-2:] == ["The Weir", "Homeward"]
    gm.press("Ctrl+Z")
    assert gm.now == before
