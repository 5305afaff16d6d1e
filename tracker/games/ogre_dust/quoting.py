"""Text that would be misread in a stat block is written as a JSON string."""

import json
from contextlib import suppress

from tracker.core.reading.typography import tidy

_MARKUP = "\\*_"


def quoted(text: str, reserved: str = "") -> str:
    """`reserved` are the characters that end this part of a line."""

    def awkward(char: str) -> bool:
        return char in reserved or char in _MARKUP or char == "\n" or tidy(char) != char

    special = set(filter(awkward, set(text)))
    if not special and text == text.strip() and text[:1] != '"' and "<!--" not in text:
        return text
    escapes = {ord(char): f"\\u{ord(char):04x}" for char in special | set('"<')} | {10: "\\n"}
    return f'"{text.translate(escapes)}"'


def unquoted(text: str) -> str:
    text = text.strip()
    if text.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(text, strict=False))
    return text
