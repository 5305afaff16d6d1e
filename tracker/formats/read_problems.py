"""What a reader can say besides the creatures that it found."""

from tracker.commands.import_result import ImportResult, Problem
from tracker.errors import InputError


class Unreadable(InputError):
    """Stops reading one file or block. A caller that knows the source turns it into a `Problem`."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line

    def problem(self, source: str) -> Problem:
        return Problem(source, self.line, str(self))


class NothingHere(Problem, frozen=True):
    """Why a file has nothing to import. It is reported only if the user named that file."""


class Summary(ImportResult, frozen=True):
    """Creatures in brief. Each is silently dropped if another file has it in full."""
