"""What a reader can say besides the creatures that it found."""

from tracker.commands.import_result import ImportResult, Problem
from tracker.errors import InputError


class Unreadable(InputError):
    """Ends the reading of one file or block. Whoever knows the source makes a problem of it."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line

    def problem(self, source: str) -> Problem:
        return Problem(source, self.line, str(self))


class NothingHere(Problem, frozen=True):
    """Why a file holds nothing for us. It is worth saying only if the user named that file."""


class Summary(ImportResult, frozen=True):
    """Creatures that another file may give in full, in which case these give way in silence."""
