"""Reads the name of a character, a combatant or either from a quick line."""

from collections.abc import Iterator
from typing import Any

from tracker.model.campaign import AnyCampaign, Campaign, CharacterT
from tracker.model.creature import Creature
from tracker.model.encounter import Combatant, Encounter, StatBlockT
from tracker.model.participant import Participant, participants_of
from tracker.quickline.reader import Named, Reader
from tracker.quickline.tokens import Fit

_Copies = dict[str, Participant[Any]]
"""Those of one name, by their tags."""


def read_participant(
    line: Reader,
    campaign: AnyCampaign,
    kind: type = Creature,
    what: str = "someone in the fight",
) -> Participant[Any]:
    """A numbered combatant must be named with its number, which could otherwise pass for a die."""
    alike: dict[tuple[str, str], _Copies] = {}
    for each in participants_of(campaign):
        if issubclass(type(each.creature), kind):
            group = alike.setdefault(
                (each.creature.name, each.combatant.public_name if each.combatant else ""), {}
            )
            group[campaign.running.tag(each.combatant) if each.combatant else ""] = each
    options = [Named(group, name, (alias or name,)) for (name, alias), group in alike.items()]
    if line.quoted and all(each.fit(line.quoted) is Fit.NONE for each in options):
        options = [one for copies in options for one in _one_by_one(copies)]
    group = line.name(what, options)
    for tag, participant in (*group.items(), *_other_tags(group)):
        if tag and line.word(tag.lower()):
            return participant
    if "" not in group and len(group) > 1:
        line.fail(f"which {participant.creature.name}", group)
    return group.get("") or next(iter(group.values()))


def _one_by_one(copies: Named[_Copies]) -> Iterator[Named[_Copies]]:
    """Each with its tag as a part of its name, as it is when both stand within quotes."""
    for tag, each in (*copies.value.items(), *_other_tags(copies.value)):
        name, *aliases = (f"{name} {tag}".rstrip() for name in (copies.name, *copies.aliases))
        yield Named({"": each}, name, tuple(aliases))


def _other_tags(group: _Copies) -> Iterator[tuple[str, Participant[Any]]]:
    """One of several that was seen and is now unseen answers to its number and to its letter."""
    for each in group.values() if len(group) > 1 else ():
        if each.combatant and each.combatant.unseen and each.combatant.number:
            yield str(each.combatant.number), each
            yield each.combatant.letter, each


def party(campaign: Campaign[CharacterT, Any]) -> list[Named[CharacterT]]:
    return [Named(each, each.name) for each in campaign.party]


def read_character(line: Reader, campaign: Campaign[CharacterT, Any]) -> CharacterT:
    return line.name("a character", party(campaign))


def read_combatant(line: Reader, campaign: Campaign[Any, StatBlockT]) -> Combatant[StatBlockT]:
    encounter = campaign.running
    options = (_named(encounter, each) for each in encounter.combatants)
    return line.name("an adversary on the table", options)


def read_kind(line: Reader, campaign: AnyCampaign) -> tuple[int, ...]:
    """What follows `all`: the combatants of one name, or with no name every one."""
    table = campaign.running.combatants
    names = dict.fromkeys(each.block.name for each in table)
    name = line.maybe_name("an adversary on the table", (Named(each, each) for each in names))
    return tuple(each.id for each in table if name in (None, each.block.name))


def _named(
    encounter: Encounter[StatBlockT], combatant: Combatant[StatBlockT]
) -> Named[Combatant[StatBlockT]]:
    tag = encounter.tag(combatant)
    aliases = [f"{combatant.public_name} {tag}"]
    if combatant.number:  # it answers to its number even while that is not shown
        aliases.append(f"{combatant.block.name} {combatant.number}")
    return Named(
        combatant,
        encounter.label(combatant),
        tuple(aliases),
        letter=tag if combatant.unseen else "",
    )
