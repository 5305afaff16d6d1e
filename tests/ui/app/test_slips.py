"""A slip of the hand loses nothing, and shows the players nothing."""

from shutil import copyfile

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.gm import settle
from tracker.commands.combatants import SetPublicName
from tracker.games import GAMES, load_game
from tracker.model.story import Audience
from ui.widgets.tab_order import tab_stops


@pytest.fixture(params=GAMES)
def any_gm(request, launch):
    return launch(load_game(request.param).sample())


def focused():
    return QApplication.focusWidget().accessibleName()


def test_a_form_changes_only_what_was_changed_in_it(any_gm):
    gm, store = any_gm, any_gm.workspace.store
    first = gm.now.combatants[0]
    gm.workspace.context.edit_combatants([first])
    store.try_apply(SetPublicName((first.id,), "Wat Thorne"))
    masked = gm.now.combatants[0].block
    gm.fill("Notes", "Limps")
    gm.click("Done")
    assert gm.now.combatants[0].block == masked.but(notes="Limps")


def test_editing_a_card_of_minors_leaves_each_its_own_mask(gm):
    gm.line("mask thrall 2 as Wat Thorne")
    before = gm.now
    gm.workspace.context.edit_combatants([e for e in before.combatants if "Thrall" in e.block.name])
    gm.press("Return")
    assert (gm.sheet, gm.now) == (None, before)


def test_a_character_has_a_note_for_the_player_and_one_for_the_gm(any_gm):
    gm, hero = any_gm, any_gm.now.party[0]
    gm.press("Ctrl+3")
    gm.click(f"Edit {hero.name}")
    gm.fill("Notes on the player's sheet", "Owes a debt")
    gm.fill("Notes for the GM only", "Is the heir")
    gm.click("Done")
    assert gm.now.party[0] == hero.but(notes="Owes a debt")
    assert gm.now.gm_note(hero.id) == "Is the heir"


def test_tab_follows_reading_order_and_never_lands_on_a_remove_button(any_gm):
    gm = any_gm
    openers = "+ New character", f"Edit {gm.now.party[0].name}", "+ New adversary", None
    for page, opener in zip("3321", openers, strict=True):
        gm.press(f"Ctrl+{page}")
        if opener:
            gm.click(opener)
        else:
            gm.workspace.context.edit_combatants(gm.now.combatants[:1])
            settle()
        form = getattr(gm.sheet.form, "widget", gm.sheet.form)
        stops = list(tab_stops(form))
        for stop in stops[stops.index(QApplication.focusWidget()) :]:
            assert QApplication.focusWidget() is stop, (focused(), stop.accessibleName())
            assert not focused().startswith("Remove")
            gm.press("Tab")
        gm.click("Discard")


def test_enter_goes_from_keyword_to_keyword_and_confirms_in_an_empty_one(gm):
    gm.press("Ctrl+3")
    gm.click("+ New character")
    for phrase in "Ann", "Rides", "Burnt", "Slip", "Duty":
        gm.type(phrase)
        gm.press("Return")
    gm.sheet.form.keywords.go_to(2)
    gm.press("Alt+Del")
    gm.sheet.form.keywords.go_to(3)
    gm.press("Return")
    assert [each.name for each in gm.character("Ann").keywords] == ["Rides", "Burnt", "Duty"]


def test_a_button_in_a_scrolled_form_takes_its_click(gm):
    gm.workspace.context.edit_combatants(gm.now.combatants[:1])
    abilities = gm.sheet.form.abilities.rows
    before = len(abilities)
    gm.click("Notes")
    gm.click("+ Add ability")
    assert (len(abilities), focused()) == (before + 1, "Ability name")


def test_a_roll_that_is_typed_over_is_offered_back(gm):
    draft, (first, second, *_) = gm.workspace.table.draft, gm.now.party
    draft.choose_target(gm.now.combatants[0].id, None)
    draft.choose_roller(first.id, None)
    gm.throw(10, 8)
    draft.choose_roller(second.id, None)
    assert draft.public_roll.faces == (10, 8)
    gm.throw(4, 9)
    gm.press("Return")
    assert gm.message.startswith(f"Not applied: {first.name}'s roll (10 and 8). L brings it back.")
    gm.press("L", "Return")
    assert [each.faces for each in gm.log] == [(4, 9), (10, 8)]
    assert gm.now.last_roll.attempt.roller_id == first.id


def test_a_foes_typed_grit_die_is_its_own(launch):
    gm = launch(load_game("sentius").sample())
    gm.line("scene starlight", "next 1 1 10 1 1 1")
    gm.workspace.table.click_participant(gm.now.party[0].id)
    gm.press("U")
    gm.type("12")
    gm.press("Return")
    gm.throw(6, 1)
    receipt = gm.workspace.table.draft.dice.preview.receipt
    assert (receipt.faces, receipt.title) == ((6, 1), "Miss")


def test_after_a_crash_the_display_comes_back_curtained(gm, launch, dreadsheet_home, tmp_path):
    gm.press("F5")
    path, settings = gm.workspace.store.file.path, dreadsheet_home / "window.ini"
    at_the_crash = copyfile(settings, tmp_path / "at-the-crash.ini")
    assert gm.window.close()
    gm = launch(path)
    assert not gm.workspace.display.curtained
    gm.press("F6")
    assert "curtain=true" in settings.read_text(encoding="utf-8")
    gm.press("F6")
    assert gm.window.close()
    copyfile(at_the_crash, settings)
    display = launch(path).workspace.display
    display.resume()
    assert display.curtained
    assert display.window.isVisible()


def test_a_removed_character_can_be_brought_back(gm):
    party = gm.now.party
    gm.press("Ctrl+3")
    gm.click(f"More for {party[0].name}")
    gm.choose("Remove from the campaign")
    assert gm.now.characters == party[1:]
    gm.click(f"Bring back {party[0].name}")
    assert (gm.now.party, gm.now.removed) == (party, ())


def test_closing_the_evening_can_be_taken_back(gm):
    gm.line("note the door is ajar")
    gm.press("Ctrl+4")
    gm.click("Close the evening")
    gm.click("Reopen the last evening")
    assert [each.narration for each in gm.log] == ["the door is ajar"]
    gm.press("Ctrl+Z")
    assert not gm.log


def test_later_play_is_added_below_the_gms_recap(gm):
    gm.line("scene The Ford")
    gm.press("Ctrl+4")
    gm.fill(f"Recap for the {Audience.PLAYERS}", "My words.")
    gm.press("Esc")
    gm.line("fate queen retreated", "end", "scene The Crypt")
    settle()
    gm.click(f"Recap for the {Audience.PLAYERS}")
    text = QApplication.focusWidget().text()
    assert text == "My words.\n\nThe Tallow Queen retreated.\n\nThe Ford.\n\nThe Crypt."


def test_rename_takes_the_name_or_asks_for_it(gm):
    gm.line("rename The Drowned Bell")
    assert gm.now.name == "The Drowned Bell"
    gm.line("rename")
    assert focused() == "Answer"


def test_words_typed_beside_a_field_on_another_page_play_nothing(any_gm):
    gm, before = any_gm, any_gm.now
    gm.press("Ctrl+2", *"NPGYRDMV", "Shift+R")
    assert (gm.workspace.pages.title, gm.now) == ("Prepare", before)
    gm.press("Ctrl+A")
    assert (gm.workspace.pages.title, bool(gm.sheet)) == ("Table", True)
