"""Writes Markdown, escaping the user's text only where it could be taken for markup."""

import re
from collections.abc import Iterable, Sequence

# Each character is matched only where it could be markup, so most prose needs no backslash.
_INLINE_MARKUP = re.compile(
    r"""[`*~|]
    | \\ (?! [^\W_] )             # before a letter, it escapes nothing
    | (?<! [^\W_] ) _ | _ (?! [^\W_] )  # inside a word, it is no emphasis
    | \] (?= [(\[:] )             # brackets make a link only if something follows them
    | ^ \[ (?= .* \] $ )           # in a heading, it would read as a template's placeholder
    | ^ \[ (?= [^\[\]]* \] \s* [-+:(/|\[] )
    | < (?! \s )                  # a tag or an autolink
    | & (?= \#?\w+; )             # an entity
    | (?<! \S ) \# (?= \#* (?: \s | $ ) )  # a heading's opening or closing run
    | \[ (?= [\[!^] | [\ xX] \] )    # a wiki link, a callout, a footnote or a task
    | % (?= % ) | = (?= = ) | \{ (?= \{ )  # a comment, a highlight or a template's blank
    | (?<= : ) :                  # an inline field
    | (?<! \S ) \# (?= [^\W\d] )   # a tag
    | (?<! \S ) \^ | \^ (?= \[ )   # a block id or a footnote
    """,
    re.VERBOSE,
)
_BLOCK_MARKER = re.compile(
    r"""^ (?: (?= > | [-+] (?: \s | $ ) | [-=:\s]+ $ )  # a quote, a bullet, a rule or an underline
            | (?= \( [0-9]{1,2} \) \s )
            | (?: [a-z] | [ivx]{2,4} ) (?= [.)] \s )
            | [0-9]{1,9} (?= [.)] (?: \s | $ ) ) )      # a numbered item
    """,
    re.VERBOSE,
)


def inline(text: str) -> str:
    """The text on one line, fit for a heading, a table cell or the middle of a sentence."""
    return _INLINE_MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def prose(text: str) -> str:
    """The text with its line breaks, fit to begin a paragraph or a list item."""
    lines = (inline(line) for line in text.splitlines() if line.strip())
    return "  \n".join(_BLOCK_MARKER.sub(r"\g<0>\\", line) for line in lines)


def field(name: str, text: str) -> str:
    return f"**{name}**: {prose(text)}" if text.strip() else ""


def tokens(name: str, held: int, most: int) -> str:
    return f"{inline(name)}: {'●' * held}{'○' * (most - held)} ({held}/{most})"


def item(markdown: str, marker: str = "-") -> str:
    """A list item, with any further lines indented to stay inside it."""
    return f"{marker} " + markdown.replace("\n", "\n" + " " * (len(marker) + 1))


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Escapes every cell. With no rows, there is no table."""
    body = [_row(inline(str(cell)) for cell in row) for row in rows]
    rule = "|" + "|".join("-" * (len(title) + 2) for title in header) + "|"
    return "\n".join([_row(header), rule, *body]) if body else ""


def blocks(*parts: str) -> str:
    """Joins blocks of Markdown with blank lines, leaving out empty ones."""
    return "\n\n".join(filter(None, parts))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
