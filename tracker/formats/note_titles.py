"""Names a note that has no heading: by its `name` property, its first line or its file."""

import re
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from msgspec.structs import replace

from tracker.commands.import_result import ImportResult, Problem
from tracker.formats.markdown_inline import unmarked
from tracker.formats.markdown_lines import MarkdownLine
from tracker.formats.markdown_writing import inline
from tracker.formats.unwrapping import LineSyntax
from tracker.words import name_key, shortened

_LONGEST_NAME = 7
_NAME_LINE = re.compile(r"name *:", re.IGNORECASE)
_ASIDE = re.compile(r"""([*_"])[^*_].*\1""")


def titled(
    lines: list[MarkdownLine], first: int, given: str, source: str, syntax: LineSyntax
) -> list[MarkdownLine]:
    """`first` is the place of the stat block's first line, and `given` the `name` property."""
    above, block, path = lines[:first], lines[first:], PurePath(source)
    title = given or (path.suffix and inline(path.stem))
    if not (title and block) or _NAME_LINE.match(block[0].text) or any(e.heading for e in above):
        return lines
    heading = MarkdownLine(lines[0].number, title, unmarked(title), heading=1)
    if not (rivals := [each for each in above if _could_be_a_name(each)]):
        return [heading, *lines]
    # A text file's name is seldom its creature's, and a note with several cannot name them all.
    is_note = (given or path.suffix.lower() == ".md") and not _holds_several(block, syntax)
    if not is_note or any(_is_plainly_a_name(each, heading.text, block[0]) for each in rivals):
        return lines
    if not given:
        doubt = (
            f'{shortened(heading.text)} was named by its file, not "{shortened(rivals[0].text)}". '
            "To change that, put # before the name."
        )
        heading = replace(heading, doubt=doubt)
    return [heading, *map(_as_description, above), *block]


def with_doubts(found: ImportResult, lines: Iterable[MarkdownLine], source: str) -> ImportResult:
    """Adds the doubt about a title to the warnings of the note's one creature."""
    doubts = [Problem(source, each.number, each.doubt) for each in lines if each.doubt]
    if not (doubts and found.creatures):
        return found
    told = ImportResult.of(found.creatures[0], doubts).problems
    return replace(found, problems=told + found.problems)


def _could_be_a_name(line: MarkdownLine) -> bool:
    short = len(line.text.partition("(")[0].split()) <= _LONGEST_NAME
    is_sentence = line.text.endswith((".", "!", "?", ",")) and not line.text.endswith(").")
    return short and not is_sentence and not re.search(r": | \| ", line.text)


def _is_plainly_a_name(line: MarkdownLine, title: str, figure: MarkdownLine) -> bool:
    """True of "Giant rat" and "Hag of the Weir", but not of "Lives in the pond" or a quotation."""
    if line.bullet or line.marked.startswith("**") or name_key(line.text) == name_key(title):
        return True
    if _ASIDE.fullmatch(line.marked) or line.quoted != figure.quoted:
        return False
    words = line.text.split()
    return len(words) < 3 or not (words[-1].isalpha() and words[-1].islower())


def _holds_several(block: Sequence[MarkdownLine], syntax: LineSyntax) -> bool:
    opening = syntax.field_of(block[0].text)
    return any(syntax.field_of(each.text) == opening for each in block[1:])


def _as_description(line: MarkdownLine) -> MarkdownLine:
    """Labelled, so that no reader takes it for the name after all."""
    if line.bullet:
        return line
    return replace(line, marked=f"Description: {line.marked}", text=f"Description: {line.text}")
