import shutil

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.support.gm import settle
from tests.support.paths import FIXTURES
from tests.support.pictures import BLUE, RED, colours_in, drop_on, encoded, painted, written
from tracker import limits
from tracker.games import load_game
from tracker.storage.pictures import picture_path
from ui.pictures.gallery_sheet import GallerySheet


@pytest.fixture
def art(tmp_path):
    written(tmp_path / "art" / "flats.png", BLUE)
    return written(tmp_path / "art" / "letter.png", RED).parent


@pytest.fixture
def gm(launch, sample):
    """In a scene of its own, with no fight."""
    gm = launch(sample.without_encounter())
    gm.line("scene The Quay")
    return gm


def attached(gm):
    return [each.name for each in gm.now.gallery.in_scene(gm.now.story.scene.id)]


def paste(gm, text=""):
    data = QMimeData()
    data.setImageData(QImage.fromData(encoded(RED)))
    data.setText(text)
    QApplication.clipboard().setMimeData(data)
    gm.press("Ctrl+V")
    QApplication.clipboard().clear()


def test_one_click_shows_a_dropped_picture_and_one_takes_it_down(gm, art):
    assert not gm.workspace.page.encounter.scene.pictures.height()
    drop_on(gm, None, art)
    assert (attached(gm), gm.sheet) == (["flats", "letter"], None)
    assert RED in colours_in(painted(gm.workspace.page.encounter.scene.pictures))
    gm.click("Show letter")
    assert gm.now.story.picture == gm.now.gallery.called("letter").file
    assert gm.region("Take down letter").value == "on the TV"
    gm.click("Take down letter")
    assert not gm.now.story.picture
    assert (gm.region("Show letter").value, gm.region("Show flats").value) == ("shown", "")


def test_they_stay_one_click_away_in_a_fight(gm, art):
    drop_on(gm, None, art)
    gm.line("add queen")
    gm.click("Show flats")
    assert gm.now.story.picture == gm.now.gallery.called("flats").file
    gm.click("Take the picture down")
    assert not gm.now.story.picture


def test_with_no_scene_the_gallery_opens_and_works_by_keyboard(launch, art):
    gm = launch(load_game("sentius").new_campaign("Empty"))
    drop_on(gm, None, *art.iterdir())
    assert isinstance(gm.sheet, GallerySheet)
    gm.press("Esc", "Ctrl+G", "Down", "Home", "Space")
    assert gm.now.story.picture == gm.now.gallery.called("flats").file


def test_a_pasted_picture_joins_the_gallery_but_copied_cells_are_text(gm):
    paste(gm)
    assert attached(gm) == ["Pasted picture"]
    paste(gm, "Name\tTier\nEel\tminor")
    assert attached(gm) == ["Pasted picture"]
    assert gm.sheet.accessibleName().startswith("Import")


@pytest.mark.parametrize("padding", [0, limits.PICTURE_BYTES])
def test_a_pasted_file_is_kept_as_it_is_unless_it_is_too_large(gm, padding):
    data, content = QMimeData(), encoded(BLUE) + bytes(padding)
    data.setImageData(QImage.fromData(encoded(RED)))
    data.setData("image/png", content)
    QApplication.clipboard().setMimeData(data)
    gm.press("Ctrl+V")
    QApplication.clipboard().clear()
    kept = picture_path(gm.workspace.store.file.path, gm.now.gallery.called("Pasted picture").file)
    assert colours_in(QImage(str(kept))) == {BLUE}
    assert (kept.read_bytes() == content) == (not padding)


def test_files_are_chosen_several_at_once(gm, art, monkeypatch):
    chosen = sorted(map(str, art.iterdir()))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (chosen, ""))
    gm.click("Scene menu")
    gm.choose("Attach pictures")
    gm.click("Add files…")
    gm.click("Detach flats")
    assert attached(gm) == ["letter"]


def test_a_picture_is_renamed_and_deleted_with_undo(gm, art):
    drop_on(gm, None, art)
    gm.click("letter picture menu")
    gm.choose("Rename")
    gm.type("<b>Will</b> & co")
    gm.press("Return")
    gm.right_click("Show <b>Will</b> & co")
    gm.choose("Delete")
    assert attached(gm) == ["flats"]
    gm.press("Ctrl+Z")
    assert gm.sees("Show <b>Will</b> & co")


def test_a_prepared_scene_and_encounter_get_pictures_without_showing_them(gm, art):
    before = gm.workspace.store.game.public_view(gm.now)
    gm.press("Ctrl+2")
    gm.click("The Ferrywoman's Price")
    drop_on(gm, None, art / "letter.png")
    assert gm.sees("Picture letter")
    gm.click("Trouble at Penny Bridge")
    gm.click("More for this encounter")
    gm.choose("Give it a backdrop")
    drop_on(gm, None, art / "flats.png")
    assert (gm.sheet, attached(gm)) == (None, [])
    assert gm.workspace.store.game.public_view(gm.now) == before
    gm.click("Start now")
    assert (
        gm.workspace.store.game.public_view(gm.now).backdrop == gm.now.gallery.called("flats").file
    )


def test_a_bad_picture_is_named_and_the_good_ones_still_come(gm, art):
    (art / "torn.png").write_bytes(encoded(RED)[:50])
    drop_on(gm, None, art)
    assert attached(gm) == ["flats", "letter"]
    assert gm.message.startswith("2 pictures came in, and 1 did not.")
    assert "torn.png is damaged" in gm.message


def test_a_lost_file_is_reported_and_dropping_it_again_mends_it(gm, art, launch):
    drop_on(gm, None, art)
    path, file = gm.workspace.store.file.path, gm.now.gallery.called("letter").file
    gm.press("Ctrl+Q")
    picture_path(path, file).unlink()
    gm = launch(path)
    painted(gm.window)
    assert "The picture letter cannot be shown: its file is missing." in gm.message
    assert gm.region("Show letter").value == "its file is missing"
    drop_on(gm, None, art / "letter.png")
    assert RED in colours_in(painted(gm.workspace.page.encounter.scene.pictures))
    settle()
    assert (attached(gm), gm.region("Show letter").value) == (["flats", "letter"], "")


@pytest.mark.parametrize(("ink", "on_paper"), [("#201810", True), ("#f0e8d0", False)])
def test_dark_ink_on_a_clear_ground_is_shown_on_paper(gm, tmp_path, ink, on_paper):
    signature = Image.new("RGBA", (800, 450))
    ImageDraw.Draw(signature).line((0, 0, 800, 450), ink, 9)
    signature.save(tmp_path / "signature.png")
    drop_on(gm, None, tmp_path / "signature.png")
    gm.click("Show signature")
    seen = painted(gm.workspace.display.window)
    ground = seen.pixelColor(seen.width() // 2, seen.height() // 4)
    assert (ground.lightnessF() > 0.8) is on_paper


def test_a_long_gallery_turns_to_what_has_just_come_in(launch, tmp_path):
    gm = launch(load_game("sentius").new_campaign("Empty"))
    drop_on(gm, None, *(written(tmp_path / f"a{n}.png", (0, 0, n)) for n in range(30)))
    gm.fill("Search the pictures", "a2")
    drop_on(gm, None, written(tmp_path / "zither.png", RED))
    assert RED in colours_in(painted(gm.sheet))


@pytest.mark.layout
def test_a_scenes_pictures_take_the_room_that_its_people_leave(gm, tmp_path):
    drop_on(gm, None, *(written(tmp_path / f"a{n}.png", (0, 0, n)) for n in range(9)))
    grid = gm.workspace.page.encounter.scene.pictures.grid
    assert gm.region("Show a5").rect.bottom() <= grid.height()


def test_a_backdrop_that_format_1_stored_still_shows(launch, tmp_path):
    played = shutil.copytree(FIXTURES / "formats" / "1" / "0.2.0", tmp_path / "played")
    gm = launch(played / "apocrypha.json")
    stored = QImage(str(picture_path(gm.workspace.store.file.path, gm.now.sharing.backdrop)))
    gm.line("show off")
    assert colours_in(stored) & colours_in(painted(gm.workspace.display.window))
    gm.line("backdrop campaign: off")  # though the gallery is empty
    assert not colours_in(stored) & colours_in(painted(gm.workspace.display.window))
