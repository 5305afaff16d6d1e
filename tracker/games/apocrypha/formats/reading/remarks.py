"""Collects a warning for everything that the reader guesses, clamps or leaves out."""

from msgspec.structs import replace

from tracker.commands.import_result import ImportResult, Problem
from tracker.formats.read_problems import Unreadable
from tracker.words import shortened


class Remarks:
    def __init__(self, source: str, subject: str = "") -> None:
        self._source = source
        self._subject = shortened(subject)
        self._problems: list[Problem] = []

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._problems, key=lambda each: each.line or 0))

    def add(self, line: int, cause: str) -> None:
        about = f"{self._subject}: " if self._subject else ""
        self._problems.append(Problem(self._source, line, about + cause))

    def clamped(self, line: int, what: str, value: int, least: int, most: int) -> int:
        taken = max(least, min(value, most))
        if taken != value:
            self.add(line, f"{what} runs from {least} to {most}, so {value} is taken as {taken}.")
        return taken

    def failure(self, error: Unreadable) -> ImportResult:
        skipped = f"{self._subject or 'a stat block'} is skipped: {error}"
        return ImportResult(problems=(replace(error.problem(self._source), cause=skipped),))


def quoted(text: str) -> str:
    return f"“{shortened(text)}”"
