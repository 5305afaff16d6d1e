from statistics import median

import pytest

from tests.support.map_gestures import (
    SHIFT,
    caption,
    drag,
    editor,
    hover,
    open_menu,
    rectangle,
    uncovered,
)
from tests.ui.test_repainting import pixels, worst_difference
from tracker.model.grid import square_named
from ui import theme
from ui.paint.picture_cache import picture_cache

HALL = rectangle("B2", "H8")


@pytest.fixture
def uncovering(on_the_mill):
    on_the_mill.click("Uncover tool")
    return on_the_mill


def brightness(gm, square):
    view = editor(gm).view
    view.grab()
    picture_cache().wait()
    image, (x, y) = view.grab().toImage(), view.point_of(square_named(square)).toTuple()
    # One pixel might lie on a line of the hatching.
    return median(image.pixelColor(x + step, y).lightness() for step in range(-4, 5))


def test_a_click_uncovers_the_room_within_its_walls_and_doors(uncovering):
    gm = uncovering
    assert hover(gm, "C3") == "C3 · under fog · Click a room to uncover it, or drag."
    drag(gm, "C3")
    assert uncovered(gm.now.map) == HALL
    drag(gm, "J5")
    assert uncovered(gm.now.map) == HALL | rectangle("I5", "L6")


def test_the_gm_sees_through_the_fog_and_sees_it_lift(uncovering):
    gm = uncovering
    rock, covered = brightness(gm, "C11"), brightness(gm, "C3")
    gm.press("Esc")
    gm.line("uncover c3")
    assert rock + 20 < covered < brightness(gm, "C3") - 40


def test_fog_darkens_a_picture_in_the_light_theme_too(uncovering):
    gm = uncovering
    theme.apply_theme(light=True)
    covered = brightness(gm, "C3")
    drag(gm, "C3")
    gm.press("Esc")
    assert covered < brightness(gm, "C3") - 40


def test_repainting_only_what_was_uncovered_leaves_no_seam(on_the_mill):
    gm, view = on_the_mill, editor(on_the_mill).view
    gm.press("B")
    drag(gm, "A1", "T7")
    gm.press("Esc")
    brightness(gm, "A1")
    for line in "uncover j5", "uncover n3 t12", "cover o4 p9":
        gm.line(line)
        patched = pixels(view.grab())
        view.map_scene.paint_anew()
        assert worst_difference(patched, pixels(view.grab())) < 8, line


def test_a_rectangle_is_one_step_even_if_it_ends_off_the_map(uncovering):
    gm, before = uncovering, uncovering.now
    drag(gm, "R10", "S11", (20.4, 12.05))
    assert uncovered(gm.now.map) == rectangle("R10", "T12")
    gm.press("Ctrl+Z")
    assert gm.now == before


def test_a_fast_brush_skips_no_square_and_is_one_step(uncovering):
    gm, before = uncovering, uncovering.now
    gm.click("Shape")
    gm.choose("Brush 3×3")
    drag(gm, "B2", "G2", "G6")
    assert uncovered(gm.now.map) == rectangle("A1", "H3") | rectangle("F1", "H7")
    gm.press("Ctrl+Z")
    assert gm.now == before


def test_it_covers_with_its_other_chip_or_with_shift(uncovering):
    gm = uncovering
    drag(gm, "C3")
    drag(gm, "B2", "H4", modifier=SHIFT)
    assert uncovered(gm.now.map) == rectangle("B5", "H8")
    gm.click("Cover with the tool")
    drag(gm, "C6")
    assert not uncovered(gm.now.map)


def test_escape_drops_a_drag_and_then_puts_the_tool_down(on_the_mill):
    gm, before = on_the_mill, on_the_mill.now
    gm.press("V", "Shift+Right", "Shift+Down")
    assert caption(gm) == "A1 to B2 · 2×2"
    gm.press("Esc")
    assert editor(gm).view.tool.title == "Uncover"
    gm.press("Esc", "Space")
    assert (editor(gm).view.tool.title, gm.now) == ("Move", before)


def test_the_keys_uncover_a_room_and_cover_a_rectangle(on_the_mill):
    gm = on_the_mill
    gm.press("V", "Right", "Down", "Space")
    assert uncovered(gm.now.map) == HALL
    gm.press("V", "Shift+Right", "Shift+Down", "Return")
    assert uncovered(gm.now.map) == HALL - rectangle("B2", "C3")


def test_an_outlined_room_of_two_rectangles_is_uncovered_by_one_click(on_the_mill):
    gm = on_the_mill
    gm.click("Map menu")
    gm.choose("Outline rooms")
    drag(gm, "N2", "P4")
    drag(gm, "P4", "S4")
    drag(gm, "N9", "O10")
    gm.click("Remove")
    drag(gm, "N9")
    gm.click("Uncover tool")
    drag(gm, "R4")
    assert uncovered(gm.now.map) == rectangle("N2", "P4") | rectangle("P4", "S4")
    assert len(gm.now.map.rooms) == 1


def test_the_menu_of_a_square_uncovers_its_room(on_the_mill):
    open_menu(on_the_mill, "D4")
    on_the_mill.choose("Uncover this room")
    assert uncovered(on_the_mill.now.map) == HALL
