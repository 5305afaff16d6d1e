"""The settings for a TV that lies flat under miniatures."""

import math

from pydantic import Field

from tracker.model.secrecy import Public
from tracker.model.value import Value


class TrueScale(Value):
    on: Public[bool] = Field(default=False, title="Show the map alone, at true scale")
    # Screens often report a wrong size, so the GM gives it.
    diagonal: Public[float] = Field(default=43, ge=10, le=150, title="The TV's diagonal, in inches")
    square: Public[float] = Field(default=1, ge=0.25, le=4, title="A square's side, in inches")
    tokens: Public[bool] = Field(default=True, title="Show tokens")
    ruler: Public[bool] = Field(default=False, title="Show a ruler, to check against a real one")

    def pixels_an_inch(self, width: float, height: float) -> float:
        """On a whole screen of that many pixels."""
        return math.hypot(width, height) / self.diagonal
