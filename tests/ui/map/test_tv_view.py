from tests.support.map_gestures import drag, editor
from tracker.model.map import MapView
from ui.map.geometry import SIDE, rect_of


def test_the_gms_own_zooming_leaves_the_tv_alone(on_the_mill):
    gm, before = on_the_mill, on_the_mill.now
    gm.press("+", "+", "+", *["Right"] * 15)
    assert gm.now == before


def test_a_drag_frames_the_tv_and_arrows_move_it_by_whole_squares(on_the_mill):
    gm = on_the_mill
    gm.click("TV tool")
    drag(gm, "B2", "J6")
    assert gm.now.map.view == MapView(centre=(5, 3), across=9)
    frame = editor(gm).tv_frame.path().boundingRect()
    assert frame.adjusted(-2, -2, 2, 2).contains(rect_of((1, 1)) | rect_of((9, 5)))
    assert frame.width() < 10 * SIDE
    gm.press("Right", "Right", "Down")
    assert gm.now.map.view == MapView(centre=(7, 4), across=9)
    gm.click("Follow")
    assert gm.now.map.view.following
    drag(gm, "P8")
    assert gm.now.map.view == MapView(centre=(15, 7), across=9)
    gm.click("Whole map")
    assert gm.now.map.view == MapView()
    assert editor(gm).tv_frame.path().isEmpty()


def test_the_tv_is_given_what_the_gm_has_zoomed_in_on(on_the_mill):
    gm = on_the_mill
    gm.press(*"++++", "W")
    gm.click("More for the TV")
    gm.choose("Show what I see")
    closer = gm.now.map.view.across
    assert 0 < closer < 14
    gm.click("More for the TV")
    gm.choose("Further")
    assert gm.now.map.view.across > closer


def test_true_scale_asks_for_the_tvs_size_only_the_first_time(on_the_mill):
    gm = on_the_mill
    gm.click("TV tool")
    gm.click("True scale")
    gm.fill("The TV's diagonal, in inches", "55")
    gm.press("Tab")
    gm.click("Close")
    assert (gm.now.true_scale.on, gm.now.true_scale.diagonal) == (True, 55)
    gm.click("True scale")
    assert not gm.now.true_scale.on
    gm.click("True scale")
    assert (gm.now.true_scale.on, gm.sheet) == (True, None)
