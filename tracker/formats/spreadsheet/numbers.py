"""Numbers as spreadsheets hold them: `10.0`, `15,0`, `1 200`, `(+5)`, `135 (18d10 + 36)`."""

import re
import unicodedata
from fractions import Fraction

from tracker.formats.spreadsheet.layout import Warn

_GROUPED = r"[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}(?:(?P=mark)\d{3})*(?!\d)"
_NUMBER = re.compile(
    rf"""(?P<sign>[+-]?) \s*
    (?P<digits> \d+ / [1-9]\d* | {_GROUPED} (?:(?!(?P=mark))[.,]\d+)?
              | (?: \d+ (?:[.,]\d*)? | [.,]\d+ ) (?:e[+-]?\d{{1,2}})? )
    \s*%? (?: \s* (?P<aside>[(\[].*)
          | (?P<words> \s+ (?!or\b|to\b|[dwx]\s*\d)[^\W\d].* | [^\W\d]+\.? ) )?""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_MOST_DIGITS = 30


def number_in(text: str, warn: Warn, *, whole: bool) -> tuple[int | float, bool]:
    """The number, and whether the cell says more than that."""
    text = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text.replace("½", " 1/2")))
    text = " ".join(text.split())
    if text.startswith(("(+", "(-")):
        text = text[1:].removesuffix(")")
    found = _NUMBER.fullmatch(text)
    if text.startswith("="):
        raise ValueError("is a formula with no saved result. Open the sheet and save it again")
    if not found or len(found["digits"]) > _MOST_DIGITS:
        raise ValueError("is not a number")
    digits, mark = found["digits"], found["mark"]
    # One mark before three digits may be a decimal point, which only a whole number rules out.
    doubtful = mark in (",", ".") and len(re.findall("[.,]", digits)) == 1
    if mark and (whole or not doubtful):
        digits = digits.replace(mark, "")
    number = Fraction(found["sign"] + digits.replace(",", "."))
    if whole and (number.denominator != 1 or "/" in digits):  # 10/10 is not 1
        raise ValueError("is not a whole number")
    value = int(number) if whole else float(number)
    if whole and doubtful and mark == "." and digits.endswith("000"):
        raise ValueError(f"could be {int(value) // 1000} or {value}, so write it without the point")
    if found["words"] or (doubtful and whole and (mark == "." or digits.endswith("000"))):
        warn(f"is taken as {value:.15g}")
    return value, bool(found["aside"] or found["words"])
