"""Opens and saves a campaign for the subcommands that change it."""

from collections.abc import Iterator
from contextlib import contextmanager

from tracker.cli import console
from tracker.engine.command import AnyCommand
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.catalog import locate


@contextmanager
def opened(campaign: str) -> Iterator[CampaignFile]:
    """Opens the campaign, and sends its notices to stderr."""
    with CampaignFile.open(locate(campaign)) as file:
        console.warn(file.notices)
        file.on_status = lambda status: console.warn([status.notice] if status.notice else [])
        yield file


def run_and_save(file: CampaignFile, command: AnyCommand) -> None:
    """Prints the receipt once the change is on disk."""
    receipt = file.timeline.run(command)
    file.save()
    console.say(receipt)
