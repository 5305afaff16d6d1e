"""The latest thing done in front of the players, which the TV announces."""

from tracker.model.receipt import Tone
from tracker.model.secrecy import Public
from tracker.model.value import Id, Label, Text, Value

FATE_DIE = -1
"""Stands for the size of a die whose faces are -1, 0 and 1."""


class Target(Value):
    id: Public[Id]
    outcome: Public[Label] = ""
    roll: Public[int | None] = None
    harm: Public[int] = 0


class Event(Value):
    """Something that befell a participant, in words that follow their name."""

    id: Public[Id]
    words: Public[Label]
    tells_harm: Public[bool] = False
    """Left out for an adversary while the GM shows no harm."""


class LastAction(Value):
    """Holds ids, not names, since a participant may be hidden or renamed before it is shown."""

    actor_id: Public[Id | None] = None
    name: Public[Label] = ""
    """The name of the attack, power or spend."""
    kind: Public[Label] = ""
    """Tells the game how to word it, if the game has several ways."""
    words: Public[Text] = ""
    """What the GM chose to announce with it."""
    targets: Public[tuple[Target, ...]] = ()
    outcome: Public[Label] = ""
    tone: Public[Tone] = Tone.PLAIN
    faces: Public[tuple[int, ...]] = ()
    sides: Public[tuple[int, ...]] = ()
    """The size of the die behind each face. Empty if the faces are sums."""
    total: Public[int | None] = None
    events: Public[tuple[Event, ...]] = ()
    feat: Public[int] = 0
    """Above 0 if it gets a card of its own: its place in a run of such actions."""


def targeting(*ids: int | None) -> tuple[Target, ...]:
    return tuple(Target(id=each) for each in ids if each)
