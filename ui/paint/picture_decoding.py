"""Decodes a stored picture at the size that is needed. It runs off the window's thread."""

import math
from functools import lru_cache
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader

from tracker import limits
from tracker.errors import InputError
from tracker.model.picture import Portrait
from ui.paint.picture_strips import ready_to_paint, shrunk

PIXEL_ART_SIDE = 128
"""A picture no larger than this is enlarged without blur."""
SPRITE_SIDE = 256
"""Likewise for a picture on a clear ground, since a large monster covers many tiles."""
MOST_PIXELS = 24_000_000
"""So that all that is in sight fits in the cache. If not, each would push another out for ever."""

_WORKING_COPY_PIXELS = 13_000_000
_LONGEST_ENLARGED = 4096
_MOST_MEBIBYTES = math.ceil(limits.PICTURE_PIXELS * 8 / 2**20)  # a PNG may have 16 bits a channel


class Wanted(Struct, frozen=True):
    file: str
    width: int
    height: int
    cover: bool = False
    """Whether it must cover that size, and not just fit inside it."""
    part: Portrait | None = None


def decoded(folder: Path, wanted: Wanted) -> QImage:
    """Upright, and ready to be painted. Raises `InputError` with what is wrong with the file."""
    reader = _reader(path := folder / wanted.file)
    stored = reader.size()
    turned = reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90
    upright = stored.transposed() if turned else stored
    scale = _scale(upright, wanted)
    # Only a JPEG is quicker to decode small. A large PNG takes seconds for each size.
    if reader.format().data() != b"jpeg" and scale <= _scale_for(_WORKING_COPY_PIXELS, stored) < 1:
        image = shrunk(_working_copy(path), _scaled(upright, scale))
    else:
        image = _read(reader, scale)
    crisp_side = SPRITE_SIDE if image.hasAlphaChannel() else PIXEL_ART_SIDE
    if wanted.part:
        image = cut(image, wanted.part)
    if scale > 1 and max(stored.width(), stored.height()) <= crisp_side:
        times = min(math.ceil(scale), _LONGEST_ENLARGED // max(image.width(), image.height()))
        image = image.scaled(image.size() * times, mode=Qt.TransformationMode.FastTransformation)
    return ready_to_paint(image)


def cut(image: QImage, part: Portrait) -> QImage:
    left, top, side = part.square(image.width(), image.height())
    whole = max(1, int(side))
    if part.is_whole:  # what lies beyond the edge comes out clear only in such a format
        image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    return image.copy(int(left), int(top), whole, whole)


def _reader(path: Path) -> QImageReader:
    if not path.is_file():
        raise InputError("its file is missing")
    QImageReader.setAllocationLimit(_MOST_MEBIBYTES)
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.isEmpty():
        raise InputError("its file is damaged")
    if size.width() * size.height() > limits.PICTURE_PIXELS:
        raise InputError(f"it has more than {limits.PICTURE_PIXELS // 1_000_000} megapixels")
    return reader


def _read(reader: QImageReader, scale: float) -> QImage:
    if scale < 1:
        reader.setScaledSize(_scaled(reader.size(), scale))
    image = reader.read()
    if image.isNull():
        raise InputError("its file is damaged")
    return image


@lru_cache(maxsize=1)
def _working_copy(path: Path) -> QImage:
    """Smaller sizes are made from it, since a picture is usually wanted at several."""
    reader = _reader(path)
    return _read(reader, _scale_for(_WORKING_COPY_PIXELS, reader.size()))


def _scaled(size: QSize, scale: float) -> QSize:
    return (size * scale).expandedTo(QSize(1, 1))


def _scale_for(pixels: int, size: QSize) -> float:
    return math.sqrt(pixels / (size.width() * size.height()))


def _scale(upright: QSize, wanted: Wanted) -> float:
    if wanted.part:
        return wanted.width / wanted.part.square(upright.width(), upright.height())[2]
    ratios = wanted.width / upright.width(), wanted.height / upright.height()
    return min(max(ratios) if wanted.cover else min(ratios), _scale_for(MOST_PIXELS, upright))
