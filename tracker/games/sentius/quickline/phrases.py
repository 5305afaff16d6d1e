"""The parts that Sentius's quick lines are made of."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from msgspec.structs import replace

from tracker.engine.command import AnyCommand
from tracker.games.sentius.commands.base import SentiusAction
from tracker.games.sentius.commands.resting import Rest
from tracker.games.sentius.model.being import Being
from tracker.games.sentius.model.campaign import SentiusCampaign
from tracker.games.sentius.model.powers import Power
from tracker.games.sentius.model.stat_block import Vehicle
from tracker.games.sentius.model.surroundings import Fog, Light, Rain, Water
from tracker.games.sentius.model.training import MAGIC, Difficulty, skills_of
from tracker.games.sentius.model.weapons import Effect, Weapon
from tracker.games.sentius.rules.checks import Shift
from tracker.games.sentius.rules.hits import Blow
from tracker.model.grid import Square, square_named
from tracker.model.map import BattleMap
from tracker.quickline.endings import with_ending
from tracker.quickline.names import read_participant
from tracker.quickline.reader import Named, Reader
from tracker.quickline.tokens import fit

WordT = TypeVar("WordT", bound=StrEnum)

_DIFFICULTIES = {each.split()[0]: each for each in Difficulty} | {"folly": Difficulty.SHEER_FOLLY}


def anyone(line: Reader, campaign: SentiusCampaign) -> int:
    return read_participant(line, campaign).id


def anyone_or_parked(line: Reader, campaign: SentiusCampaign) -> int:
    """Also one of the party's vehicles that is in no encounter."""
    parked = [Named(each.id, each.name) for each in campaign.possessions]
    if bool(parked) and line.choose(False, True):
        return line.name("the party's vehicle", parked)
    return anyone(line, campaign)


def being(line: Reader, campaign: SentiusCampaign) -> int:
    return read_participant(line, campaign, Being).id


def vehicle(line: Reader, campaign: SentiusCampaign) -> int:
    return read_participant(line, campaign, Vehicle, "a vehicle").id


def word(line: Reader, what: str, options: Iterable[WordT]) -> WordT:
    return line.one_of(what, {each.lower(): each for each in options})


def weapon(line: Reader, options: Iterable[Weapon]) -> Weapon:
    return line.name("a weapon", (Named(each, each.name) for each in options))


def power(line: Reader, caster: Being) -> Power:
    return line.name("a power", (Named(each, each.name) for each in caster.powers))


def distance(line: Reader) -> int | None:
    return line.number("the distance in Units") if line.word("at") else None


def square(line: Reader, battle_map: BattleMap) -> Square:
    name = line.ahead.lower().partition(" ")[0]
    if not ((found := square_named(name)) and found in battle_map.ground and line.word(name)):
        line.fail("a square of the map, such as C4")
    return found


def rest(line: Reader) -> Rest:
    length = line.number("how many days")
    if line.word("hours", "hour", "h"):
        return Rest(hours=length)
    line.word("days", "day")
    return Rest(length)


def skill(line: Reader, roller: Being) -> str:
    """A skill of their own, such as Magic, is not mistaken for an untrained Resistance: Magic."""
    own, typed = [each.name for each in roller.skills], line.ahead.lower().split()[:1]
    theirs = typed and MAGIC not in own and any(fit(typed, each) for each in own)
    shadowed = theirs and fit(typed, "Magic")
    names = (each.name for each in skills_of(roller.skills))
    return line.name("a skill", (Named(e, e) for e in names if not (shadowed and e == MAGIC)))


def blow(line: Reader) -> Blow:
    wounds = line.number("its wounds")
    effects = []
    while effect := next((each for each in Effect if line.word(each.lower())), None):
        effects.append(effect)
    return Blow(wounds, tuple(effects))


def surroundings(line: Reader) -> dict[str, StrEnum]:
    """The fields of `Surroundings` that the line changes."""
    parts = {"light": Light, "fog": Fog, "rain": Rain, "water": Water}
    options = [Named((part, each), each.value) for part, kind in parts.items() for each in kind]
    changes = [line.name("the surroundings", options)]
    while line.word("and"):
        changes.append(line.name("the surroundings", options))
    return dict(changes)


def on_terms(line: Reader, action: SentiusAction) -> AnyCommand:
    """Reads what the GM adds to a check, in any order, and then the dice."""
    while True:
        if named := next((each for each in _DIFFICULTIES if line.word(each)), None):
            for rest in _DIFFICULTIES[named].split()[1:]:
                line.word(rest)
            terms = replace(action.terms, difficulty=_DIFFICULTIES[named])
        elif line.word("mod"):
            terms = replace(action.terms, modifier=line.number("a modifier such as -2"))
        elif shift := next((each for each in Shift if line.word(each.name.lower(), each)), None):
            terms = replace(action.terms, shift=shift)
        else:
            return with_ending(line, action)
        action = replace(action, terms=terms)
