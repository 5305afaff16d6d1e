"""Updates the folder record after an import, a pull or a write."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from tracker.adventure.comparing import Agreed, Agreement, Difference, renewed
from tracker.adventure.pulling import Bookmarked
from tracker.adventure.record import FolderReading, FolderRecord
from tracker.adventure.survey import Survey
from tracker.api.adventure_format import AdventureFormat
from tracker.commands.importing import Import
from tracker.engine.command import AnyCommand
from tracker.model.campaign import AnyCampaign
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.pictures import keep_picture

RunCommand = Callable[[AnyCommand], object]
"""Carries out a command on the open campaign, and saves it."""


def remembered_folder(file: CampaignFile) -> Path | None:
    if not isinstance(file.game, AdventureFormat):
        return None
    folder = FolderRecord.of(file.path).reading(file.game.bookmark_of(file.timeline.now)).folder
    return Path(folder) if folder else None


def agreement_with(survey: Survey, path: Path, campaign: AnyCampaign) -> Agreement:
    return _agreement(FolderRecord.of(path).reading(survey.format.bookmark_of(campaign)), survey)


def take_from(
    surveys: Sequence[Survey], command: AnyCommand, file: CampaignFile, run: RunCommand
) -> None:
    """Carries out an import or a pull, and remembers the folders that it drew on."""
    for portrait in command.found.portraits_used if isinstance(command, Import) else ():
        keep_picture(file.path, portrait)
    if not surveys:
        run(command)
        return
    format = surveys[0].format
    earlier = format.bookmark_of(file.timeline.now)
    read = [topic.values for survey in surveys for topic in survey.topics.values()]
    bookmark = hashlib.sha256(ascii([earlier, read]).encode()).hexdigest()[:16]
    run(Bookmarked(command, format, bookmark))
    record = FolderRecord.of(file.path)
    reading = record.reading(earlier)
    for survey in surveys:
        agreement = _renewed(reading, survey, file)
        if isinstance(command, Import):  # what the GM left out is not offered again
            held = {each.key for each in format.topics_of(file.timeline.now)}
            agreement = {key: Agreed() for key in survey.topics if key not in held} | agreement
        reading = _with(reading, survey, agreement).but(folder=str(survey.folder.path))
    _keep(record, reading, surveys[0], file)


def note_written(
    survey: Survey, file: CampaignFile, overruled: Collection[Difference], adopt: bool
) -> None:
    """Records a write. The folder replaces a remembered one only with `adopt`."""
    record = FolderRecord.of(file.path)
    reading = record.reading(survey.format.bookmark_of(file.timeline.now))
    reading = _with(reading, survey, _renewed(reading, survey, file, overruled))
    if adopt or not reading.folder:
        reading = reading.but(folder=str(survey.folder.path))
    _keep(record, reading, survey, file)


def _agreement(reading: FolderReading, survey: Survey) -> Agreement:
    """A folder that has been emptied starts afresh."""
    return reading.agreements.get(str(survey.folder.path), {}) if survey.pages else {}


def _renewed(
    reading: FolderReading,
    survey: Survey,
    file: CampaignFile,
    overruled: Collection[Difference] = (),
) -> Agreement:
    ours = survey.format.topics_of(file.timeline.now)
    return renewed(_agreement(reading, survey), ours, survey.topics, overruled)


def _with(reading: FolderReading, survey: Survey, agreement: Agreement) -> FolderReading:
    return reading.but(agreements=reading.agreements | {str(survey.folder.path): agreement})


def _keep(record: FolderRecord, reading: FolderReading, survey: Survey, file: CampaignFile) -> None:
    timeline, bookmark_of = file.timeline, survey.format.bookmark_of
    steps = (*timeline.past, *timeline.future)
    reachable = {bookmark_of(each) for step in steps for each in (step.before, step.after)}
    readings = {mark: each for mark, each in record.readings.items() if mark in reachable}
    updated = record.but(readings=readings | {bookmark_of(timeline.now): reading})
    if updated != record:
        updated.keep(file.path)
