from PySide6.QtWidgets import QApplication

from tests.support.map_gestures import drag
from tests.support.ogre_dust import points, square, sums


def view(gm):
    return gm.workspace.page.map.panel.view


def test_a_round_needs_no_mouse(gm):
    gm.press("N")
    sums(gm, 6, 1)
    gm.press(".", "G", "Right", "Right", "Right", "Right", "Return")
    assert square(gm, "Halla Stoneway") == "I5"
    gm.press("Right", "Space", "G", "Left", "Space")
    sums(gm, 30, 12, 9, 4)
    assert points(gm.now, "Halla Stoneway")[0] == 50
    gm.press(".", "A", "A", "T", "T")
    sums(gm, 30, 12, 9, 4)
    assert gm.log[-1].subject == "Orc Brave 2, Ragged Shot on Wick Marrow"


def test_targets_are_stepped_through_without_the_map(gm):
    gm.press("M", ",", *["T"] * 4)
    assert "same side" in gm.region("Overrule").tip  # friends come last
    gm.press("O")
    assert gm.workspace.table.draft.dice.awaited[1].purpose == "defence of Orc Brave 1"


def test_a_key_takes_up_the_first_offer(gm):
    gm.line("place brave 1 on f5", "fight 6 1", "move halla to c3")
    gm.press("Y")
    sums(gm, 30, 12, 9, 4)
    assert points(gm.now, "Halla Stoneway")[0] == 50


def test_the_map_says_what_is_under_its_cursor(gm):
    gm.line("hide brave 1", "paint obscuring 2 b1")
    gm.press("Right")
    assert view(gm).hasFocus()
    assert view(gm).accessibleName() == "Map"
    assert view(gm).accessibleDescription() == "B1 obscuring for 2 rounds"
    gm.press(*["Down"] * 4, *["Right"] * 8)
    assert view(gm).accessibleDescription() == "J5 open, Orc Brave A, hidden"


def test_the_cursor_shows_only_while_the_map_has_the_keys(gm):
    plain = view(gm).grab().toImage()
    drag(gm, "A9")
    assert not view(gm).hasFocus()
    gm.press("Left")
    assert view(gm).grab().toImage() != plain
    gm.press("Tab")
    assert view(gm).grab().toImage() == plain


def test_the_cursor_stays_on_a_map_that_shrinks(gm):
    gm.press(*["Right"] * 20)
    gm.line("map 9 9")
    assert view(gm).accessibleDescription().startswith("I1 ")


def test_an_area_is_painted_in_one_step(gm):
    before = gm.now
    gm.press("B", "B", "B", "Shift+Right", "Shift+Right", "Shift+Down", "Space")
    assert [row[:4] for row in gm.now.map.rows[:2]] == ["###.", "###."]
    gm.press("Ctrl+Z")
    assert gm.now == before


def test_the_menu_key_opens_the_menu_of_a_token(gm):
    gm.press(".", "Menu")
    gm.choose("Leave the fight", "Flee")
    assert gm.log[-1].headline == "Fled: Halla Stoneway"


def test_move_hands_the_arrows_to_the_map(gm):
    gm.line("fight 6 1", "next halla")
    next(surface for surface, region in gm.regions() if region.name == "Move").setFocus()
    gm.press("Left", "Left", "Space", "Up", "Return")
    assert square(gm, "Halla Stoneway") == "E4"


def test_the_keys_go_back_to_the_page_when_the_map_is_switched_off(gm):
    gm.press("Right", "M")
    assert QApplication.focusWidget() is gm.workspace.pages
