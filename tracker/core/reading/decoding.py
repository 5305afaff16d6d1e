"""From bytes to text, whichever program saved them."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from tracker.core.reading.signals import Unreadable

# The marks of UTF-32 come first, since one of them begins with a mark of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32-LE",
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
    codecs.BOM_UTF8: "UTF-8",
}
_SIGNATURES = {
    b"%PDF-": "a PDF document",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"\x1f\x8b": "a gzip archive",
}
_HAS_NUL = "it is a binary file, not text: it holds a NUL byte."
_SAMPLE = 65_536
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
# Another alphabet read as Windows-1252 gives runs of accents, or symbols inside words.
_NOT_WESTERN = re.compile(r"[^\x00-\x7f\xa0«»‘’“”–—…•]{3}|[a-z][¡-¬¯-³¶¹¼-¿ˆ˜ƒ†‡‰][a-z]")


class Decoded(NamedTuple):
    text: str
    doubt: str = ""
    """What was guessed or lost on the way."""
    encoding: str = "UTF-8"
    """With its byte order, so that the file can be written again as it was."""


def decode(data: bytes) -> Decoded:
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise Unreadable(f"it is a binary file ({kind}). Save it as plain text first.")
    if data.startswith(b"{\\rtf"):
        raise Unreadable("it is rich text (RTF). Save it as plain text first.")
    decoded = _marked(data) or _wide(data) or _narrow(data)
    require_text(decoded.text)
    return decoded


def require_text(text: str) -> None:
    sample = text[:_SAMPLE]
    if "\0" in text:
        raise Unreadable(_HAS_NUL)
    if len(_CONTROL.findall(sample)) > 1 + len(sample) // 50:
        raise Unreadable("it is a binary file, not text.")


def _marked(data: bytes) -> Decoded | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            try:
                return Decoded(data.decode(encoding).removeprefix("\ufeff"), encoding=encoding)
            except UnicodeDecodeError:
                return _damaged(data, encoding)
    return None


def _wide(data: bytes) -> Decoded | None:
    """Without a mark, the right width and byte order are those that give plenty of ASCII."""
    if b"\0" not in data:
        return None
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if 5 * len(text.encode("ascii", "ignore")) > len(text):
                return Decoded(text, encoding=encoding)
    raise Unreadable(_HAS_NUL)


def _narrow(data: bytes) -> Decoded:
    with suppress(UnicodeDecodeError):
        return Decoded(data.decode("utf-8"))
    require_text(data.decode("latin-1"))
    if _mostly_utf8(data):
        return _damaged(data, "UTF-8")
    with suppress(UnicodeDecodeError):
        text = data.decode("cp1252")
        if not _NOT_WESTERN.search(text):
            return Decoded(text, encoding="cp1252")
    return _guessed(data)


def _mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") < beyond_ascii


def _damaged(data: bytes, encoding: str) -> Decoded:
    family = encoding.removesuffix("-LE").removesuffix("-BE")
    doubt = f"some bytes are not valid {family}, and show as \ufffd."
    return Decoded(data.decode(encoding, "replace"), doubt, encoding)


def _guessed(data: bytes) -> Decoded:
    from charset_normalizer import from_bytes

    # Lines of plain ASCII would only drown the evidence.
    telling = b"\n".join(line for line in data[:_SAMPLE].splitlines() if not line.isascii())
    guess = from_bytes(telling).best() if telling else None
    encoding = guess.encoding if guess else "cp1252"
    doubt = f"its encoding is a guess, {encoding}. If names look wrong, save it as UTF-8."
    return Decoded(data.decode(encoding, "replace"), doubt, encoding)
