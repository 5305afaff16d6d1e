"""Reads a picture and checks it, without keeping its pixels.

Every way of bringing a picture in takes the same steps:

    new = read_picture(path)                    # or picture_from(content, name, source)
    keep_picture(campaign_path, new)            # tracker.storage.pictures
    timeline.run(AddPictures((new.picture,)))   # tracker.commands.pictures

The last step lists it in the gallery. A map or a portrait may go without that, and just hold
`new.picture.file`. A large picture is slow to check, so the window reads with `in_background`.
"""

import hashlib
import struct
import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from tracker import limits
from tracker.errors import InputError
from tracker.model.picture import SUFFIXES, NewPicture, Picture, without_suffix
from tracker.words import shortened

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

KINDS = "PNG, JPEG, WebP, GIF or BMP"

_FEW_PIXELS = f"a picture has at most {limits.PICTURE_PIXELS // 1_000_000} megapixels"
_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)
# What Pillow's readers raise between them for a damaged file.
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)

warnings.filterwarnings("ignore", module=r"PIL\.")  # of torn EXIF, say, in a picture that is sound


def names_a_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def read_picture(path: Path) -> NewPicture:
    """Named after its file. Raises `InputError` with a sentence that names the file."""
    try:
        if not path.is_file():
            raise InputError(f"There is no picture at {path}.")
        _require_few_bytes(path.stat().st_size, str(path))
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    return picture_from(content, without_suffix(path.name), str(path))


def picture_from(content: bytes, name: str, source: str) -> NewPicture:
    """For a picture with no file of its own. `source` names it in a refusal."""
    from PIL.Image import DecompressionBombError

    _require_few_bytes(len(content), source)
    suffix, reader = _kind_of(content, source)
    try:
        with reader(BytesIO(content)) as image:
            width, height = image.size
            _require_few_pixels(width, height, source)
            if suffix == "jpeg" and image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE:
                width, height = height, width
            # Opening a WebP finds a missing end. Decoding it would hold up the window's thread.
            if suffix in ("png", "webp"):
                image.verify()
            else:
                image.draft(None, (1, 1))  # a JPEG is then decoded at an eighth of its size
                image.load()
    except DecompressionBombError:  # a GIF's frame may be larger than its header says
        raise InputError(f"{source}: {_FEW_PIXELS}.") from None
    except _DAMAGE:
        raise InputError(f"{source} is damaged or cut short. Save or copy it again.") from None
    file = f"{hashlib.sha256(content).hexdigest()[:16]}.{suffix}"
    printable = name.encode(errors="replace").decode()
    label = shortened(printable, limits.NAME_LENGTH) or "Picture"
    return NewPicture(Picture(name=label, file=file, width=width, height=height), content)


def _kind_of(content: bytes, source: str) -> tuple[str, "type[ImageFile]"]:
    """By content, since a picture from the web often has the wrong ending."""
    from PIL import BmpImagePlugin, GifImagePlugin, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

    if content.startswith(b"\x89PNG"):
        return "png", PngImagePlugin.PngImageFile
    if content.startswith(b"\xff\xd8\xff"):
        return "jpeg", JpegImagePlugin.JpegImageFile
    if content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        return "webp", WebPImagePlugin.WebPImageFile
    if content.startswith(b"GIF8"):
        return "gif", GifImagePlugin.GifImageFile
    if content.startswith(b"BM"):
        return "bmp", BmpImagePlugin.BmpImageFile
    if not content:
        raise InputError(f"{source} is empty.")
    raise InputError(f"{source} is not a {KINDS} picture. Save it as one of those first.")


def _require_few_bytes(size: int, source: str) -> None:
    if size > limits.PICTURE_BYTES:
        most = limits.PICTURE_BYTES // limits.MEGABYTE
        raise InputError(f"{source}: a picture has at most {most} MB, and this has {size:,} bytes.")


def _require_few_pixels(width: int, height: int, source: str) -> None:
    if width * height > limits.PICTURE_PIXELS:
        raise InputError(f"{source}: {_FEW_PIXELS}, and this has {width:,} × {height:,} pixels.")
