"""The three phrases that stat blocks are made of: a title, a keyword and a cost.

Every search starts at a fixed character or word and never backtracks over a run, so the time
taken is linear in the line's length.
"""

import re
from typing import NamedTuple

from tracker.formats.typography import unquoted_numbers
from tracker.games.apocrypha.model.tiers import Tier
from tracker.words import fold

_TIER = re.compile(
    r"""(?: [(\[] \s*+ (?:tier:?\s*+)? (minor|standard|major) (?:\s++(?:adversary|tier))? \s*+ [)\]]
          | [-–—] \s++ (minor|standard|major) (?:\s++adversary)? (?=[:.]?$)
        ) (?: : | \.$ )?""",
    re.IGNORECASE | re.VERBOSE,
)
_BRACKETED_MODIFIER = re.compile(
    r"[(\[]\s*+([-+–—]? ?\d{1,9}+)\s*+(?:[)\]]|(?=[,;]\s*+stress))", re.IGNORECASE
)
_BARE_MODIFIER = re.compile(
    r"(?:(?<=[\s:])[-–—]|\+ ?)\d{1,9}+(?=\s*+(?:$|[:;(\[]|[-–—.,](?!\s*+\d)|stress))",
    re.IGNORECASE,
)
_STRESS = re.compile(
    r"""[(\[] \s*+ (?: stress \b \s*+ :? ([^()\[\]]*+) | ((?:\d|light|deep)[^()\[\]]{0,20}) ) [)\]]
      | \b stress (?: : | (?=\s++(?:\d|light|deep)) ) ([^()\[\]]*+) [)\]]?""",
    re.IGNORECASE | re.VERBOSE,
)
_BETWEEN_KEYWORDS = re.compile(
    r"(?<=[\d)\]])\s*+(?:[,;]\s*+(?:and\s)?+|and\s)(?!stress\b)", re.IGNORECASE
)
_COST = re.compile(
    r"""[(\[] \s*+ (?:fear\s)? costs? \s*+ :? \s*+ "?(\d{1,9}+)"? \s*+ (?:fear\s*+)? [)\]] (?:\.$)?
      | [(\[] \s*+ (\d{1,9}+) \s*+ fear \s*+ [)\]] (?:\.$)?
      | \b cost (?: \s*+ : \s*+ | s? \s++ (?=\d++\sfear) ) (\d{1,9}+) (?: \s*+ fear \b \.? | \.?$ )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_JOINTS = " \t,;:.–—-"


class Title(NamedTuple):
    name: str
    tier: Tier
    ends_with_tier: bool


class KeywordPhrase(NamedTuple):
    name: str
    modifier: int
    stress: str = ""
    """As written: points on an adversary, marks on a character."""
    gloss: str = ""
    """Whatever else follows the modifier."""


def tiered_title(text: str) -> Title | None:
    """`Brine Warden (Major)`. Words after the tier belong to the name, as in `Eel (Minor) B`."""
    matches = list(_TIER.finditer(text))
    if not matches:
        return None
    last = matches[-1]
    name = f"{text[: last.start()].rstrip()} {text[last.end() :].lstrip()}".strip()
    return Title(name, Tier(fold(last[1] or last[2])), last.end() == len(text))


def keyword_phrase(text: str) -> KeywordPhrase | None:
    """`Barnacled Plate (+3) [Stress: 1]`, with or without its brackets."""
    text = unquoted_numbers(text)
    bracketed = list(_BRACKETED_MODIFIER.finditer(text))
    signed = [each for each in bracketed if not each[1][0].isdigit()]
    match = signed[-1] if signed else _BARE_MODIFIER.search(text) or next(iter(bracketed), None)
    if match is None:
        return None
    name, rest = text[: match.start()].rstrip(), text[match.end() :]
    written = match[match.lastindex or 0].strip()
    modifier = int(written.lstrip("-+–— ")) * (-1 if written[0] in "-–—" else 1)
    stress = _STRESS.search(rest)
    if stress:
        rest = rest[: stress.start()] + rest[stress.end() :]
    is_sentence = rest.lstrip()[:1].isalnum() and (not signed or rest.endswith("."))
    if not name or is_sentence:
        return None
    name = name.removesuffix(":").removesuffix(" -").removesuffix(" –").removesuffix(" —")
    marks = stress[stress.lastindex or 0] if stress else ""
    return KeywordPhrase(name, modifier, marks.strip(), rest.strip(_JOINTS))


def keyword_list(text: str) -> list[str]:
    """`Cold Grip +1, Undying Loyalty +1`, cut apart."""
    return [piece.strip() for piece in _BETWEEN_KEYWORDS.split(text) if piece.strip()]


def without_cost(text: str) -> tuple[str, int | None]:
    """Takes `(Cost: 2 Fear)` out of an ability."""
    matches = list(_COST.finditer(text))
    if not matches:
        return text, None
    last = matches[-1]
    before, after = text[: last.start()].rstrip(" \t,–—-"), text[last.end() :]
    return (before + after if before else after.lstrip(_JOINTS)), int(last[last.lastindex or 0])
