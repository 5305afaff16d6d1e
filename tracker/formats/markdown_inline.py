"""Reads the emphasis, escapes, labels and table cells within a line of Markdown.

Tags and entities stay as typed, since `<b>Bo</b>` may be somebody's name.
"""

import re

_MARK = re.compile(r"\\[!-/:-@\[-`{-~]|\*\*?|__?")
_CELL = re.compile(r"((?:\\.?|[^\\|])*+)\|")
_BOLD_LABEL = re.compile(r"(\*\*\*?|__)((?:\\.|[^\\])+?)\1", re.DOTALL)
_PLAIN_LABEL = re.compile(r"((?:\\.|[^\\:(]|\([^()]{0,40}\)){1,200}+):(?:\s|$)")
_BLANK = re.compile(r"[*_+]*+\[[^\[\]]*+\][*_]*+\s*+(?:$|[-+:(/|\[])(?!http)")
_VARIABLE = re.compile(r"(?<!\\)(?:\{\{[^{}]*+\}\}|<%[^<%]*+%>)")
_LONGEST_LABEL = 10
_SEPARATOR = re.compile(r"^\s*+(?::|[-–—.](?=\s))")


def unmarked(text: str) -> str:
    """Without emphasis and escapes. A `*` or `_` that has no partner is text."""
    pieces: list[str] = []
    openers: dict[str, int] = {}
    done = 0
    for match in _MARK.finditer(text):
        mark, (start, end) = match[0], match.span()
        before, after = text[start - 1 : start], text[end : end + 1]
        pieces.append(text[done:start])
        done = end
        if mark.startswith("\\"):
            pieces.append(mark[1])
        elif mark in openers and _closes(mark, before, after):
            pieces[openers.pop(mark)] = ""
        else:
            if after.strip() and not before.isalnum():
                openers[mark] = len(pieces)
            pieces.append(mark)
    return "".join([*pieces, text[done:]]).strip()


def _closes(mark: str, before: str, after: str) -> bool:
    """`**Hope: **2` is a common slip, so bold closes anywhere."""
    return mark == "**" or not (before.isspace() or after.isalnum())


def labelled(text: str) -> tuple[str, str]:
    """Splits `**Label**: the rest` or `Label: the rest`. The label is empty if there is none."""
    if bold := _BOLD_LABEL.match(text):
        label, rest = unmarked(bold[2]), text[bold.end() :]
        if label.endswith((":", ".")) or not rest.lstrip()[:1].islower():
            return label.removesuffix(":").strip(), unmarked(_SEPARATOR.sub("", rest))
    elif plain := _PLAIN_LABEL.match(text):
        label = unmarked(plain[1])
        if ". " not in label and len(label.split()) <= _LONGEST_LABEL:
            return label, unmarked(text[plain.end() :])
    return "", unmarked(text)


def cells(row: str) -> list[str]:
    """A table row's cells: between pipes, or between the tabs that copying a page leaves."""
    if "\t" in row and not row.startswith("|"):
        return [unmarked(cell) for cell in row.split("\t")]
    found = _CELL.findall(row.removeprefix("|") + " |")
    return [unmarked(cell) for cell in (found if found[-1].strip() else found[:-1])]


def is_placeholder(text: str) -> bool:
    """Whether it is a template's blank to fill: `[Adversary Name]`, `{{title}}` or `<% name %>`."""
    return bool(_BLANK.match(text) or _VARIABLE.search(text))
