"""Finds the big moments between two public views. Nothing else is read, so none tells a secret."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from tracker.engine.public_view import PublicCharacter, PublicCombatant, PublicView
from tracker.model.picture import Portrait
from tracker.model.receipt import Tone
from tracker.words import listed

MOST_FACES = 4


class MomentKind(Enum):
    SCENE = auto()
    FIGHT = auto()
    ARRIVAL = auto()
    UNMASKING = auto()
    FEAT = auto()
    TIME_UP = auto()
    DEFEAT = auto()
    DEATH = auto()
    LEVEL = auto()


class Face(Struct, frozen=True):
    name: str
    portrait: Portrait | None


class Moment(Struct, frozen=True):
    kind: MomentKind
    lead: str
    """A few words above the title."""
    title: str
    line: str = ""
    tone: Tone = Tone.PLAIN
    faces: tuple[Face, ...] = ()
    steps: int = 0
    """Those of a clock that has run out."""


def moments_between(before: PublicView, after: PublicView, begun: bool = True) -> list[Moment]:
    """In the order of their telling. Without `begun`, a new title is not one of them."""
    opening = _opening(before, after) if begun else None
    fresh = opening is not None and opening.kind is MomentKind.FIGHT
    was = () if fresh else before.combatants
    return [
        *([opening] if opening else []),
        *_feat(before, after),
        *_unmaskings(was, after.combatants),
        *_arrivals(was, after.combatants, majors_only=fresh),
        *_clocks(before, after),
        *_defeats(was, after.combatants),
        *_deaths(before, after),
        *_levels(before, after),
    ]


def _opening(before: PublicView, after: PublicView) -> Moment | None:
    if after.fight and after.fight != before.fight:
        if after.map and after.map.fog and not after.combatants:  # or it would spoil an ambush
            return Moment(MomentKind.SCENE, "A new scene", after.fight, after.subtitle, Tone.HOPE)
        return Moment(
            MomentKind.FIGHT, "The fight begins", after.fight, after.subtitle, Tone.DISASTER
        )
    if after.scene and after.scene != before.scene:
        return Moment(MomentKind.SCENE, "A new scene", after.scene, after.subtitle, Tone.HOPE)
    return None


def _feat(before: PublicView, after: PublicView) -> Iterator[Moment]:
    if not (feat := after.feat) or (before.feat and before.feat.number == feat.number):
        return
    if not feat.actor:
        yield Moment(MomentKind.FEAT, "Fear is spent", feat.name, feat.words, Tone.FEAR)
    # An unmasking or a reveal can bring an old feat into view, so the actor must not be new to it.
    known = set(map(_identity, before.combatants))
    actors = (e for e in after.combatants if e.label == feat.actor and _identity(e) in known)
    if faces := _faces(actors):
        yield Moment(MomentKind.FEAT, feat.actor, feat.name, feat.words, Tone.FEAR, faces)


def _unmaskings(was: Sequence[PublicCombatant], now: Sequence[PublicCombatant]) -> Iterator[Moment]:
    gone = _names(was) - _names(now)
    unmasked = _told(now) - _told(was)
    for mask, name in unmasked:
        if mask in gone:
            faces = _faces(each for each in now if each.name == name)
            yield Moment(MomentKind.UNMASKING, f"{mask} is", name, "", Tone.TRIUMPH, faces)


def _arrivals(
    was: Sequence[PublicCombatant], now: Sequence[PublicCombatant], majors_only: bool
) -> Iterator[Moment]:
    """A reveal and a wave look alike, since the players must not learn who was there all along."""
    if _names(was) - _names(now):  # one name for another is a new mask
        return
    known = set(map(_identity, was))
    come = [each for each in now if _identity(each) not in known and not each.out]
    foes = [each for each in come if not each.ally]
    majors = _names(each for each in foes if each.major)
    for name in majors:
        yield _arrival("Enter", [each for each in foes if each.name == name])
    if majors_only:
        return
    if rest := [each for each in foes if each.name not in majors]:
        is_wave = len(rest) > 1 and any(not (each.out or each.ally) for each in was)
        yield _arrival("A new wave" if is_wave else "Enter", rest)
    if allies := [each for each in come if each.ally]:
        yield _arrival("On your side", allies)


def _arrival(lead: str, group: Sequence[PublicCombatant]) -> Moment:
    """They are all on one side."""
    word, tone = ("allies", Tone.HOPE) if group[0].ally else ("foes", Tone.DISASTER)
    kinds = [name if count == 1 else f"{name} ×{count}" for name, count in _names(group).items()]
    names = listed(kinds, most=MOST_FACES)
    title, line = (f"{len(group)} {word}", names) if len(kinds) > 1 else (names, "")
    return Moment(MomentKind.ARRIVAL, lead, title, line, tone, _faces(group))


def _clocks(before: PublicView, after: PublicView) -> Iterator[Moment]:
    running = {each.name for each in before.clocks if each.value}
    for clock in after.clocks:
        if clock.name in running and not clock.value:
            yield Moment(
                MomentKind.TIME_UP, "Time is up", clock.name, "", Tone.DISASTER, (), clock.most
            )


def _defeats(was: Sequence[PublicCombatant], now: Sequence[PublicCombatant]) -> Iterator[Moment]:
    standing = {_identity(each) for each in was if each.major and not each.out}
    for each in now:
        if each.out and _identity(each) in standing:
            lead = "Slain" if each.state == "Dead" else each.state
            tone = Tone.PLAIN if each.ally else Tone.HOPE
            yield Moment(MomentKind.DEFEAT, lead, each.label, "", tone, _faces([each]))


def _deaths(before: PublicView, after: PublicView) -> Iterator[Moment]:
    dead = {*after.fallen, *(each.name for each in after.party if each.dead)}
    if fallen := [each for each in before.party if each.name in dead and not each.dead]:
        names = listed(each.name for each in fallen)
        yield Moment(MomentKind.DEATH, "Fallen", names, "", Tone.PLAIN, _faces(fallen))


def _levels(before: PublicView, after: PublicView) -> Iterator[Moment]:
    """A party that levels together shares a card."""
    was = {each.name: each.level for each in before.party}
    risen = [each for each in after.party if each.level > was.get(each.name, each.level)]
    for level in dict.fromkeys(each.level for each in risen):
        heroes = [each for each in risen if each.level == level]
        names = listed(each.name for each in heroes)
        yield Moment(MomentKind.LEVEL, f"Level {level}", names, "", Tone.HOPE, _faces(heroes))


def _names(combatants: Iterable[PublicCombatant]) -> Counter[str]:
    return Counter(each.name for each in combatants)


def _told(combatants: Iterable[PublicCombatant]) -> Counter[tuple[str, str]]:
    return Counter((each.former_name, each.name) for each in combatants if each.former_name)


def _identity(combatant: PublicCombatant) -> tuple[str, int]:
    """Unlike its label, this stays the same when a second of its kind arrives."""
    return combatant.name, combatant.number or 1


def _faces(whom: Iterable[PublicCharacter | PublicCombatant]) -> tuple[Face, ...]:
    return tuple({each.name: Face(each.name, each.portrait) for each in whom}.values())[:MOST_FACES]
