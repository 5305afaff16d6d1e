"""An encounter with its turns."""

from pydantic import Field

from tracker.games.custom.model.stat_block import CustomStatBlock
from tracker.model.encounter import Encounter
from tracker.model.secrecy import Public, Secret
from tracker.model.value import Id, Value


class Turn(Value):
    id: Public[Id]
    initiative: Secret[int | None] = None
    done: Public[bool] = False


class CustomEncounter(Encounter[CustomStatBlock]):
    round: Public[int] = Field(default=0, ge=0)
    """0 until the turns begin."""
    turns: Public[tuple[Turn, ...]] = ()
    acting_id: Public[Id | None] = None
