"""Replaces typographic quotes, odd spaces, line ends and control characters with plain ones."""

import re

_OTHER_LINE_END = r"\r\n?|[\x0b\x0c\x85\u2028\u2029]"
LINE_END = re.compile(rf"\n|{_OTHER_LINE_END}")

_PLAIN_FORMS = {
    "\n": _OTHER_LINE_END,
    " ": r"[\xa0\u2000-\u200a\u202f\u205f\u3000]",
    "'": "[‘’]",
    '"': "[“”„]",
    "-": r"[\u2010\u2011\u2212]",
    # A terminal's colour codes go whole. Zero-width joiners stay, for emoji and Persian.
    "": r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff]",
    # Half a surrogate pair can come from a clipboard, and could never be saved.
    "\ufffd": r"[\ud800-\udfff]",
}


def normalize_text(text: str) -> str:
    for plain, fancy in _PLAIN_FORMS.items():
        text = re.sub(fancy, plain, text)
    return text
