"""The front door: looks at how a campaign and its folder differ, and settles what the GM picks."""

from collections.abc import Collection
from pathlib import Path

from tracker.adventure.comparing import Changed, differences
from tracker.adventure.folder import Revision
from tracker.adventure.proposals import Proposal, by_page, proposals_for, revised
from tracker.adventure.pulling import Pull
from tracker.adventure.recording import Door, agreement_with, note_written, take_from
from tracker.adventure.survey import FolderPage, Survey
from tracker.formats.source_file import Unwritable
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.errors import StorageError


class WriteBack:
    """Making one only reads, so any thread may do that."""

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
        """Settles those in the campaign's favour. Gives the names of the files written."""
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

    def pull(self, taken: Collection[Proposal], door: Door) -> None:
        """Settles those in the files' favour, as one undo step."""
        self._require_the_same_campaign()
        if taken:
            pull = Pull(tuple(each.difference for each in self.proposals if each in taken))
            take_from([self._survey], pull, self._file, door)

    def _require_the_same_campaign(self) -> None:
        if self._file.timeline.now is not self._campaign:
            raise StorageError("The campaign has changed since it was compared. Look again.")

    def _revision(self, page: FolderPage, proposals: list[Proposal]) -> Revision:
        try:
            after = revised(self._survey, page, proposals)
        except Unwritable as reason:
            raise StorageError(f"Nothing was written to {page.name}: {reason}.") from None
        return Revision(page.name, page.source_file.content if page.on_disk else None, after)
