"""Other ways in which people write a line, put into the form that the rest of the reader knows."""

import re
from collections.abc import Iterable

from msgspec.structs import replace
from pydantic import ValidationError

from tracker.formats.markdown_lines import MarkdownLine
from tracker.formats.read_problems import Unreadable
from tracker.formats.unwrapping import LineSyntax
from tracker.games.ogre_dust.formats.reading.clauses import (
    is_attack,
    is_hook,
    read_attack,
    read_hook,
)
from tracker.games.ogre_dust.formats.reading.fields import field_of, figures_of

_LONGEST = 300
_VARIANTS = {
    # 40 / 30 / 40 / 40
    r"(?:M ?/ ?B ?/ ?S ?/ ?R:? ?)?(\d+) ?/ ?(\d+) ?/ ?(\d+) ?/ ?(\d+)": r"\1M, \2B, \3S, \4R",
    # Goblin (Level 1)
    r"([^:]+?)(?: \(|, | [-–—] )(level \d+)\)?": r"\1\n\2",
    # Swipe (melee): 8M
    r"([^:]+) \((melee|ranged)\):? (.*\d.*)": r"\1: \2, \3",
    # Swipe - melee, 8M
    r"([^:]+) [-–—] ((?:melee|ranged)\b.*\d.*)": r"\1: \2",
    # Swipe: 8M, melee
    r"([^:]+): (.*\d.*), (melee|ranged)\.?": r"\1: \3, \2",
}


def usual_form(text: str) -> list[str]:
    """One line, or two for a name with its level."""
    rest = text.partition(":")[2].strip()
    if len(text) <= _LONGEST and not (field_of(text) or is_attack(rest) or is_hook(rest)):
        for pattern, form in _VARIANTS.items():
            if match := re.fullmatch(pattern, text, re.IGNORECASE | re.ASCII):
                return match.expand(form).split("\n")
    return [text]


def in_usual_form(lines: Iterable[MarkdownLine]) -> list[MarkdownLine]:
    """Also joins attributes that are on separate lines."""
    usual: list[MarkdownLine] = []
    for line in lines:
        text, *more = usual_form(line.text)
        figures = figures_of(text)
        above = figures_of(usual[-1].text) if usual and figures else {}
        if above and above.keys().isdisjoint(figures):
            usual[-1] = replace(usual[-1], text=f"{usual[-1].text} {text}")
        else:
            usual.append(line if text == line.text else replace(line, text=text))
        usual += [MarkdownLine(line.number, each, each) for each in more]
    return usual


def _field_of(text: str) -> str | None:
    text = usual_form(" ".join(text.split()))[0]
    label, _, rest = text.partition(":")
    if is_attack(rest.strip()) or is_hook(rest):
        return label.lower()
    field = field_of(text)
    return field[0] if field else next(iter(figures_of(text)), None)


def _is_whole(text: str) -> bool:
    """Whether it is an attack or a hook in which every clause is understood."""
    rest = usual_form(text)[0].partition(":")[2].strip()
    try:
        if is_attack(rest):
            return not (read_attack("Attack", rest)[1] or rest.endswith(","))
        return is_hook(rest) and bool(read_hook("Hook", rest).effects) and not rest.endswith(";")
    except (Unreadable, ValidationError):
        return False


SYNTAX = LineSyntax(_field_of, _is_whole)
