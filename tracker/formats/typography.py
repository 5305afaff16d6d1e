"""Replaces what typesetting leaves in text, such as ligatures and odd spaces, with plain forms."""

import re
import unicodedata

from tracker.formats.hyphenation import with_hyphens_mended

_OTHER_LINE_END = r"\r\n?|[\x0b\x0c\x85\u2028\u2029]"
LINE_END = re.compile(rf"\n|{_OTHER_LINE_END}")

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")
_PLAIN = {"‘": "'", "’": "'", "“": '"', "”": '"', "„": '"'} | dict.fromkeys(
    "\u2010\u2011\u2212", "-"
)
# Joiners and tags stay, for emoji and Persian.
_MEANINGFUL = re.compile(r"[\t\n\u200c\u200d\U000e0020-\U000e007f]")
_QUOTED_NUMBER = re.compile(r"""(?<![\w"'])["'«»‚]([-+]?d?[0-9]{1,9})["'«»](?![\w"'])""")
_STRAY_SPACE = re.compile(r"(?<=[(\[]) | (?=[:;,)\]])")


def normalize_text(text: str) -> str:
    """Every line keeps its number."""
    text = with_hyphens_mended(_COLOUR_CODE.sub("", re.sub(_OTHER_LINE_END, "\n", text)))
    changes = {ord(char): plain for char in set(text) if (plain := _plain(char)) != char}
    return unicodedata.normalize("NFC", text.translate(changes) if changes else text)


def _plain(char: str) -> str:
    match unicodedata.category(char):
        case "Zs":
            return " "
        case "Cc" | "Cf":
            return char if _MEANINGFUL.match(char) else ""
        case "Cs":  # half a surrogate pair can come from a clipboard, and could never be saved
            return "\ufffd"
    # Not all of NFKC, which would turn 10² into 102.
    styled = unicodedata.decomposition(char).startswith(("<wide>", "<font>"))
    if styled or "LATIN SMALL LIGATURE" in unicodedata.name(char, ""):
        return unicodedata.normalize("NFKC", char)
    return _PLAIN.get(char, char)


def unquoted_numbers(text: str) -> str:
    return _QUOTED_NUMBER.sub(r"\1", text)


def tidied(value: str) -> str:
    """A value that is not prose, without stray spaces, quotes round numbers or a last full stop."""
    spaced = _STRAY_SPACE.sub("", " ".join(value.split()))
    return unquoted_numbers(spaced if spaced.endswith("..") else spaced.removesuffix(".").rstrip())
