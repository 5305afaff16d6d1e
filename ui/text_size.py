"""How much the GM's window is enlarged.

Cards are laid out in fixed pixels, so Qt enlarges the whole window and not its fonts alone. It
reads its factor only once, as it starts.
"""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager

PERCENTAGES = (100, 125, 150, 175, 200)

_VARIABLE = "QT_SCALE_FACTOR"
_percent = PERCENTAGES[0]


def percent() -> int:
    return _percent


def factor() -> float:
    return _percent / 100


@contextmanager
def starting_at(wanted: int) -> Iterator[None]:
    """Qt is started within this. The user's own factor is multiplied in, and then put back."""
    global _percent
    _percent = wanted if wanted in PERCENTAGES else PERCENTAGES[0]
    own = os.environ.get(_VARIABLE)
    if factor() != 1:
        os.environ[_VARIABLE] = str(_as_factor(own) * factor())
    try:
        yield
    finally:
        os.environ.pop(_VARIABLE, None)
        if own is not None:
            os.environ[_VARIABLE] = own


def _as_factor(text: str | None) -> float:
    try:
        number = float(text or 1)
    except ValueError:
        return 1
    return number if 0 < number < math.inf else 1
