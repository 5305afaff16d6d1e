"""Reads a picture for the display, within the limits."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QImageReader

from tracker import limits
from tracker.errors import InputError

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_LARGEST_USEFUL = QSize(3840, 3840)


def read_picture(path: Path) -> tuple[QImage, str]:
    """The picture, and the suffix that its content calls for."""
    if not path.is_file():
        raise InputError(f"There is no picture at {path}.")
    if (size := path.stat().st_size) > limits.PICTURE_BYTES:
        most = limits.PICTURE_BYTES // limits.MEGABYTE
        raise InputError(f"{path}: a picture has at most {most} MB, and this has {size:,} bytes.")
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    suffix = bytes(reader.format().data()).decode()
    if f".{suffix}" not in SUFFIXES:
        raise InputError(f"{path} is not a PNG, JPEG, WebP, GIF or BMP picture.")
    side = max(reader.size().width(), reader.size().height())
    if side > _LARGEST_USEFUL.width():
        reader.setScaledSize(
            reader.size()
            .scaled(_LARGEST_USEFUL, Qt.AspectRatioMode.KeepAspectRatio)
            .expandedTo(QSize(1, 1))
        )
    picture = reader.read()
    if picture.isNull():
        raise InputError(f"{path} cannot be read as a picture: {reader.errorString()}.")
    return picture, suffix
