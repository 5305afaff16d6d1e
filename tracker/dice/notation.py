"""Reads dice as people write them: `2d6+3`, `4d6kh3`, `d%`, `2d12+2 >= 14`."""

import re

from tracker.dice.expression import Expression, Group
from tracker.dice.request import parse_request
from tracker.dice.rolling import DiceError

_NUMBER = r"[0-9]{1,10}"
_TERM = re.compile(
    rf"""\s*+ (?P<sign>[+-])? \s*+
    (?: (?P<count>{_NUMBER})? d (?P<sides>{_NUMBER}|%) (?: k(?P<end>[hl])? (?P<keep>{_NUMBER})? )?
      | (?P<constant>{_NUMBER}) )""",
    re.VERBOSE,
)
_THRESHOLD = re.compile(rf"\s*+(?:>=|≥|vs|dc)\s*+(-?{_NUMBER})")
_MINUS_SIGNS = str.maketrans("−–—", "---")
_EXAMPLES = "Write dice like 2d6+3, 4d6kh3 or d%."


def parse_dice(text: str) -> Expression:
    """Reads notation, or a JSON dice request."""
    text = text.strip()
    if text.startswith(("{", "[")):
        return parse_request(text)
    return _parse_notation(text.lower().translate(_MINUS_SIGNS))


def _parse_notation(text: str) -> Expression:
    groups: list[Group] = []
    constants: list[int] = []
    position = 0
    while (term := _TERM.match(text, position)) and (term["sign"] or position == 0):
        if term["constant"]:
            constants.append(int((term["sign"] or "") + term["constant"]))
        else:
            groups.append(_group(term))
        position = term.end()
    threshold = _THRESHOLD.fullmatch(text, position)
    if position < len(text) and not threshold:
        raise DiceError(f'"{text[position:].strip()[:40]}" cannot be read as dice. {_EXAMPLES}')
    if not groups:
        raise DiceError(f"There are no dice to roll. {_EXAMPLES}")
    return Expression(
        tuple(groups),
        modifier=sum(constants) if constants else None,
        threshold=int(threshold[1]) if threshold else None,
    )


def _group(term: re.Match[str]) -> Group:
    return Group(
        count=int(term["count"] or 1),
        sides=100 if term["sides"] == "%" else int(term["sides"]),
        keep=int(term["keep"] or 1) if "k" in term[0] else None,
        keep_lowest=term["end"] == "l",
        subtracted=term["sign"] == "-",
    )
