"""Reduces links and Obsidian's additions to Markdown to what a person sees of them.

A link's target is dropped here, so that no reader can pass it on to the players. Emphasis and
backslash escapes are left for `markdown_inline`.
"""

import re
from collections.abc import Callable
from functools import partial

_Replacement = str | Callable[[re.Match[str]], str]

_ESCAPE = r"\\[!-/:-@\[-`{-~]"
_QUERY = r"(?:```|~~~)(?:dataview|dataviewjs|query|tasks|base|mermaid)[ \t]*+$"
_HIDDEN_OPENING = re.compile(rf"{_ESCAPE}|`%%`|(<!--|%%|<%\*|{_QUERY})", re.MULTILINE)
_CLOSINGS = {"<!-": "-->", "%%": "%%", "<%*": "%>", "```": "```", "~~~": "~~~"}
_TEXT = r"(?:\\.|[^\\\[\]]|\[[^\[\]]*+\])*+"
_TARGET = r"""<[^<>]*+>|(?:"[^"\[]*+"|[^()]|\((?:[^()]|\([^()]*+\))*+\))*+"""
_WIKI_TEXT = r"(?:[^\[\]]|\[[^\[\]]*+\])++"
_KEY = r"[*_]*+[^\W\d_][\w '-]{0,40}+[*_]*+"
_FIGURE = re.compile(r" *+(?:[-+]?[0-9]++(?: fear)?|(?:cost|stress|current)[: ][\w ,]*+) *+", re.I)
_MAY_BE_MARKED = re.compile(r"[\[`^#<]|==|~~|::|\\$")


def without_hidden_parts(text: str) -> str:
    """Removes comments, scripts and queries, but keeps their line ends."""
    pieces: list[str] = []
    done = 0
    unclosed: set[str] = set()
    place = 0
    while opening := _HIDDEN_OPENING.search(text, place):
        place = opening.end()
        if not opening[1] or (closing := _CLOSINGS[opening[1][:3]]) in unclosed:
            continue
        if (end := text.find(closing, place)) < 0:
            if closing == "%%":
                pieces.append(text[done : opening.start()])
                place = done = _end_of_open_comment(text, opening.start())
            unclosed.add(closing)
            continue
        pieces += [text[done : opening.start()], "\n" * text.count("\n", place, end)]
        place = done = end + len(closing)
    return "".join([*pieces, text[done:]])


def _end_of_open_comment(text: str, start: int) -> int:
    """On a line of its own it hides the rest of the note, and after a word the rest of the line."""
    before = text[text.rfind("\n", 0, start) + 1 : start]
    if not before.strip("> \t"):
        return len(text)
    if before[-1].isdigit():  # a slip for a percentage
        return start
    return start + len(text[start:].partition("\n")[0])


def _wiki_link(match: re.Match[str]) -> str:
    """Its alias, or else the last part of its target, without folders."""
    target, _, alias = match[1].partition("|")
    names = re.split("[/#]", target.partition("#^")[0].removesuffix("\\"))
    return alias.strip() or names[-1].strip().removesuffix(".md")


def _link(match: re.Match[str]) -> str:
    """`[Stress: 1](+2)` and `[deep](Cost: 2 Fear)` only look like links."""
    if _FIGURE.fullmatch(match[3]):
        return match[0]
    return "" if match[1] else rendered(match[2])


def _bracketed_field(match: re.Match[str]) -> str:
    """Round brackets hide the key, but a figure that has no other label needs it."""
    key, value = match[2].replace("_", " ").strip(), match[3].strip()
    before = match.string[max(0, match.start() - 8) : match.start()].rstrip(" *_")
    if before.endswith(":"):
        return value
    if match[1] == "[" or not before:
        return f"{key}: {value}"
    return f"({key}: {value})" if value[:1].isdigit() else value


_RULES: dict[str, _Replacement] = {
    r"^\[[^\[\]]++\]: *+(?:#|<|[^\s/]*+/|[^\s.]++\.md\b).*": "",  # a link's definition
    rf"!\[\[{_WIKI_TEXT}\]\]": "",  # an embedded note or picture
    rf"\[\[({_WIKI_TEXT})\]\]": _wiki_link,
    rf"(!?)\[({_TEXT})\]\(({_TARGET})\)": _link,
    r"\[\^[^\[\]\s]++\](?!:)|\^\[[^\[\]]*+\]": "",  # a footnote
    r"\[([^\W\d_][^\[\]:\\]*+)\]\[[\w ./'-]*+\]": lambda match: match[1],  # a link by reference
    r"(?i:<(?:a|span|font|mark|img) [^<>]*+>|</(?:a|span|font|mark)>|<mark>)": "",
    r"`([^`]++)`": lambda match: match[1],
    r"==(?=[^\s=])((?:\\.|[^\\=]|=(?!=))++)==": lambda match: match[1],
    r"~~(?=[^\s~])(?:\\.|[^\\~])++~~ ?": "",  # struck out, and so no longer meant
    rf"([\[(])({_KEY})::([^\[\]()]*+)[\])]": _bracketed_field,
    rf"^({_KEY})::": lambda match: re.sub(r"(?<=\w)[_-](?=[^\W_])", " ", match[1]) + ":",
    r"(?:\\|<br ?/?>)$": "",  # a line break
    r"(?<!\S)\^[A-Za-z0-9-]++$": "",  # a block id
    r"(?<!\S)(?:#[^\W\d][\w/-]*+\s*+){1,20}+$": "",  # tags that end the line
}
# Each pattern also matches an escape, which is kept, so that an escaped mark begins nothing.
_COMPILED = [(re.compile(f"{rule}|(?P<escape>{_ESCAPE})"), new) for rule, new in _RULES.items()]
_BROKEN_LINK = re.compile(rf"\[\[(?:[^\[|]|\[(?!\[))*+\||(?P<escape>{_ESCAPE})")


def rendered(line: str) -> str:
    if not _MAY_BE_MARKED.search(line):
        return line
    for pattern, new in _COMPILED:
        line = pattern.sub(partial(_replaced, new), line).strip()
    return line


def without_broken_links(line: str) -> str:
    """A link that was never closed still loses its target. For a line that is wholly unwrapped."""
    mended = _BROKEN_LINK.sub(partial(_replaced, ""), line)
    return line if mended == line else mended.removesuffix("]]")


def _replaced(new: _Replacement, match: re.Match[str]) -> str:
    return match["escape"] or (new if isinstance(new, str) else new(match))
