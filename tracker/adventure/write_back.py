"""Compares a campaign with its adventure folder, and writes or pulls what the GM picks."""

from collections.abc import Collection
from pathlib import Path

from tracker.adventure.comparing import Changed, differences
from tracker.adventure.folder import Revision
from tracker.adventure.proposals import Proposal, by_page, proposals_for, revised
from tracker.adventure.pulling import Pull
from tracker.adventure.recording import RunCommand, agreement_with, note_written, take_from
from tracker.adventure.survey import FolderPage, Survey
from tracker.formats.source_file import Unwritable
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import StorageError


class WriteBack:
    """Constructing one only reads files, so any thread may do it."""

    def __init__(self, file: CampaignFile, folder: Path) -> None:
        self._file, self._campaign = file, file.timeline.now
        self._survey = survey = Survey(file.game, folder)
        agreement = agreement_with(survey, file.path, self._campaign)
        ours = survey.format.topics_of(self._campaign)
        self.proposals = proposals_for(survey, differences(ours, survey.topics, agreement))

    @property
    def undisputed(self) -> list[Proposal]:
        """What may be written without asking."""
        ours = (each for each in self.proposals if each.difference.changed is Changed.HERE)
        return [each for each in ours if each.can_keep_ours]

    def write(self, kept: Collection[Proposal], adopt: bool = False) -> list[str]:
        """Keeps the campaign's version of these. Returns the names of the files written."""
        self._require_the_same_campaign()
        groups = by_page(each for each in self.proposals if each in kept and each.writes)
        revisions = [self._revision(page, group) for page, group in groups.items()]
        try:
            self._survey.folder.revise(revisions, self._file.path)
        finally:  # a write that stops halfway has still written some files
            if revisions:
                self._survey.refresh()
            overruled = [each.difference for each in kept if not each.writes]
            note_written(self._survey, self._file, overruled, adopt)
        return [each.name for each in revisions]

    def pull(self, taken: Collection[Proposal], run: RunCommand) -> None:
        """Takes the files' version of these into the campaign, as one undo step."""
        self._require_the_same_campaign()
        if taken:
            pull = Pull(tuple(each.difference for each in self.proposals if each in taken))
            take_from([self._survey], pull, self._file, run)

    def _require_the_same_campaign(self) -> None:
        if self._file.timeline.now is not self._campaign:
            raise StorageError("The campaign has changed since it was compared. Look again.")

    def _revision(self, page: FolderPage, proposals: list[Proposal]) -> Revision:
        try:
            after = revised(self._survey, page, proposals)
        except Unwritable as reason:
            raise StorageError(f"Nothing was written to {page.name}: {reason}.") from None
        return Revision(page.name, page.source_file.content if page.on_disk else None, after)
