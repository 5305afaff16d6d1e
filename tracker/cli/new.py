"""`dreadsheet new`."""

from pathlib import Path

from pydantic import ValidationError

from tracker.api.game import AnyGame
from tracker.cli import console
from tracker.errors import InputError, explain
from tracker.model.campaign import UNNAMED
from tracker.storage import catalog
from tracker.storage.errors import AlreadyExists
from tracker.storage.listing import listing_of
from tracker.storage.paths import names_a_file


def new(wanted: str, game: AnyGame, *, sample: bool) -> None:
    path = Path(wanted) if names_a_file(wanted) else None
    name = console.as_text(path.stem if path else wanted)
    if not path and (namesakes := catalog.named(name)):
        raise AlreadyExists(namesakes[0])
    try:
        campaign = game.new_campaign(UNNAMED if sample and path else name)
    except ValidationError as error:
        raise InputError(f"The campaign cannot be called that ({explain(error)}).") from None
    if not sample:
        console.say(f"Made {campaign.name} at {catalog.create(game, campaign, path)}")
        return
    # A stored campaign is found by its name, so there the sample takes the one typed.
    made = catalog.create_sample(game, path, "" if path else campaign.name)
    console.say(f"Made {listing_of(made).name} at {made}")
