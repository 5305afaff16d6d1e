"""Reads attacks: from a list such as `Spear +4 (1d6+2 piercing); Bite (d4)`, or from prose."""

import re
from collections.abc import Iterator

from tracker.formats.read_problems import Unreadable
from tracker.games.custom.model.attack import Attack
from tracker.words import shortened

_DICE = r"\d{0,3}[dD]\d{1,4}(?:k[hl]\d{1,3}|!)?"
_DAMAGE = rf"(?:{_DICE}|\d{{1,9}})(?: ?[-+] ?(?:{_DICE}|\d{{1,9}}))*"
_LISTED = re.compile(
    rf"(?P<name>.+?)(?: (?P<bonus>[-+]\d{{1,9}}))?"
    rf"(?: ?\((?P<damage>{_DAMAGE})?[ ,]*(?P<tags>(?:[^\W\d][^()]*)?)\))?"
)
_UNBRACKETED = re.compile(rf",? (?={_DICE}\b)({_DAMAGE}[^()]*)$")
_LEFT_OVER = re.compile(rf"\b{_DICE}\b|\s-\d|\+\d|\),")
"""Dice or a bonus among the words, as when two attacks have only a comma between them."""
_PRINTED = re.compile(
    r"(?:^|(?<=[.\n]))[ \t]*(?P<name>[^\W\d][^.:\n]{0,60})\.{1,2}(?:\([^)]{0,40}\)\.)?"
    r"\s{0,3}[^.:]{0,40}\battack[^.:]{0,10}:"
    r"\s{0,3}(?P<bonus>[-+] ?\d{1,3})[^:]{0,200}?\bhit:\s{0,3}(?P<flat>\d{1,4})?\s{0,3}"
    rf"(?:\((?:(?P<damage>{_DAMAGE})|[^)]{{0,30}})\))?"
    rf"\s{{0,3}}(?:(?P<kind>[a-z]{{1,20}})\s{{1,3}}damage)?",
    re.IGNORECASE,
)
_MINUS = str.maketrans("−–", "--")
_LONGEST = 400


def listed_attacks(text: str) -> list[Attack]:
    return [_listed(each.strip()) for each in re.split(r"[;\n]", text) if each.strip()]


def _listed(text: str) -> Attack:
    plain = " ".join(text.translate(_MINUS).split())
    if "(" not in plain and len(plain) <= _LONGEST:
        plain = _UNBRACKETED.sub(r" (\1)", plain)
    match = _LISTED.fullmatch(plain) if len(plain) <= _LONGEST else None
    if not match or _LEFT_OVER.search(f"{match['name']} {match['tags'] or ''}"):
        raise Unreadable(
            f'"{shortened(text)}" is not an attack. '
            "Write them like: Spear +4 (1d6+2 piercing); Bite (d4)"
        )
    return Attack(
        name=match["name"],
        bonus=int(match["bonus"] or 0),
        damage=(match["damage"] or "").replace(" ", ""),
        tags=tuple(filter(None, map(str.strip, (match["tags"] or "").split(",")))),
    )


def printed_attacks(text: str) -> Iterator[Attack]:
    """Those like `Bite. Melee attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage`.

    Dice that cannot be read give way to the figure before them. All else that a hit does stays
    in the prose, where the GM reads it.
    """
    for match in _PRINTED.finditer(text.translate(_MINUS)):
        damage = (match["damage"] or match["flat"] or "") if match["kind"] else ""
        yield Attack(
            name=match["name"],
            bonus=int(match["bonus"].replace(" ", "")),
            damage=damage.replace(" ", ""),
            tags=(match["kind"].lower(),) if match["kind"] else (),
        )
