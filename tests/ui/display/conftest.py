from functools import cache

import pytest
from PySide6.QtGui import QPainterPath

from ui.paint.strokes import Lettering

_DRAWN_AS_OUTLINES = 64


@cache
def _outline(text, style):
    outline = QPainterPath()
    outline.addText(0, 0, style.font, text)
    return outline


@pytest.fixture(autouse=True)
def steady_large_text(monkeypatch):
    """Lets pixels be compared exactly.

    Qt shifts the outline of large text by a hair, which depends on the last small letter that it
    drew in that font. So here each outline is made once.
    """
    paint = Lettering.paint

    def steadily(self, painter):
        if self.style.pixels < _DRAWN_AS_OUTLINES:
            return paint(self, painter)
        metrics, place = self.style.metrics, self.covered
        baseline = place.center().y() + (metrics.ascent() - metrics.descent()) / 2
        outline = _outline(self.text, self.style).translated(place.left(), baseline)
        return painter.fillPath(outline, self.ink.color())

    monkeypatch.setattr(Lettering, "paint", steadily)
