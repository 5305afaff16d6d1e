import pytest

from ui.play.free_tray import FreeTray


@pytest.mark.parametrize(
    ("dice", "faces", "detail"),
    [
        ("4dF+3", "+ + - 0", "[1, 1, -1, 0] + 3 = 4"),
        ("2d6! + d4", "6 2 5 3", "[6, 2, 5] + [3] = 16"),
        ("1D20+4 perception adv", "3, 17", "[3, 17] + 4 = 21"),
    ],
)
def test_typed_faces_are_logged(gm, dice, faces, detail):
    gm.click("Other dice")
    gm.fill("Dice", dice)
    gm.fill("Faces", faces)
    gm.press("Return")
    assert gm.workspace.store.timeline.log[-1].receipt.detail == detail


def test_a_face_too_many_is_refused(gm):
    gm.click("Other dice")
    gm.fill("Dice", "2d6!")
    gm.fill("Faces", "5 2 5")
    gm.press("Return")
    assert "3 faces for 2 dice" in gm.message


def test_the_quick_line_takes_faces(gm):
    gm.line("roll 2d6!+3 6 2 5")
    assert gm.log[-1].detail == "[6, 2, 5] + 3 = 16"


def test_a_total_that_may_have_been_meant_as_successes_says_so(gm):
    gm.click("Other dice")
    gm.fill("Dice", "6d10>=8")
    assert "write 6d10cs>=8" in gm.window.findChild(FreeTray).result.text()
