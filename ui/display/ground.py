"""What lies behind everything on the players' screen: the backdrop, shaded only under words."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from ui.paint.picture_cache import picture_cache
from ui.paint.pictures import paint_picture
from ui.theme import Ink

BRIGHTEST = QColor("#34343f")
"""Every ink of the TV has AA contrast with this, and nothing under words is left brighter."""
_SLOPE = 0.72
"""The share of its brightness that a dark pixel keeps under a shade."""
_COARSENESS = 4
_FEATHER = 0.16
"""How far a shade takes to fade out, as a share of the screen's height."""

Band = tuple[float, float]
"""A top and a bottom, as shares of the screen's height."""
_Backdrop = tuple[str, int]
"""The file with the key of its pixels, which changes when finer ones arrive."""


def paint_ground(
    painter: QPainter, size: QSize, backdrop: str = "", shades: Sequence[Band] = ()
) -> None:
    """`shades` run across the screen where words stand on it with no card behind them."""
    whole = QRectF(0, 0, size.width(), size.height())
    pixels = painter.deviceTransform().mapRect(whole).size().toSize()
    picture = picture_cache().image(backdrop, pixels, cover=True) if backdrop else None
    shown = (backdrop, picture.cacheKey()) if picture else None
    painter.drawImage(whole, _ground(pixels, shown, tuple(shades) if picture else ()))


def shading_changes(size: QSize, before: Sequence[Band], after: Sequence[Band]) -> list[QRectF]:
    """Outside these rectangles, the two shade alike."""
    width, height, patches = size.width(), size.height(), []
    for top, bottom in {*before} ^ {*after}:
        band = QRectF(0, top * height, width, (bottom - top) * height)
        patches.append(band.adjusted(0, -_FEATHER * height, 0, _FEATHER * height))
    return patches


# Each cache holds the display's, and its preview's.
@lru_cache(maxsize=2)
def _ground(pixels: QSize, backdrop: _Backdrop | None, shades: Sequence[Band]) -> QImage:
    """The shades move with the words, so they are only copied here, a row at a time."""
    if not (backdrop and shades):
        return _bare(pixels, backdrop)
    image, shaded = _bare(pixels, backdrop).copy(), _shaded(pixels, backdrop)
    with QPainter(image) as painter:
        for band in shades:
            for top, rows, opacity in _strips(band, image.height()):
                painter.setOpacity(opacity)
                painter.drawImage(0, top, shaded, 0, top, image.width(), rows)
    return image


@lru_cache(maxsize=2)
def _bare(pixels: QSize, backdrop: _Backdrop | None) -> QImage:
    pixels = pixels.expandedTo(QSize(1, 1))
    if not backdrop:  # a glow is slow to paint, and too faint to look any coarser for this
        return _glow((pixels / _COARSENESS).expandedTo(QSize(1, 1))).scaled(pixels)
    image = _dark(pixels)
    with QPainter(image) as painter:
        paint_picture(painter, QRectF(image.rect()), backdrop[0], cover=True)
    return image


def _glow(pixels: QSize) -> QImage:
    glow = QRadialGradient(pixels.width() * 0.72, pixels.height() * 0.45, pixels.width() * 0.6)
    glow.setColorAt(0, Ink.FEAR.color(0.1))
    glow.setColorAt(1, Ink.FEAR.color(0))
    image = _dark(pixels)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), glow)
    return image


def _dark(pixels: QSize) -> QImage:
    image = QImage(pixels, QImage.Format.Format_RGB32)
    image.fill(Ink.INK.color())
    return image


@lru_cache(maxsize=2)
def _shaded(pixels: QSize, backdrop: _Backdrop) -> QImage:
    """All under black, thicker where it is brighter. A cap on each channel would change hues."""
    image = _bare(pixels, backdrop).copy()
    veil = image.convertToFormat(QImage.Format.Format_Grayscale8)
    veil.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    veil.setColorTable([QColor(0, 0, 0, _thickness(level)).rgba() for level in range(256)])
    with QPainter(image) as painter:
        painter.drawImage(0, 0, veil)
    return image


def _thickness(level: int) -> int:
    """The opacity of black that brings this grey smoothly under `BRIGHTEST`."""
    most = BRIGHTEST.green()
    kept = most * math.tanh(level * _SLOPE / most) / level if level else _SLOPE
    return math.ceil(255 * (1 - kept))


def _strips(band: Band, height: int) -> Iterator[tuple[int, int, float]]:
    """The top, the rows and the opacity of the band itself, and of each row that it fades over."""
    top, bottom = max(0, math.floor(band[0] * height)), math.ceil(band[1] * height)
    yield top, bottom - top, 1
    feather = round(_FEATHER * height)
    for away in range(feather):
        near = 1 - (away + 0.5) / feather
        for row in top - 1 - away, bottom + away:
            if 0 <= row < height:
                yield row, 1, near * near * (3 - 2 * near)
