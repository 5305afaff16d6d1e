import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.support.pictures import BLUE, GREEN, RED, colours_in, drop_on, painted, written
from tracker.engine.portraits import portraits
from tracker.games import GAMES, load_game
from tracker.model.portrait_owner import owner_of
from tracker.storage.pictures import picture_path

STRIPES = {RED, GREEN, BLUE}


@pytest.fixture
def stripes(tmp_path):
    return written(tmp_path / "trio.png", RED, GREEN, BLUE, size=(900, 300))


def stripes_on(widget):
    return STRIPES & colours_in(painted(widget))


@pytest.mark.parametrize("key", GAMES)
def test_a_picture_dropped_on_any_card_is_that_portrait_in_one_step(launch, stripes, key):
    gm = launch(load_game(key).sample())
    page, before = gm.workspace.page, gm.now
    for view, who, name in (
        (page.party.view, gm.now.party[0], gm.now.party[0].name),
        (page.encounter.view, gm.now.combatants[0].block, gm.now.label(gm.now.combatants[0].id)),
    ):
        drop_on(gm, name, stripes)
        gm.press("Esc")
        assert portraits(gm.now)[owner_of(who)].file == gm.now.gallery.called("trio").file
        assert GREEN in stripes_on(view)
        gm.press("Ctrl+Z")
        assert gm.now == before


@pytest.mark.parametrize(
    ("page", "spot"),
    [("Ctrl+3", "Edit Bram Tackett"), ("Ctrl+3", "Show Wat"), ("Ctrl+2", "Cast Bog Light")],
)
def test_so_do_the_party_page_people_and_the_library(gm, stripes, page, spot):
    gm.press(page)
    drop_on(gm, spot, stripes)
    name = spot.partition(" ")[2]
    gm.click("Done")
    file = gm.now.gallery.called("trio").file
    assert [who.name for who, each in portraits(gm.now).items() if each.file == file] == [name]
    assert GREEN in stripes_on(gm.workspace.pages)


def test_the_part_is_chosen_by_dragging(gm, stripes):
    drop_on(gm, "Odile Thorne", stripes)
    painted(cropper := gm.sheet.cropper)
    middle = cropper.circle.center().toPoint()
    QTest.mousePress(cropper, Qt.MouseButton.LeftButton, pos=middle)
    QTest.mouseMove(cropper, QPoint(cropper.width() - 1, middle.y()))
    QTest.mouseRelease(cropper, Qt.MouseButton.LeftButton)
    gm.click("Done")
    assert stripes_on(gm.workspace.page.party.view) == {BLUE}


def test_or_by_keys_and_discard_keeps_what_was(gm, stripes):
    drop_on(gm, "Odile Thorne", stripes)
    painted(gm.sheet)
    gm.press("+", "+", *["Left"] * 30, "Return")
    chosen = gm.now.party[0].portrait
    assert (chosen.across, round(chosen.zoom, 2)) == (0, 1.32)
    assert stripes_on(gm.workspace.page.party.view) == {RED}
    gm.click("Odile Thorne menu")
    gm.choose("Portrait")
    gm.click("No portrait")
    gm.click("Discard")
    assert gm.now.party[0].portrait == chosen


def test_zooming_out_of_a_whole_figure_does_not_crop_it(gm, stripes):
    drop_on(gm, "Odile Thorne", stripes)
    gm.sheet.cropper.show_portrait(figure := gm.now.gallery.called("trio").as_sprite)
    painted(gm.sheet)
    gm.click("Zoom out")
    assert gm.sheet.cropper.portrait == figure


def test_a_drop_on_a_masked_card_is_secret_and_the_mask_has_its_own(gm, stripes):
    gm.line("mask queen as Beggar")
    view = gm.workspace.store.game.public_view
    before = view(gm.now)
    drop_on(gm, "The Tallow Queen", stripes)
    assert "The players do not see it while they know it as Beggar" in gm.message
    gm.press("Esc")
    assert view(gm.now) == before
    gm.click("The Tallow Queen menu")
    gm.choose("Portrait as Beggar")
    gm.click("Choose trio")
    gm.click("Done")
    assert view(gm.now).combatants[0].portrait.file == gm.now.gallery.called("trio").file


@pytest.mark.parametrize("key", GAMES)
def test_editing_a_character_keeps_the_portrait(launch, stripes, key):
    gm = launch(load_game(key).sample())
    gm.press("Ctrl+3")
    name = gm.now.party[0].name
    gm.click(f"Portrait of {name}")
    drop_on(gm, None, stripes)
    gm.press("Esc")
    gm.click(f"Edit {name}")
    gm.press("Ctrl+A")
    gm.type("Renamed")
    gm.click("Done")
    hero = gm.now.party[0]
    assert (hero.name, hero.portrait.file) == ("Renamed", gm.now.gallery.called("trio").file)


def test_a_library_from_another_campaign_brings_its_portraits(gm, launch, stripes):
    drop_on(gm, "The Tallow Queen", stripes)
    gm.press("Esc", "Ctrl+Q")
    other = launch(load_game("apocrypha").new_campaign("Next"))
    other.menu("Import", "Import from another campaign")
    other.choose("Wickmarsh")
    other.press("Return")
    [queen] = (each for each in other.now.library if each.name == "The Tallow Queen")
    kept = picture_path(other.workspace.store.file.path, queen.portrait.file)
    assert kept.read_bytes() == stripes.read_bytes()


def test_the_players_are_shown_only_the_chosen_part(gm, stripes):
    drop_on(gm, "The Tallow Queen", stripes)
    gm.press("Esc")
    gm.line("show queen")
    assert stripes_on(gm.workspace.display.window) == {GREEN}
