"""Edits a user's file so that every byte outside the edits stays as it is."""

import codecs
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tracker.formats.decoding import decode
from tracker.formats.typography import LINE_END

LOOSE = "it is not written in the usual shape"

_QUOTE_MARKS = re.compile(r"(?:[ \t]*+>)*+[ \t]*+")
_COMMENT_MARK = re.compile("<!--|-->|%%")
# What may end a line without being seen: comments, a block id, tags, footnotes and a line break.
UNSEEN_END = r"(?=\s*+(?:$|<!--|%%|\^[\w-]++\s*+$|#[^\W\d]|\[\^|<br\b|\\$))"


class Unwritable(Exception):
    """Why a value is left for the GM to change by hand."""


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class SourceFile:
    """Its lines are numbered as the readers number them."""

    def __init__(self, content: bytes) -> None:
        self.content = content
        decoded = decode(content)
        self.text, self._encoding = decoded.text, _with_byte_order(decoded.encoding, content)
        try:
            self._exact = content.decode(self._encoding, "surrogateescape")
        except UnicodeError:
            self._exact = decoded.text  # `revised` will refuse it
        ends = list(LINE_END.finditer(self._exact))
        self._starts = [0, *(each.end() for each in ends)]
        self._ends = [*(each.start() for each in ends), len(self._exact)]
        self._newline = next((each[0] for each in ends if each[0][0] in "\r\n"), "\n")

    def line(self, number: int) -> str:
        """Without its end. Beyond the file, lines are empty."""
        if not 1 <= number <= len(self._starts):
            return ""
        return self._exact[self._starts[number - 1] : self._ends[number - 1]]

    def content_of(self, number: int) -> str:
        """The line without the marks of a quote or a callout."""
        return self.line(number)[len(self._quote_marks(number)) :]

    def _quote_marks(self, number: int) -> str:
        marks = _QUOTE_MARKS.match(self.line(number))
        assert marks, "every part of the pattern is optional"
        return marks[0]

    def last_filled(self, before: int | None = None) -> int:
        """The nearest line that is not blank, above that one or from the end."""
        above = range((before or len(self._starts) + 1) - 1, 0, -1)
        return next((number for number in above if self.content_of(number).strip()), 1)

    def matching(self, number: int, shape: re.Pattern[str]) -> re.Match[str]:
        if match := shape.match(self.line(number), len(self._quote_marks(number))):
            return match
        raise Unwritable(f"on line {number}, {LOOSE}")

    def filling(self, number: int, shape: re.Pattern[str], **groups: object) -> Iterator[Edit]:
        """Replaces named groups of the shape that the line must have."""
        match, offset = self.matching(number, shape), self._starts[number - 1]
        for group, value in groups.items():
            yield Edit(offset + match.start(group), offset + match.end(group), str(value))

    # Both take the line end before a line, so that a missing final one stays missing.
    def inserting(self, after: int, lines: str, like: int | None = None) -> Edit:
        """The new lines lie in the same quote or callout as the line before them, or as `like`."""
        end, marks = self._ends[after - 1], self._quote_marks(like or after)
        quoted = (marks + each if each else marks.rstrip() for each in lines.split("\n"))
        written = quoted if ">" in marks else lines.split("\n")
        return Edit(end, end, "".join(self._newline + each for each in written))

    def removing(self, number: int) -> Edit:
        if _COMMENT_MARK.search(self.line(number)):
            raise Unwritable(f"line {number} also holds a comment")
        return Edit(self._ends[number - 2], self._ends[number - 1], "")

    def revised(self, edits: Iterable[Edit]) -> bytes:
        """An edit that two values both need is made once."""
        if self._encoded(self._exact) != self.content:
            raise Unwritable(f"the file is not sound {self._encoding}")
        pieces, done = [], 0
        for edit in sorted(dict.fromkeys(edits), key=lambda each: (each.start, each.end)):
            pieces += [self._exact[done : edit.start], edit.text]
            done = max(done, edit.end)
        return self._encoded("".join([*pieces, self._exact[done:]]))

    def _encoded(self, text: str) -> bytes:
        try:
            return text.encode(self._encoding, "surrogateescape")
        except UnicodeError:
            raise Unwritable(f"the file's encoding, {self._encoding}, cannot hold it") from None


def label_shape(label: str) -> str:
    """A pattern for a label in bold or not, with one colon or the two of an inline field."""
    return rf"(?:\*\*)?{label}(?:\*\*)?::?(?:\*\*)? "


def _with_byte_order(encoding: str, content: bytes) -> str:
    """Python would otherwise write UTF-16 and UTF-32 back in this machine's byte order."""
    if encoding in ("utf_16", "utf_32"):
        return encoding + ("_le" if content.startswith(codecs.BOM_LE) else "_be")
    return encoding
