"""What reading stat blocks yields."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tracker.engine.command import AnyCommand
from tracker.model.creature import Creature
from tracker.model.picture import NewPicture


class Problem(Struct, frozen=True):
    """Something that was skipped or guessed. The rest of the file still comes in."""

    source: str
    line: int | None
    cause: str
    about: Creature | None = None
    """The creature that it concerns, if that one came in."""

    @property
    def place(self) -> str:
        return self.source if self.line is None else f"{self.source}, line {self.line}"

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


class ImportResult(Struct, frozen=True):
    creatures: tuple[Creature, ...] = ()
    """In the order read. A `StatBlock` goes to the library, and any other to the party."""
    commands: tuple[AnyCommand, ...] = ()
    """Whatever else the files say of the campaign, such as the size of a pool."""
    problems: tuple[Problem, ...] = ()
    portraits: tuple[NewPicture, ...] = ()
    """The pictures that the creatures' portraits name, to be kept beside the campaign."""

    @property
    def portraits_used(self) -> list[NewPicture]:
        files = {each.portrait.file for each in self.creatures if each.portrait}
        return [each for each in self.portraits if each.picture.file in files]

    @staticmethod
    def of(creature: Creature, problems: Iterable[Problem] = ()) -> "ImportResult":
        """One creature, with the warnings that the preview shows beside it."""
        return ImportResult((creature,), (), tuple(replace(e, about=creature) for e in problems))

    @staticmethod
    def merged(parts: Iterable["ImportResult"]) -> "ImportResult":
        found = list(parts)
        return ImportResult(
            tuple(creature for part in found for creature in part.creatures),
            tuple(command for part in found for command in part.commands),
            tuple(problem for part in found for problem in part.problems),
            tuple({new.picture.file: new for part in found for new in part.portraits}.values()),
        )
