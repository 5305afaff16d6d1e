import math

import pytest
from pydantic import ValidationError

from tests.support.maps import WALLS, crypt
from tracker.model.area import CELLS, Area, cell_at
from tracker.model.map import MapToken
from tracker.model.walls import Walls


def floor(walls, point, size=(12, 8)):
    return walls.floor_around(cell_at(point), size)


def test_a_door_closes_its_room():
    assert floor(crypt().walls, (2.5, 2.5)) == Area.between((1, 1), (4, 4))
    assert floor(Walls(solid=WALLS), (2.5, 2.5)) == Area.between((1, 1), (8, 4))


def test_the_outside_ends_at_the_edge_of_the_map():
    assert floor(crypt().walls, (0.5, 0.5)) == crypt().whole - Area.between((1, 1), (8, 4))


@pytest.mark.parametrize("corners", [3, 4, 7, 3000])
def test_nothing_leaks_out_of_a_polygon_or_a_cave_of_tiny_segments(corners):
    angles = [2 * math.pi * each / corners for each in range(corners + 1)]
    ring = [(round(4 + 3 * math.cos(a), 3), round(4 + 3 * math.sin(a), 3)) for a in angles]
    exact = corners / 2 * 9 * math.sin(2 * math.pi / corners)
    assert floor(Walls(solid=[ring]), (4, 4)).cells / CELLS**2 == pytest.approx(exact, rel=0.05)


@pytest.mark.parametrize("x", [2.5, 2.0625, 2.3])
def test_a_wall_may_run_anywhere_through_a_square(x):
    room = floor(Walls(solid=[[(x, 0), (x, 8)]]), (0.5, 0.5))
    assert room.cells / CELLS**2 == pytest.approx(8 * x, abs=0.5)


@pytest.mark.parametrize(("gap", "closed"), [(0.12, True), (0.5, False)])
def test_walls_that_just_miss_each_other_still_meet(gap, closed):
    walls = Walls(solid=[[(3, 0), (3, 4)], [(3, 4 + gap), (3, 8)]])
    assert ((5, 5) not in floor(walls, (0.5, 0.5))) is closed


def test_a_room_takes_in_its_walls_and_no_square_of_the_next():
    assert crypt().room_at((2.5, 2.5)) == Area.of_corners((0.875, 0.875), (5.125, 5.125))


def test_walls_too_long_to_trace_quickly_are_refused():
    with pytest.raises(ValidationError, match="100,000 squares long"):
        Walls(solid=[[(0, 0), (100, 0)] * 600])


@pytest.mark.parametrize(
    ("square", "size", "steps"), [((5, 5), 1, 0), ((6, 4), 1, 1), ((1, 5), 3, 2), ((9, 0), 2, 4)]
)
def test_distance_is_between_the_nearest_squares(square, size, steps):
    one, other = MapToken(id=1, square=(5, 5)), MapToken(id=2, square=square, size=size)
    assert one.distance_to(other) == other.distance_to(one) == steps
