"""What a layout makes of a public view."""

from PySide6.QtCore import QRectF

from ui.display.ground import Band
from ui.paint.sketch import Sketch


class Layers:
    def __init__(self, width: float, height: float) -> None:
        self.whole = QRectF(0, 0, width, height)
        self.backdrop = ""
        self.plain = False
        """With neither a backdrop nor a glow, which would only distract from a picture."""
        self.shades: list[Band] = []
        """Where words stand on the backdrop, with no card behind them."""
        self.still = Sketch(width, height)
        self.animated = Sketch(width, height)
        """The announcement, which rises into place."""

    def shade(self, top: float, bottom: float) -> None:
        self.shades.append((top / self.whole.height(), bottom / self.whole.height()))
