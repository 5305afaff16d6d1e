"""Tells a hyphen that only broke a word at a line's end from one that belongs to the word."""

import re
from collections.abc import Container

from tracker.words import WORD

# PDF viewers copy a line-end hyphen as a control character, and may join the lines themselves.
_COPIED_HYPHEN = re.compile(r"\b([^\W\d_]++)(?:[\x02\ufffe](\n?)|\xad(\n))(?=([^\W\d_]++))")
_ENDING = re.compile(r"(?:[ts]?ions?|ings?|ed|ers?|e?ly|ments?|ness|ous|ives?|[ai]ble|i?ty|ures?)")
_BEGINNINGS = frozenset(["ad", "be", "com", "con", "de", "dis", "en", "im", "in", "un"])
_STAT_BLOCK_WORDS = """abilities ability adjacent against another attack bearer character damage
    difficulty enemies enemy everyone keyword keywords major melee minor movement protection
    remove removes standard summon summons target threshold weapon"""


def words_in(text: str) -> set[str]:
    """The words known to be written whole: the text's own, and those of any stat block."""
    return {*WORD.findall(text.lower()), *_STAT_BLOCK_WORDS.split()}


def hyphen_between(head: str, tail: str, known: Container[str]) -> str:
    """Nothing if the two are plainly one word. In doubt the hyphen stays, since it reads well."""
    if head.islower() or head.istitle():
        by_shape = head.lower() in _BEGINNINGS or _ENDING.fullmatch(tail)
        if not tail.islower() or by_shape:
            return "" if tail.islower() else "-"
    return "" if (head + tail).lower() in known else "-"


def with_hyphens_mended(text: str) -> str:
    """One that still ends a line becomes a plain hyphen, which is judged when the lines join."""
    if not any(mark in text for mark in "\x02\ufffe\xad"):
        return text
    known = words_in(text)

    def mended(match: re.Match[str]) -> str:
        at_line_end = match[2] or match[3]
        return match[1] + ("-\n" if at_line_end else hyphen_between(match[1], match[4], known))

    return _COPIED_HYPHEN.sub(mended, text)
