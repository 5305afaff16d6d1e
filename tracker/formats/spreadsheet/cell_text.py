"""A cell's text without its debris, and the apostrophe that marks text to be taken as it is."""

import re
import unicodedata
from html import unescape

from tracker.formats.typography import LINE_END

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_NOTHING = re.compile(r"(?i:null|none|#?n/a)|NA|NaN|nan|\\N|[-–—]*")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ud800-\udfff]"
)
_HTML = re.compile(r"<(p|div|ul|em|strong|b|i)\b[^<>]*>", re.IGNORECASE)
_HTML_BREAK = re.compile(r"</(p|div|li)>\s*|<br\s*/?>\s*", re.IGNORECASE)
_HTML_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def text_in(cell: str) -> str:
    """Empty for a cell that says that it holds nothing, such as `NULL`."""
    if cell.startswith("'") and (_needs_guard(cell.lstrip("'")) or _needs_guard(cell[1:])):
        return cell[1:]
    return _tidied(cell)


def guarded(text: str, *, from_formulas: bool) -> str:
    """The cell from which `text_in` gives the text back."""
    formula = from_formulas and text.startswith(FORMULA_STARTS)
    return f"'{text}" if formula or text_in(text) != text else text


def _needs_guard(text: str) -> bool:
    return text.startswith(FORMULA_STARTS) or _tidied(text) != text


def _tidied(text: str) -> str:
    text = _INVISIBLE.sub("", LINE_END.sub("\n", text)).strip()
    if _HTML.match(text):
        text = unescape(_HTML_TAG.sub("", _HTML_BREAK.sub("\n", text))).strip()
    text = unicodedata.normalize("NFC", text.replace("\xa0", " "))
    return "" if _NOTHING.fullmatch(text) else text
