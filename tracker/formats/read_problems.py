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


class UnfilledTemplate(Unreadable):
    def problem(self, source: str) -> Problem:
        return NothingHere(source, self.line, str(self))


class NothingHere(Problem, frozen=True):
    """Why a file or a block is no creature. It is reported only if the user named that file."""


class Summary(ImportResult, frozen=True):
    """Creatures in brief. Each is silently dropped if another file has it in full.

    Its commands are offered only if the user named the file, since a folder keeps old ones too.
    """
