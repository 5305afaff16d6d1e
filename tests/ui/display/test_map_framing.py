import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF

from tests.ui.display.test_stage import assert_readable, lettering, view
from tracker.engine.public_view import PublicMap, PublicToken
from tracker.model.true_scale import TrueScale
from ui.display.map_framing import at_true_scale, fitted

ROOM = QRectF(50, 40, 1000, 600)
HALL = PublicMap(("." * 60,) * 40)


def test_the_whole_map_is_fitted_in_whoever_stands_on_it():
    framing = fitted(HALL, ROOM)
    assert (framing.columns, framing.rows, framing.side) == (range(60), range(40), 15)
    assert fitted(replace(HALL, tokens=(PublicToken(3, 3, "A"),)), ROOM) == framing


@pytest.mark.parametrize(
    ("centre", "columns"),
    [((30, 20), range(20, 40)), ((0, 0), range(20)), ((59, 9), range(40, 60))],
)
def test_a_closer_view_stops_at_the_edge_of_the_map(centre, columns):
    framing = fitted(replace(HALL, centre=centre, across=20), ROOM)
    assert (framing.columns, framing.visible) == (columns, ROOM)


def test_an_inch_on_a_55_inch_4k_screen():
    inch = TrueScale(diagonal=55).pixels_an_inch(3840, 2160)
    framing = at_true_scale(HALL, QRectF(0, 0, 3840, 2160), inch)
    assert inch == pytest.approx(80.1, abs=0.05)
    assert (len(framing.columns), len(framing.rows)) in {(47, 26), (48, 27)}


def test_at_true_scale_the_view_moves_by_whole_squares():
    screen = QRectF(0, 0, 1920, 1080)
    here, there = (
        at_true_scale(replace(HALL, centre=c), screen, 70.3) for c in [(20, 20), (23, 19)]
    )
    moved = (here.corner - there.corner) / 70.3
    assert moved.toTuple() == pytest.approx((3, -1))


def test_at_true_scale_the_map_is_alone_with_its_ruler():
    table = view(3, 3, 0, 3)
    assert lettering(replace(table, map=replace(HALL, true_scale=TrueScale(on=True)))) == []
    ruled = replace(HALL, true_scale=TrueScale(on=True, ruler=True))
    letters = lettering(replace(table, map=ruled))
    assert {"in", "cm"} <= {each.text for each in letters}
    assert_readable(letters, (1920, 1080))


@pytest.mark.parametrize("centre", [(2, 3), (50, 30)])
def test_a_square_that_is_pointed_at_is_named_even_out_of_view(centre):
    shown = replace(view(1, 1, 0, 1), map=replace(HALL, pointer=(2, 3), centre=centre, across=12))
    letters = lettering(shown)
    assert "C4" in {each.text for each in letters}
    assert_readable(letters, (1920, 1080))
