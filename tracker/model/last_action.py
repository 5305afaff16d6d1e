"""The latest thing done in front of the players, which the TV announces."""

from tracker.model.receipt import Tone
from tracker.model.secrecy import Public
from tracker.model.value import Id, Label, Text, Value


class Target(Value):
    id: Public[Id]
    outcome: Public[Label] = ""
    roll: Public[int | None] = None
    harm: Public[int] = 0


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
    total: Public[int | None] = None


def targeting(*ids: int | None) -> tuple[Target, ...]:
    return tuple(Target(id=each) for each in ids if each)
