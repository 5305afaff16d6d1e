from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion

from tracker.engine.public_view import PublicToken
from ui.map.tokens import OVERHANG, paint_token

FOE = PublicToken(0, 0, "B1", name="Orc Brave", number=1)
SIDE = 40
STATES = {
    "plain": FOE,
    "friend": replace(FOE, friendly=True),
    "another copy": replace(FOE, mark="B2", number=2),
    "acting": replace(FOE, acting=True),
    "hurt": replace(FOE, hurt=True),
    "a little harmed": replace(FOE, harm=0.2),
    "much harmed": replace(FOE, harm=0.8),
    "bleeding": replace(FOE, conditions=("Bleed 2",)),
    "beset": replace(FOE, number=100, acting=True, conditions=tuple("ABCDEFG")),
    **{
        fate: replace(FOE, out=True, status=fate)
        for fate in ("dead", "surrendered", "retreated", "incapacitated")
    },
}


def painted(token):
    image = QImage(5 * SIDE, 5 * SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_token(painter, QRectF(SIDE, SIDE, SIDE, SIDE), token)
    return image


def test_every_state_differs_from_every_other_without_colour():
    greys = {
        state: bytes(painted(token).convertToFormat(QImage.Format.Format_Grayscale8).constBits())
        for state, token in STATES.items()
    }
    for one, other in combinations(greys, 2):
        differing = sum(abs(a - b) > 60 for a, b in zip(greys[one], greys[other], strict=True))
        assert differing > 10, (one, other)


@pytest.mark.parametrize("size", [1, 3])
def test_a_token_fills_its_squares_and_keeps_to_its_overhang(size):
    own, past = QRectF(SIDE, SIDE, SIDE * size, SIDE * size), OVERHANG * SIDE * size + 1
    for state, token in STATES.items():
        mask = painted(replace(token, size=size)).createAlphaMask()
        drawn = QRectF(QRegion(QBitmap.fromImage(mask)).boundingRect())
        assert own.adjusted(-past, -past, past, past).contains(drawn), state
        assert drawn.width() > 0.8 * own.width(), state
