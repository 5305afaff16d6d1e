"""Numbers the combatants that the players can see, and gives letters to the unseen ones.

Numbers count only what has been seen, so that no gap in them reveals an unseen combatant.
"""

from collections.abc import Iterable
from itertools import count, product
from string import ascii_uppercase
from typing import Any, TypeVar

from tracker.model.encounter import Combatant, Encounter, StatBlockT, Tally
from tracker.model.value import without

EncounterT = TypeVar("EncounterT", bound=Encounter[Any])


def place_combatant(encounter: EncounterT, combatant: Combatant[Any]) -> EncounterT:
    """Adds or replaces a combatant, giving it the number or letter that it now needs."""
    former = next((each for each in encounter.combatants if each.id == combatant.id), None)
    if former and former.public_name != combatant.public_name:
        encounter = _released(encounter, former)
        unmasked = former.block.masked and not (combatant.block.masked or former.unseen)
        combatant = combatant.but(number=0, former_name=former.public_name if unmasked else "")
    if combatant.unseen:
        combatant = combatant.but(letter=_letter(encounter, combatant))
    elif not combatant.number:
        number = _number(encounter, combatant.public_name)
        encounter = _tallied(encounter, combatant.public_name, number)
        combatant = combatant.but(number=number)
    if former:
        return encounter.with_combatant(combatant)
    return encounter.but(combatants=(*encounter.combatants, combatant))


def with_numbers_mended(encounter: EncounterT, changed: Iterable[Combatant[Any]]) -> EncounterT:
    """After a correction, which can give a combatant back a number that another has since taken."""
    for each in encounter.combatants:
        if each.number > encounter.numbers_used(each.public_name):
            encounter = _tallied(encounter, each.public_name, each.number)
    for each in changed:
        taken = {(e.public_name, e.number) for e in without(encounter.combatants, each.id)}
        clashes = (each.public_name, each.number) in taken
        encounter = place_combatant(encounter, each.but(number=0) if clashes else each)
    return encounter


def _number(encounter: Encounter[StatBlockT], name: str) -> int:
    """The next number that repeats no label, such as that of a stat block called Guard 2."""
    seen = (each for each in encounter.combatants if not each.unseen and each.public_name != name)
    labels = {f"{each.public_name} {encounter.tag(each)}".rstrip() for each in seen}
    numbers = count(encounter.numbers_used(name) + 1)
    return next(n for n in numbers if (f"{name} {n}" if n > 1 else name) not in labels)


def _released(encounter: EncounterT, combatant: Combatant[StatBlockT]) -> EncounterT:
    """Frees a renamed combatant's number if it was alone with its name, and so never showed it."""
    if combatant.number and encounter.numbers_used(combatant.public_name) == 1:
        return _tallied(encounter, combatant.public_name, 0)
    return encounter


def _tallied(encounter: EncounterT, name: str, used: int) -> EncounterT:
    others = tuple(tally for tally in encounter.tallies if tally.name != name)
    return encounter.but(tallies=(*others, Tally(name=name, used=used)) if used else others)


def _letter(encounter: Encounter[StatBlockT], combatant: Combatant[StatBlockT]) -> str:
    taken = {
        other.letter
        for other in encounter.combatants
        if other.block.name == combatant.block.name and other.id != combatant.id
    }
    if combatant.letter and combatant.letter not in taken:
        return combatant.letter
    letters = ("".join(run) for size in count(1) for run in product(ascii_uppercase, repeat=size))
    return next(letter for letter in letters if letter not in taken)
