"""Converts and shrinks a large picture a strip at a time, for the thread that decodes.

PySide holds Python's lock while Qt works on an image, so one long call would stall the window.
"""

import time
from collections.abc import Iterator

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QPainter

_STRIP_PIXELS = 100_000
_SMOOTHLY = Qt.TransformationMode.SmoothTransformation


def ready_to_paint(image: QImage) -> QImage:
    """In the format that is quickest to paint, and in the screen's colours."""
    screen, own = QColorSpace(QColorSpace.NamedColorSpace.SRgb), image.colorSpace()
    foreign = own.isValid() and own != screen  # a phone's wide colours would look washed out
    if image.format() == _format_for(image) and not foreign:
        return image
    result = QImage(image.size(), _format_for(image))
    for rows in _strips(image.size()):
        strip = image.copy(rows)
        strip.convertTo(result.format())
        if foreign:
            strip.convertToColorSpace(screen)
        _put(result, 0, rows.top(), strip)
    return result


def shrunk(image: QImage, size: QSize) -> QImage:
    """First across and then down, so that no strip needs a pixel of its neighbour's."""
    narrow = QImage(size.width(), image.height(), _format_for(image))
    for rows in _strips(image.size()):
        strip = image.copy(rows).scaled(size.width(), rows.height(), mode=_SMOOTHLY)
        _put(narrow, 0, rows.top(), strip)
    result = QImage(size, narrow.format())
    for each in _strips(narrow.size().transposed()):
        strip = narrow.copy(each.top(), 0, each.height(), narrow.height())
        _put(result, each.top(), 0, strip.scaled(strip.width(), size.height(), mode=_SMOOTHLY))
    result.setColorSpace(image.colorSpace())
    return result


def _format_for(image: QImage) -> QImage.Format:
    clear = image.hasAlphaChannel()
    return QImage.Format.Format_ARGB32_Premultiplied if clear else QImage.Format.Format_RGB32


def _strips(size: QSize) -> Iterator[QRect]:
    rows = max(1, _STRIP_PIXELS // size.width())
    for top in range(0, size.height(), rows):
        yield QRect(0, top, size.width(), min(rows, size.height() - top))
        time.sleep(0)  # hands the lock over, if the window is waiting for it


def _put(whole: QImage, left: int, top: int, strip: QImage) -> None:
    with QPainter(whole) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.drawImage(left, top, strip)
