"""Text that would be misread in a stat block is written as a JSON string."""

import json
import re
from contextlib import suppress

from tracker.formats.typography import normalize_text

_MARKUP = "\\*_[`^#"
_PAIRED_MARKUP = re.compile(r"<[!%]|</|%%|==|~~|::|\{\{", re.IGNORECASE)


def quoted(text: str, reserved: str = "") -> str:
    """`reserved` are the characters that end this part of a line."""

    def awkward(char: str) -> bool:
        return char in reserved or char in _MARKUP or char == "\n" or normalize_text(char) != char

    special = {*filter(awkward, set(text)), *(each[0] for each in _PAIRED_MARKUP.findall(text))}
    if not special and text == text.strip() and text[:1] != '"':
        return text
    escapes = {ord(char): _escape(char) for char in special | set('"<')}
    return f'"{text.translate(escapes)}"'


def _escape(char: str) -> str:
    """Avoids a backslash before punctuation, which Markdown would read as its own escape."""
    return f"\\u{ord(char):04x}" if char.isascii() and char != "\n" else json.dumps(char)[1:-1]


def unquoted(text: str) -> str:
    text = text.strip()
    if text.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(text, strict=False))
    return text
