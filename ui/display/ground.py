"""What lies behind everything on the players' screen: the backdrop, shaded only under words."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QRadialGradient

from ui.paint.picture_cache import picture_cache
from ui.paint.pictures import paint_picture
from ui.theme import Ink

BRIGHTEST = QColor("#34343f")
"""Every ink of the TV has AA contrast with this, and nothing under words is left brighter."""
_SLOPE = 0.72
"""The share of its brightness that a dark pixel keeps under a shade."""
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


# The display and its preview each have the table's, a moment's, and one for a longer list of turns.
@lru_cache(maxsize=6)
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
    if shades:
        veil = _veil(image, shades)
        with QPainter(image) as painter:
            painter.drawImage(0, 0, veil)
    return image


def _veil(picture: QImage, shades: Sequence[Band]) -> QImage:
    """Black, and thicker where the picture is brighter. A cap on each channel would change hues."""
    levels = picture.convertToFormat(QImage.Format.Format_Grayscale8)
    levels.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    levels.setColorTable([QColor(0, 0, 0, _thickness(level)).rgba() for level in range(256)])
    veil = QImage(picture.size(), QImage.Format.Format_ARGB32_Premultiplied)
    veil.fill(0)
    with QPainter(veil) as painter:
        _shade(painter, QRectF(veil.rect()), shades)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawImage(0, 0, levels)
    return veil


def _thickness(level: int) -> int:
    """The opacity of black that brings this grey smoothly under `BRIGHTEST`."""
    most = BRIGHTEST.green()
    kept = most * math.tanh(level * _SLOPE / most) / level if level else _SLOPE
    return math.ceil(255 * (1 - kept))


def _shade(painter: QPainter, whole: QRectF, bands: Sequence[Band]) -> None:
    for top, bottom in bands:
        fade = QLinearGradient(
            0, (top - _FEATHER) * whole.height(), 0, (bottom + _FEATHER) * whole.height()
        )
        edge = _FEATHER / (bottom - top + 2 * _FEATHER)
        for near in (step / _STEPS for step in range(_STEPS + 1)):
            stop = QColor.fromRgbF(0, 0, 0, near * near * (3 - 2 * near))
            fade.setColorAt(near * edge, stop)
            fade.setColorAt(1 - near * edge, stop)
        painter.fillRect(whole, fade)
