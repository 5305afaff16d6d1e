"""The lines of a note as a game's reader wants them: titled, unwrapped and with its properties."""

import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from tracker.formats.front_matter import MarkdownDocument
from tracker.formats.markdown_inline import unmarked
from tracker.formats.markdown_lines import CALLOUT, MarkdownLine, lines_of
from tracker.formats.markdown_rendering import rendered, without_broken_links, without_hidden_parts
from tracker.formats.note_titles import titled
from tracker.formats.unwrapping import LineSyntax, unwrapped

_PROPERTY = re.compile(r"([^\W\d][\w -]{0,40}+):(?: (.*)|$)")
_QUOTED = re.compile(r"""(?<![^\s\[])(["'])([^"']*+)\1(?=$|[,\]])""")
_STATS = re.compile(r"stat(?:s|istics| ?block):?", re.IGNORECASE)
_TOPICS = "appearance|background|combat|details|history|lore|overview|personality|summary|tactics"
_TOPIC = re.compile(_TOPICS, re.IGNORECASE)
_GENERIC_TITLE = re.compile(
    rf"{_STATS.pattern}|{_TOPICS}|danger|gm only|info(?:box)?|note|secret|spoilers?|warning",
    re.IGNORECASE,
)
_LONGEST_LISTED = 40


def note_lines(text: str, source: str, syntax: LineSyntax) -> list[MarkdownLine]:
    """Of its front matter, only the properties that the game knows and the body lacks are kept."""
    document = MarkdownDocument.split(text)
    properties = _properties(document.front_matter)
    lines = list(lines_of(document.body if properties else text))
    lines = [each for each in _with_callouts_judged(lines, syntax) if not _says_stats(each, syntax)]
    lines = list(map(_with_links_mended, unwrapped(lines, syntax)))
    first = next((at for at, each in enumerate(lines) if syntax.field_of(each.text)), len(lines))
    lines[:first] = above = [each for each in lines[:first] if not _is_a_topic(each)]
    first = len(above)
    names = [line for line in properties if line.text.lower().startswith("name:")]
    if taken := _wanted([each for each in properties if each not in names], lines, syntax):
        first = next((at for at in range(1, first) if lines[at].heading), first)
        lines[first:first] = taken
    given = names[0].marked[len("name:") :].strip() if names else ""
    return titled(lines, first, given, source, syntax)


def _with_links_mended(line: MarkdownLine) -> MarkdownLine:
    if "[[" not in line.marked:
        return line
    marked = without_broken_links(line.marked)
    return replace(line, marked=marked, text=unmarked(marked))


def _says_stats(line: MarkdownLine, syntax: LineSyntax) -> bool:
    """Whether it is a heading such as "Stat block" that means nothing to the game."""
    return line.heading > 1 and bool(_STATS.fullmatch(line.text)) and not syntax.field_of(line.text)


def _is_a_topic(line: MarkdownLine) -> bool:
    """Whether it is a heading that any note might have, and so is nobody's name."""
    return line.heading > 1 and bool(_TOPIC.fullmatch(line.text))


def _with_callouts_judged(lines: list[MarkdownLine], syntax: LineSyntax) -> Iterator[MarkdownLine]:
    """A callout's title is a heading if a stat block's lines follow in it. Otherwise it is text."""
    for place, line in enumerate(lines):
        if line.heading != CALLOUT:
            yield line
        elif not _GENERIC_TITLE.fullmatch(line.text):
            below = (lines[at] for at in range(place + 1, len(lines)))
            inside = takewhile(lambda each: each.quoted and each.heading != CALLOUT, below)
            heads_a_block = any(syntax.field_of(each.text) for each in inside)
            yield line if heads_a_block else replace(line, heading=0)


def _wanted(
    properties: Sequence[MarkdownLine], body: Sequence[MarkdownLine], syntax: LineSyntax
) -> list[MarkdownLine]:
    if not properties:
        return []
    unwanted: set[Hashable] = {None, *(syntax.field_of(each.text) for each in body)}
    return [each for each in properties if syntax.field_of(each.text) not in unwanted]


def _properties(front_matter: str) -> list[MarkdownLine]:
    """Each as a labelled line. Empty if this is only text that lies between two rules.

    A YAML parser would take most of the time of reading a vault, and refuse a template's blanks.
    """
    found: list[tuple[int, str, list[str]]] = []
    for number, raw in enumerate(without_hidden_parts(front_matter).split("\n"), start=1):
        if match := _PROPERTY.match(raw):
            found.append((number, match[1], [(match[2] or "").strip().lstrip("|>")]))
        elif found and raw.startswith((" ", "\t", "-")):
            found[-1][2].append(raw.strip().removeprefix("- "))
        elif raw.strip() and not raw.startswith("#"):
            return []
    if not any(key[0].islower() for _, key, _ in found):
        return []
    return [line for each in found for line in _labelled(*each)]


def _labelled(number: int, key: str, written: list[str]) -> Iterator[MarkdownLine]:
    """A list of short items becomes one line, and a list of sentences a line for each."""
    values = [without_broken_links(_scalar(each)) for each in written if each.strip("- ")]
    if all(len(each) <= _LONGEST_LISTED for each in values):
        values = [", ".join(values)] if values else []
    for value in values:
        marked = f"{re.sub('[_-]', ' ', key)}: {value}"
        yield MarkdownLine(number, marked, unmarked(marked), after_gap=True)


def _scalar(written: str) -> str:
    """Without its comment, its quotes and the brackets of a list."""
    if written[0] in "\"'":
        return rendered(written[1:].rpartition(written[0])[0] or written)
    text = rendered(_QUOTED.sub(r"\2", written.partition(" # ")[0].strip()).replace("[[[", "[ [["))
    return text[1:-1].strip() if text.startswith("[") and text.endswith("]") else text
