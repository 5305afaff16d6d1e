"""What the GM has chosen to let the players see."""

from enum import StrEnum

from pydantic import Field

from tracker.model.picture import OptionalPictureFile
from tracker.model.secrecy import Public
from tracker.model.value import Value


class HarmShown(StrEnum):
    WORDS = "in words"
    BAR = "as a bar"
    NONE = "not at all"


class Sharing(Value):
    """A game adds the choices that are its own."""

    harm: Public[HarmShown] = Field(default=HarmShown.WORDS, title="Show how hurt adversaries are")
    backdrop: Public[OptionalPictureFile] = ""
    """The campaign's own, for whenever the encounter and the scene have none."""
