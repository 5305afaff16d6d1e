import pytest

from tests.support.gm import drop
from tests.support.map_gestures import (
    bring_in_the_mill,
    drag,
    editor,
    mill_file,
    mill_picture,
    rectangle,
    uncovered,
    wait_for,
)
from tests.support.maps import crypt_vtt
from tests.support.places import PLACES
from tracker.model.map import MapPicture
from ui.paint.picture_cache import picture_cache


def choose_file(gm, monkeypatch, path):
    monkeypatch.setattr("ui.map.bringing_in.file_to_read", lambda *_: path)
    gm.click("Encounter menu")
    gm.choose("Choose a map")
    gm.click("From a file…")
    wait_for(lambda: not gm.message.startswith("Reading"))


def picture(folder, name):
    (path := folder / name).write_bytes(mill_picture())
    return path


def answer(gm, text):
    assert gm.workspace.footer.answer.hasFocus()
    gm.type(text)
    gm.press("Return")


def lying(battle_map):
    return pytest.approx(
        [getattr(battle_map.picture, each) for each in list(MapPicture.model_fields)[1:]], abs=0.1
    )


def test_a_picture_with_its_size_in_its_name_is_laid_at_once(gm, monkeypatch, tmp_path):
    choose_file(gm, monkeypatch, picture(tmp_path, "mill_20x12.png"))
    assert (gm.sheet, gm.now.map.size, uncovered(gm.now.map)) == (None, (20, 12), set())
    assert editor(gm).isVisible()


@pytest.mark.parametrize("count", ["20", "20x12", "20 by 12"])
def test_any_other_is_lined_up_by_its_count_of_squares(gm, monkeypatch, tmp_path, count):
    choose_file(gm, monkeypatch, picture(tmp_path, "mill.png"))
    answer(gm, count)
    gm.click("Done")
    assert (gm.now.map.size, lying(gm.now.map)) == ((20, 12), [0, 0, 20, 12])


def test_or_by_a_drag_over_several(gm, monkeypatch, tmp_path):
    choose_file(gm, monkeypatch, picture(tmp_path, "mill.png"))
    gm.press("Esc")
    assert gm.now.map.size == (30, 18)
    drag(gm, (1.5, 1.5), (28.5, 16.5))  # from the hall's first corner to the vault's last
    answer(gm, "eighteen")
    assert gm.message.startswith("Type the squares across")
    drag(gm, (28.5, 16.5), (1.5, 1.5))
    answer(gm, "18")
    assert (gm.now.map.size, lying(gm.now.map)) == ((20, 12), [0, 0, 20, 12])


def test_a_picture_of_the_gallery_becomes_a_map(gm, tmp_path):
    drop(gm, picture(tmp_path, "mill 20x12.png"))
    wait_for(lambda: gm.now.gallery.named("mill 20x12"))
    gm.menu("Map", "Choose a map")
    gm.click("From the gallery")
    gm.choose("mill 20x12")
    assert gm.now.map.picture.file == gm.now.gallery.named("mill 20x12").file


def test_a_blank_grid_has_no_fog(gm):
    gm.menu("Map", "Choose a map")
    gm.click("Blank grid…")
    answer(gm, "200x3")
    assert (gm.now.map, gm.message) == (None, "A map is from 1x1 to 100x100, not 200x3.")
    gm.click("Blank grid…")
    answer(gm, "9x7")
    assert uncovered(gm.now.map) == rectangle("A1", "I7")


@pytest.mark.parametrize("name", ["notes.dd2vtt", "notes.png"])
def test_a_file_that_is_no_map_is_refused_by_name(gm, monkeypatch, tmp_path, name):
    before = gm.now
    (path := tmp_path / name).write_text("Buy milk")
    choose_file(gm, monkeypatch, path)
    assert name in gm.message
    assert gm.now == before


def test_a_kept_map_comes_back_with_what_was_uncovered(gm, tmp_path):
    bring_in_the_mill(gm, tmp_path)
    gm.click("Use Mill")
    gm.line("uncover c3")
    gm.click("Map menu")
    gm.choose("Take the map away")
    assert editor(gm) is None
    gm.menu("Map", "Choose a map")
    gm.click("Use Mill")
    assert uncovered(gm.now.map) == rectangle("B2", "H8")


@pytest.mark.parametrize("name", ["sampleMap", "test"])
def test_the_published_samples_open(gm, shared, name):
    drop(gm, shared / "samples" / "maps" / f"{name}.dd2vtt")
    wait_for(lambda: gm.now.maps)
    gm.click(f"Use {name}")
    assert gm.now.map.walls
    assert editor(gm).isVisible()


@pytest.mark.parametrize("with_a_stat_block", [False, True])
def test_the_maps_in_a_folder_are_kept(gm, tmp_path, with_a_stat_block):
    (maps := tmp_path / "prep" / "maps").mkdir(parents=True)
    mill_file(maps)
    if with_a_stat_block:
        text = gm.workspace.store.game.text_of(gm.now.library[0].but(name="Newt"))
        (maps.parent / "newt.md").write_text(text, "utf-8")
    drop(gm, maps.parent)
    wait_for(lambda: gm.now.maps)
    assert ([each.name for each in gm.now.maps], gm.now.map) == (["Mill"], None)
    assert gm.sees("Newt" if with_a_stat_block else "Use Mill")


def test_importing_a_map_does_not_lay_it_on_the_table(gm, monkeypatch, tmp_path):
    monkeypatch.setattr("ui.map.bringing_in.file_to_read", lambda *_: mill_file(tmp_path))
    gm.menu("Import", "Import a map")
    wait_for(lambda: gm.now.maps)
    assert (gm.now.map, gm.sees("Use Mill")) == (None, True)


def test_the_fog_is_left_off_while_lining_up(gm, monkeypatch, tmp_path):
    def floor():
        view = editor(gm).view
        view.grab()
        picture_cache().wait()
        return view.viewport().grab().toImage().pixelColor(view.point_of((3, 3))).name()

    choose_file(gm, monkeypatch, picture(tmp_path, "mill.png"))
    gm.press("Esc")
    assert floor() == "#9a8866"
    gm.click("Move tool")
    assert floor() != "#9a8866"


def test_the_arrow_keys_shift_and_stretch_the_grid(launch, tmp_path):
    gm, _ = PLACES["lining up"].visit(launch, tmp_path)
    was = gm.now.maps[0].picture
    gm.press("Left", "Left", "Left", "Up")
    shifted = gm.now.maps[0].picture
    assert shifted == was.but(left=3 / 16, top=1 / 16)
    gm.press("Shift+Right")
    stretched = gm.now.maps[0].picture
    assert (stretched.width < was.width, stretched.height) == (True, was.height)


def test_a_bad_map_among_good_ones_is_named_and_the_rest_are_kept(gm, tmp_path):
    (maps := tmp_path / "maps").mkdir()
    mill_file(maps)
    (maps / "notes.dd2vtt").write_text("Buy milk")
    drop(gm, maps)
    wait_for(lambda: gm.now.maps)
    assert [each.name for each in gm.now.maps] == ["Mill"]
    assert "notes.dd2vtt" in gm.message


def test_a_picture_that_does_not_fit_its_files_grid_is_told_of(gm, tmp_path):
    resolution = {"map_size": {"x": 12, "y": 4}, "pixels_per_grid": 40}
    (path := tmp_path / "crypt.dd2vtt").write_text(crypt_vtt(resolution=resolution))
    drop(gm, path)
    wait_for(lambda: gm.now.maps)
    assert "does not fit 12x4 squares, so the map is 12x8." in gm.message
