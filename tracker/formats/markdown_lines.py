"""Markdown as a list of lines, each with its marks set apart.

A tree would not help here: text copied from a rendered page has no marks to build one from, and
has to read the same.
"""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from tracker import limits
from tracker.formats.markdown_inline import unmarked
from tracker.formats.read_problems import Unreadable

_BULLET = r"(?:[-*+–—]|\d{1,9}[.)])\s++|[•◦▪‣·]\s*+"
_MARKS = re.compile(
    rf"""(?P<quotes>(?:\s*+>)*+) (?P<indent>\s*+)
    (?: (?P<hashes>\#++(?=\s|[A-Z])|\#{{2,}}+) | (?P<bullet>{_BULLET}) )?""",
    re.VERBOSE,
)
_TOO_MANY_BULLETS = re.compile(rf"(?:{_BULLET}|>\s*+){{{limits.NESTING}}}")
# Rules, underlines, the dashes under a table's head, and code fences.
_DECORATION = re.compile(r"[-=*_|:\s]{3,}+|(?:```|~~~)[`~]*+\s*+\w*+")
_COMMENT_OPENING = re.compile(r"(?<!\\)<!--")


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


def lines_of(text: str) -> Iterator[MarkdownLine]:
    """The lines with content: not blank lines, rules or HTML comments."""
    after_gap = False
    indents: list[int] = []
    for number, raw in enumerate(_without_comments(text).split("\n"), start=1):
        marks = _MARKS.match(raw)
        assert marks, "every part of the pattern is optional"
        marked = raw[marks.end() :].strip()
        if not marked or _DECORATION.fullmatch(raw, marks.end("indent")):
            after_gap = after_gap or "|" not in raw
            continue
        indent = len(marks["indent"].expandtabs(4))
        while indents and indents[-1] >= indent:
            indents.pop()
        indents += [indent] if marks["bullet"] else []
        if marks["quotes"].count(">") + len(indents) > limits.NESTING or (
            _TOO_MANY_BULLETS.match(marked)
        ):
            raise Unreadable(f"nesting is limited to {limits.NESTING} deep.", number)
        heading = len(marks["hashes"] or "")
        if heading and marked.rstrip("#").endswith(" "):
            marked = marked.rstrip("#").rstrip()
        bullet = (marks["bullet"] or "").strip()
        yield MarkdownLine(number, marked, unmarked(marked), heading, bullet, indent, after_gap)
        after_gap = False


def prose(lines: Iterable[MarkdownLine]) -> str:
    """The lines as plain text, with their paragraphs and lists."""
    paragraphs: list[list[str]] = []
    for line in lines:
        if line.after_gap or not paragraphs:
            paragraphs.append([])
        bullet = line.bullet if line.bullet[:1].isdigit() else "-"
        lead = f"{' ' * line.indent}{bullet} " if line.bullet else ""
        paragraphs[-1].append(lead + line.marked)
    return "\n\n".join(unmarked("\n".join(each)) for each in paragraphs)


def _without_comments(text: str) -> str:
    """Removes HTML comments but keeps their line ends. An unclosed comment is text."""
    pieces, done = [], 0
    while opening := _COMMENT_OPENING.search(text, done):
        end = text.find("-->", opening.start())
        if end < 0:
            break
        pieces += [text[done : opening.start()], "\n" * text.count("\n", opening.start(), end)]
        done = end + len("-->")
    return "".join([*pieces, text[done:]])
