"""Keeps the record true as the campaign and a folder take from each other."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from tracker.core.adventure.comparing import Agreed, Agreement, Difference, renewed
from tracker.core.adventure.protocol import AdventureFormat
from tracker.core.adventure.pulling import Bookmarked
from tracker.core.campaign import AnyCampaign
from tracker.core.command import AnyCommand
from tracker.core.commands.importing import Import
from tracker.storage.adventure.record import Reading, Record
from tracker.storage.adventure.survey import Survey
from tracker.storage.campaign_file import CampaignFile

Door = Callable[[AnyCommand], object]
"""Carries out a command on the open campaign, and saves it."""


def remembered_folder(file: CampaignFile) -> Path | None:
    if not isinstance(file.game, AdventureFormat):
        return None
    folder = Record.of(file.path).reading(file.game.bookmark_of(file.timeline.now)).folder
    return Path(folder) if folder else None


def agreement_with(survey: Survey, path: Path, campaign: AnyCampaign) -> Agreement:
    return _agreement(Record.of(path).reading(survey.format.bookmark_of(campaign)), survey)


def take_from(
    surveys: Sequence[Survey], command: AnyCommand, file: CampaignFile, door: Door
) -> None:
    """Carries out an import or a pull, and remembers the folders that it drew on."""
    if not surveys:
        door(command)
        return
    format = surveys[0].format
    earlier = format.bookmark_of(file.timeline.now)
    read = [topic.values for survey in surveys for topic in survey.topics.values()]
    bookmark = hashlib.sha256(ascii([earlier, read]).encode()).hexdigest()[:16]
    door(Bookmarked(command, format, bookmark))
    record = Record.of(file.path)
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
    """Unless told to `adopt` it, a copy made elsewhere leaves the adventure's own folder that."""
    record = Record.of(file.path)
    reading = record.reading(survey.format.bookmark_of(file.timeline.now))
    reading = _with(reading, survey, _renewed(reading, survey, file, overruled))
    if adopt or not reading.folder:
        reading = reading.but(folder=str(survey.folder.path))
    _keep(record, reading, survey, file)


def _agreement(reading: Reading, survey: Survey) -> Agreement:
    """A folder that has been emptied starts afresh."""
    return reading.agreements.get(str(survey.folder.path), {}) if survey.pages else {}


def _renewed(
    reading: Reading, survey: Survey, file: CampaignFile, overruled: Collection[Difference] = ()
) -> Agreement:
    ours = survey.format.topics_of(file.timeline.now)
    return renewed(_agreement(reading, survey), ours, survey.topics, overruled)


def _with(reading: Reading, survey: Survey, agreement: Agreement) -> Reading:
    return reading.but(agreements=reading.agreements | {str(survey.folder.path): agreement})


def _keep(record: Record, reading: Reading, survey: Survey, file: CampaignFile) -> None:
    timeline, bookmark_of = file.timeline, survey.format.bookmark_of
    steps = (*timeline.past, *timeline.future)
    reachable = {bookmark_of(each) for step in steps for each in (step.before, step.after)}
    readings = {mark: each for mark, each in record.readings.items() if mark in reachable}
    updated = record.but(readings=readings | {bookmark_of(timeline.now): reading})
    if updated != record:
        updated.keep(file.path)
