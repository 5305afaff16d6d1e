import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from tests.ui.display.test_stage import SCREENS, assert_readable, lettering, view
from tracker.engine.public_view import PublicMap, PublicToken, PublicTurns, PublicView, TurnState
from tracker.formats.public_markdown import public_markdown
from ui.display.stage import Stage

pytestmark = pytest.mark.layout


def board(side, *squares):
    rows = tuple("".join(".~:#"[(x * y) % 4] for x in range(side)) for y in range(side))
    return PublicMap(
        rows, tuple(PublicToken(x, y, f"P{n}", n == 0) for n, (x, y) in enumerate(squares))
    )


@pytest.mark.parametrize("size", SCREENS)
@pytest.mark.parametrize("side", [2, 12, 100])
@pytest.mark.parametrize("crowd", [(1, 3, 0, 1), (4, 1, 1, 6), (6, 18, 2, 40)])
def test_nothing_beside_a_board_is_small_clipped_or_overlapping(size, side, crowd):
    turns = PublicTurns("Round 1", (("Hero 0", TurnState.ACTING),))
    shown = replace(view(*crowd), turns=turns, map=board(side, (0, 0), (1, 0), (1, 1)))
    letters = lettering(shown, size)
    assert_readable(letters, size)
    assert not [each.text for each in letters if each.elided]
    assert {"A", "1"} <= {each.text for each in letters}


def test_tokens_far_apart_on_a_large_map_are_still_drawn():
    def painted(shown):
        image = QImage(QSize(1280, 720), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            Stage(shown, image.size()).paint(painter)
        return image

    spread = PublicView("Plain", map=board(60, (0, 0), (59, 59)))
    assert painted(spread) != painted(replace(spread, map=board(60, (0, 0), (59, 58))))


def test_as_text_the_living_cover_the_fallen():
    rows = ".#", "~:"
    tokens = (
        PublicToken(0, 0, "Zo"),
        PublicToken(0, 0, "B1", out=True),
        PublicToken(1, 1, "B2", out=True),
    )
    assert public_markdown(PublicView("T", map=PublicMap(rows, tokens))).endswith(
        "    Zo #\n    ~  x"
    )
