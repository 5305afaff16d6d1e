"""Splits the lines of a treasure list into entries and their branches."""

from tracker.games.crossfire.formats.reading.record import ArcRecord

OPENERS = ("treasure", "treasureone")
_BRANCHES = ("yes", "no")


class OpenList:
    """A list that is being read. Its parts are its entries, and theirs are their branches."""

    def __init__(self, record: ArcRecord) -> None:
        self.record = record
        self._nest = [record]
        self._branches = 0
        self._begin_entry(record.line)

    def take(self, key: str, value: str, line: int) -> bool:
        """Reads one line, and says whether that closed the list."""
        entry = self._nest[-1].parts[-1]
        if key == "end":
            closed = self._nest.pop()
            closed.parts = [each for each in closed.parts if each.values or each.parts]
        elif key == "more":
            self._begin_entry(line)
        elif key in _BRANCHES:
            self._branches += 1
            branch = ArcRecord(key, f"{self.record.id} ({key} {self._branches})", line)
            entry.parts.append(branch)
            self._nest.append(branch)
            self._begin_entry(line)
        else:
            entry.values[key] = line, value
        return not self._nest

    def _begin_entry(self, line: int) -> None:
        self._nest[-1].parts.append(ArcRecord("entry", "", line))
