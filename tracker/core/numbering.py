"""Numbers for the copies that the players can see, and letters for the hidden.

Numbers count only what has been seen, so no gap in them betrays a hidden copy.
"""

from itertools import count, product
from string import ascii_uppercase
from typing import Any, TypeVar

from tracker.core.encounter import Combatant, Encounter, OpponentT, Tally

EncounterT = TypeVar("EncounterT", bound=Encounter[Any])


def seated(encounter: EncounterT, copy: Combatant[Any]) -> EncounterT:
    """Puts a new or changed copy in its place, with the number or letter that it now needs."""
    former = next((each for each in encounter.combatants if each.id == copy.id), None)
    if former and former.public_name != copy.public_name:
        encounter = _released(encounter, former)
        copy = copy.but(number=0)
    if copy.hidden:
        copy = copy.but(letter=_letter(encounter, copy))
    elif not copy.number:
        number = _number(encounter, copy.public_name)
        encounter = _tallied(encounter, copy.public_name, number)
        copy = copy.but(number=number)
    if former:
        return encounter.with_combatant(copy)
    return encounter.but(combatants=(*encounter.combatants, copy))


def _number(encounter: Encounter[OpponentT], name: str) -> int:
    """The next one, unless that would repeat a label, as beside a block called Guard 2."""
    seen = (each for each in encounter.combatants if not each.hidden and each.public_name != name)
    labels = {f"{each.public_name} {encounter.tag(each)}".rstrip() for each in seen}
    numbers = count(encounter.numbers_used(name) + 1)
    return next(n for n in numbers if (f"{name} {n}" if n > 1 else name) not in labels)


def _released(encounter: EncounterT, copy: Combatant[OpponentT]) -> EncounterT:
    """The only bearer of a name never showed its number, so a renamed one gives it back."""
    if copy.number and encounter.numbers_used(copy.public_name) == 1:
        return _tallied(encounter, copy.public_name, 0)
    return encounter


def _tallied(encounter: EncounterT, name: str, used: int) -> EncounterT:
    others = tuple(tally for tally in encounter.tallies if tally.name != name)
    return encounter.but(tallies=(*others, Tally(name=name, used=used)) if used else others)


def _letter(encounter: Encounter[OpponentT], copy: Combatant[OpponentT]) -> str:
    taken = {
        other.letter
        for other in encounter.combatants
        if other.block.name == copy.block.name and other.id != copy.id
    }
    if copy.letter and copy.letter not in taken:
        return copy.letter
    letters = ("".join(run) for size in count(1) for run in product(ascii_uppercase, repeat=size))
    return next(letter for letter in letters if letter not in taken)
