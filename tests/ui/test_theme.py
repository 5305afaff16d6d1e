import pytest
from PySide6.QtGui import QColor

from ui.theme import Ink

GROUNDS = Ink.INK, Ink.PANEL, Ink.CARD
ACCENTS = Ink.HOPE, Ink.FEAR, Ink.STRESS, Ink.SELECTION
PAIRS = [
    *((ink, ground) for ink in (Ink.TEXT, Ink.MUTED, Ink.FAINT, *ACCENTS) for ground in GROUNDS),
    *((ink, Ink.BUTTON) for ink in (Ink.TEXT, Ink.MUTED, Ink.HOPE, Ink.FEAR)),
    *((Ink.INK, accent) for accent in ACCENTS),
    (Ink.TEXT, Ink.LINE),
]


def luminance(name):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(name).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", [0, 1], ids=["dark", "light"])
def test_text_reaches_wcag_aa_on_every_ground_it_is_drawn_on(theme):
    def contrast(pair):
        darker, lighter = sorted(luminance(ink.value[theme]) for ink in pair)
        return (lighter + 0.05) / (darker + 0.05)

    assert {
        (a.name, b.name): round(contrast((a, b)), 2) for a, b in PAIRS if contrast((a, b)) < 4.5
    } == {}
