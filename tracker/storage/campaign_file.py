"""A campaign that is open for play: its timeline, and the saving of it."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Self

from msgspec import Struct

from tracker.api.game import AnyGame
from tracker.engine.timeline import Timeline
from tracker.model.campaign import AnyCampaign
from tracker.storage import crash_log, evenings
from tracker.storage.campaign_writer import CampaignWriter
from tracker.storage.creating import copy_folder, new_campaign
from tracker.storage.document import Snapshot
from tracker.storage.errors import StorageError
from tracker.storage.paths import folder_of, real
from tracker.storage.saving_thread import SavingThread


class SaveState(Struct, frozen=True):
    saved: bool
    """Whether the newest snapshot is on disk."""
    problem: str = ""
    """A warning that lasts until a status comes without it."""
    notice: str = ""
    """To be shown once."""


class CampaignFile:
    """Its methods are for one thread. `on_status` is mostly called from another."""

    def __init__(self, path: Path, writer: CampaignWriter) -> None:
        self.path = path
        self.folder = folder_of(path)
        self._game = writer.stored.game
        self.timeline = writer.stored.timeline
        self.evening = writer.stored.evening
        self.notices = writer.stored.notices
        self.on_status: Callable[[SaveState], None] = lambda status: None
        self._writer = writer
        self._saving = SavingThread(self._save_and_report)
        self._bug = ""  # logged once, however often a retry meets it
        self._closed = False
        self._last_evening: tuple[int, Timeline[AnyCampaign]] | None = None

    @classmethod
    def open(cls, path: Path) -> Self:
        path = real(path)
        file = cls(path, CampaignWriter(path))
        if evenings.is_over(file.timeline):
            notice = f"Evening {file.evening} was closed after twelve idle hours."
            with suppress(StorageError):  # the evening then stays open, which loses nothing
                file._archive_evening()
                file.notices += (notice,)
                file.save()
        return file

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def save(self) -> None:
        """Returns once the timeline is on disk, or raises a `StorageError`."""
        self._hand_over()
        self._writer.save()
        self._report()

    def save_soon(self) -> None:
        """Returns at once. The worker thread writes, and keeps trying until it has."""
        self._hand_over()
        self._saving.ask()

    def flush(self) -> bool:
        """Waits for one more try at saving, and says whether the timeline is now on disk."""
        self._hand_over()
        return self._saving.ask_and_wait()

    def check_outside_change(self) -> None:
        """Returns at once. If another program has changed the file, a notice follows."""
        self.save_soon()  # a save looks first, and writes nothing that is there already

    def save_copy(self, path: Path) -> None:
        """Writes the timeline as a new campaign, even if its own file cannot be saved."""
        with new_campaign(real(path), self._snapshot()) as folder, suppress(OSError):
            copy_folder(self.folder, folder)  # the old disk may be gone; opening lists any loss

    @property
    def game(self) -> AnyGame:
        return self._game.as_played_in(self.timeline.now)

    def close_evening(self) -> None:
        """Moves the log to its own file and starts a new one. An empty evening stays open."""
        if self.timeline.log:
            self._archive_evening()
            self.save_soon()

    @property
    def can_reopen_evening(self) -> bool:
        return self.evening > 1 and not self.timeline.log

    def reopen_evening(self) -> None:
        """Takes back the closing. Undo comes back too, unless the campaign was closed since."""
        if not self.can_reopen_evening:
            return
        number, timeline = self._last_evening or (
            self.evening - 1,
            Timeline(self.timeline.now, evenings.log_of(self.path, self.evening - 1)),
        )
        filed_as = {number, self.evening - 1}
        self.evening, self._last_evening = number, None
        self.timeline.return_to(timeline)
        self.save_soon()
        self.save()  # first, so that the log is never in neither file
        evenings.withdraw(self.path, filed_as, tuple(timeline.log))

    def close(self) -> None:
        """Makes a last try at any pending save. Call `flush` first to know the result."""
        if not self._closed:
            self._closed = True
            self._saving.stop()
            self._writer.close()

    def _archive_evening(self) -> None:
        # Saved first, so that a closed evening's log is never ahead of the saved campaign.
        # The log is then in both files for a moment, and never in neither.
        self._hand_over()
        self._writer.save()
        closed = self.evening, copy(self.timeline)
        self.evening, self._last_evening = self._writer.archive_evening(), closed
        self.timeline.begin_evening()

    def _snapshot(self) -> Snapshot:
        return Snapshot.of(self.game, self.timeline, self.evening)

    def _hand_over(self) -> None:
        if self._closed:
            raise StorageError(f"{self.path} has been closed. Open it again to change it.")
        self._writer.newest = self._snapshot()

    def _save_and_report(self) -> bool:
        problem = ""
        try:
            self._writer.save()
        except StorageError as error:
            problem = str(error)
        except Exception as error:  # saving must never stop without a word
            self._bug = problem = self._bug or crash_log.reported(error)
        try:
            self._report(problem)
        except Exception as error:  # nor because a listener failed
            crash_log.record(error)
        return not problem

    def _report(self, problem: str = "") -> None:
        saved = self._writer.up_to_date and not problem
        self.on_status(SaveState(saved, problem, self._writer.take_notice()))
