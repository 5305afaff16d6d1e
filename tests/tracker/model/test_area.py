from random import Random

import pytest

from tracker.model.area import CELLS, Area


def cells_of(area):
    return {
        (x, y)
        for left, top, width, height in area.boxes
        for x in range(left, left + width)
        for y in range(top, top + height)
    }


def scribble(chance):
    return Area.of_rows([chance.getrandbits(30) * chance.randrange(2) for _ in range(22)])


@pytest.mark.parametrize("seed", range(20))
def test_areas_combine_as_sets_of_cells_do(seed):
    chance = Random(seed)
    one, other = scribble(chance), scribble(chance)
    ours, theirs = cells_of(one), cells_of(other)
    assert cells_of(one | other) == ours | theirs
    assert cells_of(one & other) == ours & theirs
    assert cells_of(one - other) == ours - theirs
    assert one.squares == {(x // 8, y // 8) for x, y in ours if (x % 8, y % 8) == (4, 4)}
    assert one.cells == len(ours)
    around = {(x + a, y + b) for x, y in ours for a in (-1, 0, 1) for b in (-1, 0, 1)}
    assert cells_of(one.grown()) == {cell for cell in around if min(cell) >= 0}


def test_one_shape_is_one_value_however_it_was_made():
    halves = Area.between((0, 0), (1, 3)) | Area.between((3, 3), (2, 0))
    assert halves == Area.between((0, 0), (3, 3))
    assert halves == Area.of_squares((x, y) for x in range(-2, 4) for y in range(4))
    assert halves.boxes == ((0, 0, 4 * CELLS, 4 * CELLS),)


def test_a_square_is_in_an_area_that_holds_its_middle():
    area = Area.of_corners((0, 0), (1.25, 1.75))
    assert [s in area for s in [(0, 0), (0, 1), (1, 0), (-1, 0), (0, 2)]] == [1, 1, 0, 0, 0]
