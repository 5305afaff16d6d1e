"""Joins the lines that a page's margin broke."""

import re
from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from tracker.formats.hyphenation import hyphen_between, words_in
from tracker.formats.markdown_inline import unmarked
from tracker.formats.markdown_lines import MarkdownLine
from tracker.formats.markdown_rendering import rendered

_SHORTEST_FULL_LINE = 30
_MOST_WRAPS = 6
_LONGEST_JOINED = 2_000
_BROKEN_WORD = re.compile(r"\b([^\W\d_]++)-$")
_FIRST_WORD = re.compile(r"[^\W\d_]++")
_LAST_WORD_DANGLES = re.compile(r" (?:a|an|the|of|and|or|to|on|in|with|for|per|at)$")
_LEANING = re.compile(r"[a-z(\[+]|\d(?!.*:)")
_LONE_BRACKETS = re.compile(r"\(\w++\)")
_CLOSES_FIRST = re.compile(r"[^(\[)\]]*+[)\]]")


class LineSyntax(Struct, frozen=True):
    """What the shared reader must know of a game's lines."""

    field_of: Callable[[str], Hashable | None]
    """Which part of a stat block a line begins, by its label. None for any other line."""
    is_whole: Callable[[str], bool]
    """Whether a labelled line or a list item can be understood as it stands."""


def unwrapped(lines: Sequence[MarkdownLine], syntax: LineSyntax) -> Iterator[MarkdownLine]:
    hyphenated = any(each.text.endswith("-") for each in lines)
    known = words_in(" ".join(each.text for each in lines) if hyphenated else "")
    place = 0
    while place < len(lines):
        line, place = lines[place], place + 1
        while count := _wraps_of(line, lines[place : place + _MOST_WRAPS], syntax, known):
            line = _joined(line, lines[place : place + count], known)
            place += count
        yield line


def _wraps_of(
    line: MarkdownLine, below: Sequence[MarkdownLine], syntax: LineSyntax, known: Container[str]
) -> int:
    """How many of the lines below certainly carry this one on."""
    below = list(takewhile(_may_carry_on, below))
    if (
        not (below and line.text)
        or line.heading
        or _is_row(line)
        or len(line.marked) > _LONGEST_JOINED
    ):
        return 0
    text, following = line.text, below[0].text
    closes = _is_open(text) and _CLOSES_FIRST.match(following)
    if (closes or _LONE_BRACKETS.fullmatch(following)) and not line.breaks:
        return 1
    # What is left of a list, such as "2B", may look like a line of its own.
    if text.endswith(",") and ":" not in following and _completes(line, following, syntax):
        return 1
    below = list(takewhile(lambda each: not syntax.field_of(each.text), below))
    if not below or text.endswith(".") or text.find(":") == len(text) - 1:
        return 0
    if _BROKEN_WORD.search(text) and _FIRST_WORD.match(following):
        return int(not line.breaks)
    field = syntax.field_of(text)
    if not field and _ends_its_sentence(line, following, syntax):
        return 1
    if field or line.bullet:
        is_whole = syntax.is_whole(text)
        leans = text.endswith((",", ";", ":")) or _LAST_WORD_DANGLES.search(text)
        leans = leans or _LEANING.match(following)
        if is_whole and (line.breaks or not leans or syntax.is_whole(following)):
            return 0
        for count in range(1, len(below) + 1):
            joined = _joined(line, below[:count], known).text
            if syntax.field_of(joined) == field and syntax.is_whole(joined):
                return count
        if is_whole:
            return 0
    if _LAST_WORD_DANGLES.search(text) and syntax.is_whole(following) and not line.breaks:
        return int(not field)
    runs_on = _stops_in_a_sentence(text, following) and not line.breaks
    return int(runs_on and not syntax.is_whole(following))


def _completes(line: MarkdownLine, following: str, syntax: LineSyntax) -> bool:
    both = f"{line.text} {following}"
    is_split = syntax.field_of(following) and not syntax.is_whole(line.text)
    return bool(is_split) and syntax.is_whole(both)


def _ends_its_sentence(line: MarkdownLine, following: str, syntax: LineSyntax) -> bool:
    """An item that stops on a word runs on into the next line, even one that has a capital."""
    is_cut = line.text[-1].isalnum() and not line.breaks and following.endswith(".")
    is_item = line.bullet or len(line.text) >= _SHORTEST_FULL_LINE
    return bool(is_cut and is_item) and ":" not in following and syntax.is_whole(line.text)


def _may_carry_on(line: MarkdownLine) -> bool:
    apart = line.after_gap or line.bullet or line.heading or _is_row(line)
    return not apart and 0 < len(line.text) <= _LONGEST_JOINED


def _is_row(line: MarkdownLine) -> bool:
    is_broken_link = "[[" in line.marked or "]]" in line.marked
    return "\t" in line.marked or ("|" in line.marked and not is_broken_link)


def _joined(
    line: MarkdownLine, rest: Sequence[MarkdownLine], known: Container[str]
) -> MarkdownLine:
    marked = line.marked
    for each in rest:
        if (head := _BROKEN_WORD.search(marked)) and (tail := _FIRST_WORD.match(each.marked)):
            marked = marked[:-1] + hyphen_between(head[1], tail[0], known) + each.marked
        else:
            marked += f" {each.marked}"
    marked = rendered(marked)  # a link may have been broken too
    wraps = rest[-1].number - line.number
    return replace(line, marked=marked, text=unmarked(marked), breaks=rest[-1].breaks, wraps=wraps)


def _is_open(text: str) -> bool:
    return text.count("(") + text.count("[") > text.count(")") + text.count("]")


def _stops_in_a_sentence(above: str, below: str) -> bool:
    is_full = len(above) >= _SHORTEST_FULL_LINE
    return is_full and (above[-1].isalpha() or above[-1] == ",") and below[:1].islower()
