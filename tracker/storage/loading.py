"""Reads a campaign file and checks all of it. It takes no lock, and writes nothing."""

from pathlib import Path

from msgspec import Struct
from pydantic import ValidationError

from tracker.api.game import AnyGame
from tracker.engine.timeline import Timeline
from tracker.errors import explain
from tracker.formats.json_tree import Tree
from tracker.games import GAMES, load_game
from tracker.model.campaign import AnyCampaign
from tracker.storage import evenings, json_text
from tracker.storage.atomic_writing import attempting
from tracker.storage.document import Snapshot, document_type
from tracker.storage.errors import CampaignDamaged, CampaignMissing, Fault
from tracker.storage.migrations import format_of, migrated_campaign
from tracker.storage.undo_history import steps_back, steps_forward
from tracker.words import listed, shortened


class Stored(Struct, frozen=True):
    game: AnyGame
    timeline: Timeline[AnyCampaign]
    evening: int
    format: int
    """As the file had it, before any migration."""
    notices: tuple[str, ...] = ()

    def snapshot(self) -> Snapshot:
        return Snapshot.of(self.game, self.timeline, self.evening)


def load(path: Path) -> Stored:
    return decode(read(path), path)


def read(path: Path) -> bytes:
    with attempting(f"read {path}"):
        try:
            return json_text.read_within_limit(path)
        except FileNotFoundError:
            raise CampaignMissing(path) from None
        except Fault as fault:
            raise CampaignDamaged(path, str(fault)) from None


def decode(content: bytes, path: Path) -> Stored:
    try:
        tree = json_text.parse(content)
        found, game = format_of(tree, path), _game_of(tree)
        document = document_type(game).model_validate(migrated_campaign(tree, game))
        now, evening = document.campaign, document.evening
        past = list(steps_back(now, evening.log, evening.undo))
        future = list(steps_forward(now, evening.log, evening.redo))
    except Fault as fault:
        raise CampaignDamaged(path, str(fault)) from None
    except ValidationError as error:
        raise CampaignDamaged(path, explain(error)) from None
    timeline = Timeline(now, evening.log, reversed(past), reversed(future))
    return Stored(
        game.as_played_in(now),
        timeline,
        evening.number,
        found,
        evenings.missing(path, evening.number),
    )


def _game_of(tree: Tree) -> AnyGame:
    key = str(tree.get("game", ""))
    if key not in GAMES:
        raise Fault(f'game: this Dreadsheet has {listed(GAMES)}, but no "{shortened(key)}"')
    return load_game(key)
