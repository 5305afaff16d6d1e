"""The logs of closed evenings: a file each in the campaign's folder, read only on demand."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from pydantic import ValidationError

from tracker.engine.timeline import Timeline
from tracker.errors import explain
from tracker.model.campaign import AnyCampaign
from tracker.model.receipt import LogEntry
from tracker.model.value import Value
from tracker.recap.evening_log import EveningLog
from tracker.storage import json_text
from tracker.storage.atomic_writing import attempting, write_atomically
from tracker.storage.errors import CampaignDamaged, Fault, StorageError
from tracker.storage.migrations import FORMAT, format_of, migrated_evening
from tracker.storage.paths import folder_of
from tracker.words import listed

IDLE_TIME = timedelta(hours=12)


class ClosedEvening(Value):
    format: int
    log: tuple[LogEntry, ...]


def _folder(campaign: Path) -> Path:
    return folder_of(campaign) / "evenings"


def _file(campaign: Path, number: int) -> Path:
    return _folder(campaign) / f"{number:04}.json"


def closed(campaign: Path) -> list[int]:
    """The numbers of the evenings on file, in order."""
    stems = (file.stem for file in _folder(campaign).glob("*.json"))
    return sorted(int(stem) for stem in stems if stem.isdecimal())


def log_of(campaign: Path, number: int) -> tuple[LogEntry, ...]:
    file = _file(campaign, number)
    try:
        with attempting(f"read {file}"):
            tree = json_text.parse(json_text.read_within_limit(file))
        format_of(tree, file)
        return ClosedEvening.model_validate(migrated_evening(tree)).log
    except Fault as fault:
        raise CampaignDamaged(file, str(fault)) from None
    except ValidationError as error:
        raise CampaignDamaged(file, explain(error)) from None


def evening_log_of(campaign: Path, number: int) -> EveningLog:
    """If the file is damaged or missing, the result is empty and has a `problem`."""
    try:
        return EveningLog.of(number, log_of(campaign, number))
    except StorageError as error:
        return EveningLog(number, problem=str(error))


def archive(campaign: Path, number: int, log: tuple[LogEntry, ...]) -> int:
    """Writes an evening's log, and returns the number of the next evening.

    The number is already taken if closing was interrupted, or an old backup was restored. The
    file is then replaced only by a log that continues it. Any other log gets a new number.
    """
    on_file = closed(campaign)
    unused = max([number, *on_file]) + 1
    if number in on_file and not _continues(campaign, number, log):
        number, unused = unused, unused + 1
    _folder(campaign).mkdir(parents=True, exist_ok=True)
    write_atomically(_file(campaign, number), json_text.dump(ClosedEvening(format=FORMAT, log=log)))
    return unused


def withdraw(campaign: Path, numbers: Iterable[int], log: tuple[LogEntry, ...]) -> None:
    """Deletes the file of an evening that is open again, if it holds exactly that log."""
    for number in numbers:
        with suppress(StorageError, OSError):  # one that stays is replaced at the next closing
            if log_of(campaign, number) == log:
                _file(campaign, number).unlink()


def _continues(campaign: Path, number: int, log: tuple[LogEntry, ...]) -> bool:
    with suppress(StorageError):
        earlier = log_of(campaign, number)
        return log[: len(earlier)] == earlier
    return False


def is_over(timeline: Timeline[AnyCampaign]) -> bool:
    """Whether the evening has lain idle long enough, with no fight running, to close by itself."""
    if timeline.now.encounter or not timeline.log:
        return False
    entries = [timeline.log[-1], *(step.entry for step in timeline.future)]
    return timeline.clock() - max(entry.at for entry in entries) >= IDLE_TIME


def missing(campaign: Path, current: int) -> tuple[str, ...]:
    """A notice, if an evening before the current one is not on file."""
    absent = sorted(set(range(1, current)).difference(closed(campaign)))
    if not absent:
        return ()
    logs = f"evening{'s' * (len(absent) > 1)} {listed(map(str, absent))}"
    if (folder := folder_of(campaign)).is_dir():
        return (f"{folder} lacks the log of {logs}. Play can go on.",)
    return (f"{folder} is missing, and with it the backups and the log of {logs}. Play can go on.",)
