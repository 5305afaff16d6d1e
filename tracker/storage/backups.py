"""Dated copies of a campaign file, each a whole campaign that opens by itself."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from tracker.storage.atomic_writing import UNFINISHED, attempting, copy_atomically, write_atomically
from tracker.storage.errors import CampaignDamaged, CampaignMissing, StorageError
from tracker.storage.loading import decode, load, read
from tracker.storage.locking import locked
from tracker.storage.paths import SUFFIX, folder_of, moment_of, real, stamp
from tracker.storage.retention import Backup as Backup
from tracker.storage.retention import Reason, worth_keeping
from tracker.words import counted, shortened


def _folder(path: Path) -> Path:
    return folder_of(path) / "backups"


def _file_name(moment: datetime, reason: str) -> str:
    return f"{stamp(moment)}_{reason.replace(' ', '-')}{SUFFIX}"


def backups_of(path: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for file in _folder(path).glob(f"*{SUFFIX}"):
        stamped, _, rest = file.stem.partition("_")
        words, _, serial = rest.partition("_")
        with suppress(ValueError):  # a file with another kind of name is not a backup
            reason = Reason(words.replace("-", " "))
            found.append(Backup(file, moment_of(stamped), reason, int(serial or 0)))
    return sorted(found, key=lambda backup: (backup.serial, backup.taken), reverse=True)


def newest_good(path: Path) -> Backup | None:
    for backup in backups_of(path):
        with suppress(StorageError):
            load(backup.path)
            return backup
    return None


def contents(backup: Backup) -> str:
    """A line or two that describe a backup, to help in choosing one."""
    try:
        stored = load(backup.path)
    except StorageError as error:
        return str(error)
    campaign, log = stored.timeline.now, stored.timeline.log
    facts = [
        f"evening {stored.evening}",
        counted(len(campaign.party), "character"),
        counted(len(campaign.library), "adversary", "adversaries"),
        f"{campaign.encounter.setting.title} running" if campaign.encounter else "no fight running",
    ]
    last = f"\nLast in the log: {shortened(log[-1].receipt.headline)}" if log else ""
    return f"{campaign.name}: {', '.join(facts)}.{last}"


def restore(path: Path, backup: Backup) -> None:
    """Puts a backup in the campaign's place, once whatever was there is safe."""
    path, content = real(path), read(backup.path)
    decode(content, backup.path)
    with attempting(f"restore {path}"), locked(path):
        try:
            present = read(path)
            decode(present, path)
        except CampaignMissing:
            pass
        except CampaignDamaged:
            set_aside(path, "damaged")
        else:
            take(path, present, Reason.RESTORE)
        write_atomically(path, content)


def take(path: Path, content: bytes, reason: Reason = Reason.ROUTINE) -> None:
    """Backs up content that is known to be good, for a caller who holds the lock."""
    earlier = backups_of(path)
    if reason is Reason.ROUTINE and earlier and _holds(earlier[0], content):
        return
    folder, now = _folder(path), datetime.now(UTC)
    folder.mkdir(parents=True, exist_ok=True)
    serial = earlier[0].serial + 1 if earlier else 1
    backup = Backup(folder / _file_name(now, f"{reason}_{serial}"), now, reason, serial)
    write_atomically(backup.path, content)
    with suppress(OSError):  # one too many does no harm, and the next backup prunes again
        kept = worth_keeping([backup, *earlier], size=lambda each: each.path.stat().st_size)
        for file in [
            *(each.path for each in earlier if each not in kept),
            *folder.glob(UNFINISHED),
        ]:
            file.unlink()


def _holds(backup: Backup, content: bytes) -> bool:
    with suppress(StorageError):
        return read(backup.path) == content
    return False


def set_aside(path: Path, reason: str) -> Path:
    """Keeps a copy of a file that is damaged or was changed outside. These are never pruned."""
    copy = folder_of(path) / "set-aside" / _file_name(datetime.now(UTC), reason)
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy_atomically(path, copy)
    return copy
