"""Markdown as a list of lines, each with its marks set apart.

A tree would not help here: text copied from a rendered page has no marks to build one from, and
has to read the same.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from msgspec import Struct

from tracker import limits
from tracker.formats.markdown_inline import unmarked
from tracker.formats.markdown_rendering import rendered, without_hidden_parts
from tracker.formats.read_problems import Unreadable

CALLOUT = 7
"""The heading level of a callout's title, which lies below every real heading."""

NUMBERING = r"(?:\d{1,9}|[a-z]|[ivx]{2,4})[.)]|\(\d{1,2}\)"
_BULLET = rf"(?:[-*+]|{NUMBERING})\s++|[•◦▪‣·]\s*+|[^\W\d][.)]?\t(?!.*\t)"
_MARKS = re.compile(
    rf"""(?P<quotes>(?:\s*+>)*+) (?P<indent>\s*+)
    (?: (?P<hashes>\#++(?=\s|[A-Z])|\#{{2,}}+)
      | (?P<callout>(?<=[>\s])\[![\w|\ -]++\][-+]?)
      | (?P<bullet>{_BULLET}) (?:\[[\ xX]\]\s)? )?""",
    re.VERBOSE,
)
_TOO_MANY_BULLETS = re.compile(rf"(?:[-*+•]\s++|\d{{1,9}}[.)]\s++|>\s*+){{{limits.NESTING}}}")
# Rules, underlines, the dashes under a table's head, and code fences.
_DECORATION = re.compile(r"[-=*_|:\s]{3,}+|(?:```|~~~)[`~]*+\s*+[\w-]*+")
_SYMBOL = re.compile(r"([^\w\s!-~])[\ufe0f\U0001f3fb-\U0001f3ff]?(\s*+)(?=[\w*\[\"'(])")
_SHAPE = re.compile("ARROW|BULLET|CHECK MARK|CIRCLE|DIAMOND|LOZENGE|POINTER|SQUARE$|TRIANGLE")


class MarkdownLine(Struct, frozen=True):
    number: int
    marked: str
    """What follows its heading mark or bullet."""
    text: str
    """The same, without emphasis or escapes."""
    heading: int = 0
    """Its level, or 0."""
    bullet: str = ""
    indent: int = 0
    after_gap: bool = False
    quoted: bool = False
    breaks: bool = False
    """Whether it ends in two spaces, which is Markdown for a line break that is meant."""
    wraps: int = 0
    """How many of the file's following lines have been joined to it."""
    doubt: str = ""
    """What the user should check about it."""


def lines_of(text: str) -> Iterator[MarkdownLine]:
    """The lines with content: not blank lines, rules or comments."""
    after_gap = False
    indents: list[int] = []
    for number, raw in enumerate(without_hidden_parts(text).split("\n"), start=1):
        marks = _MARKS.match(raw)
        assert marks, "every part of the pattern is optional"
        bullet, marked = (marks["bullet"] or "").strip(), raw[marks.end() :].strip()
        if marks.end() == marks.end("indent"):
            bullet, marked = _split_at_symbol(marked)
        marked = "" if _DECORATION.fullmatch(raw, marks.end("indent")) else rendered(marked)
        if not marked:
            after_gap = after_gap or "|" not in raw
            continue
        indent = len(marks["indent"].expandtabs(4))
        while indents and indents[-1] >= indent:
            indents.pop()
        indents += [indent] if bullet else []
        if marks["quotes"].count(">") + len(indents) > limits.NESTING or (
            _TOO_MANY_BULLETS.match(marked)
        ):
            raise Unreadable(f"nesting is limited to {limits.NESTING} deep.", number)
        heading = CALLOUT if marks["callout"] else len(marks["hashes"] or "")
        if heading and marked.rstrip("#").endswith(" "):
            marked = marked.rstrip("#").rstrip()
        layout = heading, bullet, indent, after_gap, bool(marks["quotes"]), raw.endswith("  ")
        yield MarkdownLine(number, marked, unmarked(marked), *layout)
        after_gap = False


def _split_at_symbol(text: str) -> tuple[str, str]:
    """Any symbol before a space is a bullet. Shapes and Word's private characters need none."""
    if symbol := _SYMBOL.match(text):
        category = unicodedata.category(symbol[1])
        is_shape = category == "Co" or (
            category in ("So", "Sm", "Po") and _SHAPE.search(unicodedata.name(symbol[1], ""))
        )
        if is_shape or (symbol[2] and category in ("So", "Sm", "Pd", "Pf", "Po")):
            return symbol[1], text[symbol.end() :]
    return "", text


def prose(lines: Iterable[MarkdownLine]) -> str:
    """The lines as plain text, with their paragraphs and lists."""
    paragraphs: list[list[str]] = []
    for line in lines:
        if line.after_gap or not paragraphs:
            paragraphs.append([])
        bullet = line.bullet if _says_something(line.bullet) else "-"
        lead = f"{' ' * line.indent}{bullet} " if line.bullet else ""
        paragraphs[-1].append(lead + line.marked)
    return "\n\n".join(unmarked("\n".join(each)) for each in paragraphs)


def _says_something(bullet: str) -> bool:
    """A number, a letter or a picture such as ⚠ is part of the text."""
    return len(bullet) > 1 or (
        not bullet.isascii() and unicodedata.category(bullet) in ("So", "Sm")
    )
