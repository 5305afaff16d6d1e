"""Turns a file's bytes into text."""

import re
from typing import NamedTuple

from charset_normalizer import CharsetMatch, CharsetMatches, from_bytes

from tracker.formats.read_problems import Unreadable

# Offered all encodings, charset_normalizer mistakes short Western files for other alphabets.
_NARROW = ["utf_8", "utf_16", "cp1252", "cp1251"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_MOST_CHAOS = 0.4
_NOT_TEXT = {
    b"%PDF-": "a binary file (a PDF document)",
    b"PK\x03\x04": "a binary file (a zip archive or an office document)",
    b"\xd0\xcf\x11\xe0": "a binary file (an office document)",
    b"\x89PNG": "a binary file (a PNG picture)",
    b"\xff\xd8\xff": "a binary file (a JPEG picture)",
    b"\x1f\x8b": "a binary file (a gzip archive)",
    b"{\\rtf": "rich text (RTF)",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_MIXED_ALPHABETS = re.compile(r"[A-Za-z][\u0400-\u04ff]|[\u0400-\u04ff][A-Za-z]")


class Decoded(NamedTuple):
    text: str
    warning: str = ""
    encoding: str = "utf_8"


def decode(data: bytes) -> Decoded:
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise Unreadable(f"it is {kind}. Save it as plain text first.")
    best = _best(from_bytes(data, cp_isolation=_candidates(data), threshold=_MOST_CHAOS))
    encoding = best.encoding if best else "utf_8"
    text = data.decode(encoding, "replace").removeprefix("\ufeff")
    require_text(text)
    if not best and "\ufffd" in text:
        return Decoded(text, "some bytes are not valid UTF-8, and show as \ufffd.")
    guess = f"its encoding is a guess, {encoding}. If names look wrong, save it as UTF-8."
    return Decoded(text, "" if encoding.startswith("utf") else guess, encoding)


def _best(matches: CharsetMatches) -> CharsetMatch | None:
    """A short file may fit two code pages equally. Then "Zoë" is likelier than "Zoл"."""
    best = matches.best()
    tied = (each for each in matches if best is not None and not best < each)
    return next((each for each in tied if not _MIXED_ALPHABETS.search(str(each))), best)


def _candidates(data: bytes) -> list[str]:
    """The encodings to try. UTF-8 with rare symbols or a bad byte could pass for a code page."""
    valid = data.decode("utf_8", "ignore")
    bad_bytes, accents = len(data) - len(valid.encode()), len(valid.encode()) - len(valid)
    return _WIDE if b"\0" in data else ["utf_8"] if accents > bad_bytes else _NARROW


def require_text(text: str) -> None:
    if "\0" in text:
        raise Unreadable("it is a binary file, not text: it holds a NUL byte.")
    if len(_CONTROL.findall(text, 0, 65_536)) > 1 + min(len(text), 65_536) // 50:
        raise Unreadable("it is a binary file, not text.")
