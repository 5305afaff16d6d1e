"""Whole numbers. `12.5`, `10-14` and `2d6` are not read as their first digits."""

import re

from tracker.formats.markdown_inline import is_placeholder
from tracker.formats.read_problems import UnfilledTemplate, Unreadable
from tracker.formats.typography import unquoted_numbers
from tracker.games.apocrypha.formats.reading.remarks import quoted

_NUMBER = re.compile(
    r"([-+–—]?) ?(\d{1,9}+)(?:\.0++)?+(?!\w|[.,]\d| ?(?:[-+–—]|to|or) ?\d)", re.IGNORECASE
)


def leading_number(text: str) -> int | None:
    match = _NUMBER.match(unquoted_numbers(text))
    if match is None:
        return None
    return int(match[2]) if match[1] in ("", "+") else -int(match[2])


def required_number(text: str, what: str, line: int) -> int:
    number = leading_number(text)
    if number is not None:
        return number
    if is_placeholder(text):
        raise UnfilledTemplate(
            f"its {what} is an unfilled template's placeholder, {quoted(text)}.", line
        )
    found = f"not {quoted(text)}" if text else "and it is missing"
    raise Unreadable(f"its {what} must be a whole number, {found}.", line)
