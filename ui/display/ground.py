"""What lies behind everything on the players' screen: the backdrop, shaded only under words."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QRadialGradient

from ui.paint.picture_cache import picture_cache
from ui.paint.pictures import paint_picture
from ui.theme import Ink

BRIGHTEST = QColor("#34343f")
"""Every ink of the TV has AA contrast with this, and nothing under words is left brighter."""
_DIMMING = 0.66
_FEATHER = 0.16
"""How far a shade takes to fade out, as a share of the screen's height."""
_STEPS = 12

Band = tuple[float, float]
"""A top and a bottom, as shares of the screen's height."""


def paint_ground(
    painter: QPainter, size: QSize, backdrop: str = "", shades: Sequence[Band] = ()
) -> None:
    """`shades` run across the screen where words stand on it with no card behind them."""
    whole = QRectF(0, 0, size.width(), size.height())
    pixels = painter.deviceTransform().mapRect(whole).size().toSize()
    picture = picture_cache().image(backdrop, pixels, cover=True) if backdrop else None
    shown = (backdrop, picture.cacheKey()) if picture else None
    painter.drawImage(whole, _ground(pixels, shown, tuple(shades) if picture else ()))


@lru_cache(maxsize=2)  # the display's, and its preview's
def _ground(pixels: QSize, backdrop: tuple[str, int] | None, shades: Sequence[Band]) -> QImage:
    """`backdrop` is the file with the key of its pixels, which changes when finer ones arrive."""
    image = QImage(pixels.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    image.fill(Ink.INK.color())
    whole = QRectF(image.rect())
    with QPainter(image) as painter:
        if backdrop is None:
            glow = QRadialGradient(whole.width() * 0.72, whole.height() * 0.45, whole.width() * 0.6)
            glow.setColorAt(0, Ink.FEAR.color(0.1))
            glow.setColorAt(1, Ink.FEAR.color(0))
            painter.fillRect(whole, glow)
            return image
        paint_picture(painter, whole, backdrop[0], cover=True)
        # Dimming keeps the picture's hues, and the cap then holds however bright it was.
        _shade(painter, whole, shades, Ink.INK.color(_DIMMING), _FEATHER)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
        _shade(painter, whole, shades, BRIGHTEST, _FEATHER / 2)
    return image


def _shade(
    painter: QPainter, whole: QRectF, bands: Sequence[Band], color: QColor, feather: float
) -> None:
    for top, bottom in bands:
        fade = QLinearGradient(
            0, (top - feather) * whole.height(), 0, (bottom + feather) * whole.height()
        )
        edge = feather / (bottom - top + 2 * feather)
        for near in (step / _STEPS for step in range(_STEPS + 1)):
            stop = QColor(color)
            stop.setAlphaF(color.alphaF() * near * near * (3 - 2 * near))
            fade.setColorAt(near * edge, stop)
            fade.setColorAt(1 - near * edge, stop)
        painter.fillRect(whole, fade)
