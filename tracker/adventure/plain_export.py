"""The export of a game that has no adventure format: a file for each creature, and the sheet."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tracker.adventure.folder import Folder, Revision, stem_for
from tracker.adventure.record import FolderRecord
from tracker.formats.finding_files import bytes_of
from tracker.formats.read_problems import Unreadable
from tracker.storage.campaign_file import CampaignFile

_NOT_AS_EXPORTED = "it is not as this campaign wrote it"


class Exported(NamedTuple):
    written: list[str]
    warnings: list[str]


def export_plainly(file: CampaignFile, path: Path) -> Exported:
    """A file is replaced only while it is byte for byte what an earlier export left."""
    folder, record = Folder(path), FolderRecord.of(file.path)
    revisions, warnings = [], []
    for name, text in _texts(file):
        before, obstacle = None, folder.obstacle(name)
        try:
            before = bytes_of(folder.path / name) if folder.has(name) and not obstacle else None
        except Unreadable:
            obstacle = _NOT_AS_EXPORTED
        if before == text.encode():
            continue
        if before is not None and _digest(before) != record.exported.get(str(folder.path / name)):
            obstacle = _NOT_AS_EXPORTED
        if obstacle:
            warnings.append(f"{name} is left alone: {obstacle}.")
        else:
            revisions.append(Revision(name, before, text.encode()))
    if revisions:
        folder.revise(revisions, file.path)
        digests = {str(folder.path / each.name): _digest(each.after) for each in revisions}
        record.but(exported=record.exported | digests).keep(file.path)
    return Exported([each.name for each in revisions], warnings)


def _texts(file: CampaignFile) -> Iterator[tuple[str, str]]:
    game, campaign = file.game, file.timeline.now
    library = map(campaign.as_last_seen, campaign.library)
    for place, creatures in ("characters", campaign.characters), ("library", library):
        for each in creatures:
            yield f"{place}/{stem_for(each.id, each.name)}{game.suffixes[0]}", game.text_of(each)
    yield "encounter.md", game.sheet(campaign, file.timeline.log)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
