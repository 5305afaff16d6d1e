"""The Prepare page, through real clicks and keys."""

import pytest
from PySide6.QtWidgets import QApplication

from tracker.games import load_game
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign
from tracker.model.running_order import running_order
from tracker.storage import catalog


@pytest.fixture
def gm(gm):
    gm.click("Prepare")
    return gm


def listed(gm):
    return [card.title for card in gm.workspace.pages.current.library.view.cards.cards]


def entry(gm, name):
    return next((each for each in gm.now.library if each.name == name), None)


def test_a_name_and_a_tier_fill_in_the_rest_and_the_card_follows(gm):
    gm.click("+ New adversary")
    gm.type("Angry Goose")
    gm.press("Tab", "Tab", "Down")
    drawn = [each.text for each in gm.sheet.card.sketch.texts]
    assert {"Angry Goose", "Difficulty 18", "0 / 10"} <= set(drawn)
    assert "usually has 4 to 6 keywords" in gm.sheet.hints.text()
    gm.fill("Tags", "fowl, act two")
    gm.press("Return")
    assert (entry(gm, "Angry Goose").threshold, entry(gm, "Angry Goose").tags) == (
        10,
        ("fowl", "act two"),
    )

    gm.click("Filter")
    gm.choose("#fowl")
    assert listed(gm) == ["Angry Goose"]


def test_a_second_adversary_of_one_name_is_refused_and_the_form_stays(gm):
    gm.click("+ New adversary")
    gm.type("wickhound")
    gm.press("Return")
    assert gm.sheet.form.name.text() == "wickhound"
    assert not gm.log


def test_search_and_filter_narrow_together(gm):
    gm.fill("Search the library", "toll")
    assert listed(gm) == ["Toll Bravo", "Toll Sergeant"]
    gm.click("Filter")
    gm.choose("Minor")
    assert listed(gm) == ["Toll Bravo"]


def test_duplicate_copy_as_text_and_delete(gm):
    gm.fill("Search the library", "toll bravo")
    bravo = entry(gm, "Toll Bravo")
    for action in "Duplicate", "Copy as text", "Delete":
        gm.click("Toll Bravo menu")
        gm.choose(action)
    assert listed(gm) == ["Toll Bravo (copy)"]
    assert "It also leaves Trouble at Penny Bridge" in gm.message
    gm.press("Ctrl+2", "Ctrl+V", "Return")
    assert entry(gm, "Toll Bravo").but(id=bravo.id) == bravo
    QApplication.clipboard().clear()


def test_editing_the_library_never_changes_the_fight(gm):
    gm.fill("Search the library", "wickhound")
    gm.click("Wickhound")
    gm.fill("Difficulty", "11")
    gm.click("Done")
    assert (entry(gm, "Wickhound").difficulty, gm.foe("Wickhound").block.difficulty) == (11, 15)


def test_entries_are_picked_from_another_campaign(launch, sample):
    catalog.create(load_game("apocrypha"), sample)
    gm = launch(ApocryphaCampaign(name="Empty"))
    gm.click("Prepare")
    gm.click("Bring in")
    gm.choose("Import from another campaign")
    gm.choose("Wickmarsh")
    gm.click("None")
    gm.fill("Search what was found", "heron")
    gm.click("Widow Heron")
    gm.click("Import")
    assert listed(gm) == ["Widow Heron"]


def test_every_quick_click_counts_an_adversary_and_none_strays_to_the_next_row(gm):
    def counts_after_double_click(name):
        gm.double_click(name)
        return [each.count for each in gm.now.prepared[-1].squads]

    gm.click("+ New encounter")
    gm.click("Cast Widow Heron")
    gm.click("Cast Sluice Eel")
    assert counts_after_double_click("Cast Sluice Eel") == [1, 3]
    assert counts_after_double_click("One more Sluice Eel") == [1, 5]
    assert counts_after_double_click("One fewer Widow Heron") == [5]


def test_an_encounter_is_prepared_started_and_reinforced(gm):
    gm.line("end")
    gm.click("+ New encounter")
    gm.type("The Weir")
    gm.press("Return")
    gm.fill("Objective", "Open the gate")
    gm.click("Edit the notes")
    gm.type("The eel is bribable")
    for name in "Sluice Eel", "Sluice Eel", "Widow Heron":
        gm.click(f"Cast {name}")
    gm.click("One more Sluice Eel")
    gm.click("Widow Heron hidden")
    gm.click("Widow Heron wave")
    gm.choose("Wave 2")
    gm.click("More")
    gm.choose("Move up")
    assert running_order(gm.now)[-2].title == "The Weir"

    gm.click("Start now")
    assert gm.workspace.pages.title == "Table"
    assert (len(gm.now.combatants), gm.now.running.notes) == (3, "The eel is bribable")
    gm.click("Prepare")
    gm.click("Widow Heron menu")
    gm.choose("Delete")
    gm.click("Table")
    gm.click("Next wave")
    assert gm.foe("Widow Heron").hidden


def test_an_encounter_is_put_aside_and_resumed_as_it_was(gm):
    gm.line("stress queen 3")
    fight = gm.now.encounter
    gm.click("Start now")
    assert "still running" in gm.message
    gm.menu("Table", "Put the encounter aside")
    gm.click("Start now")
    gm.line("end")
    gm.click("Resume")
    assert (gm.now.encounter, gm.now.aside) == (fight, ())


def test_undo_shows_the_page_that_it_changed(gm):
    gm.line("fear 9")
    gm.click("Cast Bog Light")
    gm.press("Ctrl+3")
    gm.press("Ctrl+Z")
    assert gm.workspace.pages.title == "Prepare"
    gm.press("Ctrl+Z")
    assert gm.workspace.pages.title == "Table"


def test_enter_leads_through_a_new_scene_and_a_new_encounter(gm):
    gm.click("+ New scene")
    for words in "The Ford", "Dare they cross?", "Reeds.":
        gm.type(words)
        gm.press("Return")
    gm.click("+ New encounter")
    for words in "Raid", "Run", "Dock", "Ropes":
        gm.type(words)
        gm.press("Return")
    scene, setting = gm.now.story.planned[-1], gm.now.prepared[-1].setting
    assert (scene.title, scene.question, scene.notes) == ("The Ford", "Dare they cross?", "Reeds.")
    assert (setting.objective, setting.location, setting.features) == ("Run", "Dock", "Ropes")
    assert gm.workspace.pages.title == "Prepare"


def test_a_scene_is_given_its_people_where_it_is_prepared(gm):
    gm.click("+ New scene")
    gm.click("+ Person")
    gm.choose("Wat")
    gm.click("Edit the notes")
    gm.type("Ask [[Jory]].")
    gm.press("Esc")
    gm.click("Jory")
    gm.press("Return")
    scene = gm.now.story.planned[-1]
    assert [each.name for each in gm.now.people if scene.id in each.scene_ids] == ["Wat", "Jory"]
    gm.click("+ Picture")
    assert gm.sheet.accessibleName() == "Pictures of New scene"
