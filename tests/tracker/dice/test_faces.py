import pytest

from tracker.dice.faces import parse_dice_and_faces, parse_faces
from tracker.dice.notation import parse_dice
from tracker.dice.rolling import DiceError


def test_faces_of_fate_dice_may_be_signs():
    assert parse_faces("+ − 0, -1 ++", parse_dice("6dF")) == (1, -1, 0, -1, 1, 1)


@pytest.mark.parametrize(
    ("line", "dice", "faces"),
    [
        ("2d6+3 4 5", "2d6+3", (4, 5)),
        ("2d6 + 3 - 1 4, 5", "2d6+2", (4, 5)),
        ("d20 vs 14 12", "d20 >= 14", (12,)),
        ("d20 adv 3 17", "2d20kh1", (3, 17)),
        ("2d6! 6 2 5", "2d6!", (6, 2, 5)),
        ("4dF + + - 0", "4dF", (1, 1, -1, 0)),
        ("4dF -1 0 1 1", "4dF", (-1, 0, 1, 1)),
        ("d6 +3", "d6+3", ()),
        ("d6 + 0 + 0", "d6", ()),
        ("d20 dc 14", "d20 >= 14", ()),
        ("d20 # door 2", "d20 # door 2", ()),
    ],
)
def test_faces_may_follow_the_dice(line, dice, faces):
    assert parse_dice_and_faces(line) == (parse_dice(dice), faces)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("2d6 3", "needs more than 1 face"),
        ("2d6! 6 2", "needs more than 2 faces"),
        ("2d6 1 2 3", "3 faces for 2 dice"),
        ("2d6 7 1", "shows 1 to 6, not 7"),
        ("", "no dice"),
    ],
)
def test_faces_that_do_not_fit_are_refused(line, cause):
    with pytest.raises(DiceError, match=cause):
        parse_dice_and_faces(line)
