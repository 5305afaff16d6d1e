from collections import Counter

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from tests.support.gm import settle
from tests.support.tv import add_picture
from tracker.commands.backdrops import SetBackdrop, backdrops_in_play
from tracker.commands.campaign import Note
from tracker.commands.preparing import SavePrepared
from tracker.games import load_game
from tracker.model.encounter import PreparedEncounter, Setting, Squad
from ui import theme
from ui.widgets.actions import flattened


def test_the_sheet_is_edited_in_place(gm):
    for part in "Name", "Objective", "Location", "Features":
        gm.fill(part, f"New {part} 12")
        gm.press("Return")
    assert gm.now.running.setting.model_dump(exclude_defaults=True) == {
        part: f"New {part.title()} 12" for part in ("name", "objective", "location", "features")
    }
    gm.fill("Name", "Second thoughts")
    gm.press("Esc", "Ctrl+Z")
    assert gm.now.running.setting.name == "New Name 12"
    assert gm.workspace.page.encounter.fields["features"].text().startswith("Boiling")


def test_undo_and_redo_are_named(gm):
    gm.click("Complication")
    gm.click("Undo: Complication")
    assert gm.now.fear == 4
    assert "Complication" in gm.workspace.header.redo.toolTip()
    gm.press("Ctrl+Shift+Z")
    assert gm.now.fear == 3


def test_ending_records_fates_and_a_survivor_returns_wounded_until_healed(gm):
    gm.line("stress queen 4", "stress wickhound 5")
    gm.click("End encounter")
    gm.press("Down")
    gm.sheet.fates[gm.foe("Wickhound").id].setFocus()
    gm.press("Down")
    gm.fill("Consequences", "Wat is lost")
    gm.click("End encounter")
    aftermath = gm.now.aftermath
    assert (aftermath.ending, aftermath.consequences) == ("retreat", "Wat is lost")
    assert [(each.name, each.stress) for each in gm.now.survivors] == [("The Tallow Queen", 4)]

    gm.press("Ctrl+A")
    gm.type("tallow q")
    gm.click("Heal")
    gm.click("The Tallow Queen")
    assert gm.foe("The Tallow Queen").block.stress == 0


def test_one_click_starts_a_prepared_encounter(gm):
    gm.line("end")
    gm.click("Go to Trouble at Penny Bridge")
    assert gm.now.running.setting == gm.now.prepared[0].setting
    assert gm.now.combatants


def test_a_fight_can_be_played_by_keyboard_alone(gm):
    party = gm.workspace.page.party.view
    for _ in range(30):
        gm.press("Tab")
        if QApplication.focusWidget() is party:
            break
    gm.press("Down", "Down", "Space")
    assert gm.workspace.table.draft.attempt.keyword == "Knows Every Alley"
    gm.workspace.page.encounter.view.setFocus()
    gm.press("Space")
    gm.throw(1, 7)  # the space that settles a 1 is not a click on the card
    gm.press("Return")
    assert gm.log[-1].detail == "1 + 7 + 1 = 9 against 18"


def test_no_key_is_bound_twice(gm):
    actions = flattened(gm.workspace.menu())
    keys = Counter(QKeySequence(key).toString() for action in actions for key in action.keys)
    assert max(keys.values()) == 1


def test_the_page_fits_a_small_laptop(gm):
    needed = gm.window.minimumSizeHint()
    assert needed.width() <= 1280
    assert needed.height() <= 640


def test_the_light_theme_repaints_the_cards(gm):
    def card_colour():
        return gm.workspace.page.party.view.grab().toImage().pixelColor(120, 3).name()

    assert card_colour() == "#242835"
    gm.menu("Light theme")
    try:
        assert card_colour() == "#ffffff"
    finally:
        theme.apply_theme(light=False)


def test_the_log_reaches_back_as_it_is_scrolled(gm):
    for number in range(70):
        gm.workspace.store.apply_or_raise(Note(f"Note {number}"))
    view = gm.workspace.page.log.view
    for _ in range(4):
        settle()
        view.scrollToBottom()
    assert view.cards.cards[-1].entry.receipt.narration == "Note 0"


def test_the_ending_follows_a_fate_given_behind_it(gm):
    gm.press("Ctrl+E")
    gm.line("fate wickhound dead")
    assert gm.sheet.fates[gm.foe("Wickhound").id].currentText() == "Dead"


def test_a_letter_typed_into_a_list_of_choices_is_no_shortcut(gm):
    gm.press("Ctrl+E")
    gm.sheet.fates[gm.now.combatants[0].id].setFocus()
    gm.press("R")
    assert gm.sheet.fates[gm.now.combatants[0].id].currentText() == "Retreated"
    assert not gm.workspace.table.draft.holds_dice


def test_the_ending_does_not_call_the_dead_alive(launch):
    campaign = load_game("ogre-dust").sample()
    foe = campaign.combatants[0]
    slain = foe.block.but(lost=foe.block.lost.but(bone=foe.block.bone))
    gm = launch(campaign.with_combatant(foe.but(block=slain)))
    gm.press("Ctrl+E")
    assert gm.sheet.fates[foe.id].currentText() == "Dead of its wounds"


def test_a_letter_typed_in_a_sheet_does_nothing_behind_it(gm):
    gm.press("?", "R")
    assert not gm.workspace.table.draft.holds_dice
    gm.press("Esc", "R")
    assert gm.workspace.table.draft.holds_dice


def test_the_first_tab_enters_the_page(gm):
    for page in "1234":
        gm.press(f"Ctrl+{page}", "Tab")
        assert gm.workspace.pages.current.isAncestorOf(gm.window.focusWidget())


def test_a_picture_stays_under_the_cursor_when_it_is_shown(gm, tmp_path):
    gm.line("end", "scene The Office")
    picture = add_picture(gm, tmp_path, "letter")
    gm.workspace.store.apply_or_raise(SetBackdrop(backdrops_in_play(gm.now)[0].owner, picture.id))
    gm.regions()
    pictures = gm.workspace.page.encounter.scene.pictures
    place = pictures.mapTo(gm.window, pictures.rect().topLeft())
    gm.click("Show letter")
    assert gm.now.story.picture
    assert pictures.mapTo(gm.window, pictures.rect().topLeft()) == place


def test_the_next_wave_is_scrolled_into_sight(gm):
    squads = [Squad(block_id=each.id) for each in gm.now.library[-9:]]
    squads[-1] = squads[-1].but(wave=2)
    horde = PreparedEncounter(id=0, setting=Setting(name="Horde"), squads=squads)
    gm.workspace.store.apply_or_raise(SavePrepared(horde))
    gm.line("end", "start horde")
    gm.click("Next wave")
    view = gm.workspace.page.encounter.view
    assert view.viewport().rect().contains(view.visualRect(view.cards.index(8)).center())


def test_typed_consequences_wait_for_their_own_encounter_when_the_sheet_is_closed(gm):
    gm.press("Ctrl+E")
    gm.fill("Consequences", "Wat is lost")
    gm.press("Esc")
    gm.line("stress queen 1")
    gm.press("Ctrl+E", "Ctrl+Return")
    assert gm.now.aftermath.consequences == "Wat is lost"
    gm.line("add wickhound")
    gm.press("Ctrl+E", "Ctrl+Return")
    assert gm.now.aftermath.consequences == ""


def test_a_crowd_does_not_push_the_consequences_out_of_sight(gm):
    gm.line("add 12 wickhound")
    gm.press("Ctrl+E")
    box = gm.sheet.consequences
    assert box.viewport().visibleRegion().boundingRect() == box.viewport().rect()
