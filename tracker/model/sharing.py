"""What the GM has chosen to let the players see."""

from enum import StrEnum

from pydantic import Field

from tracker.model.secrecy import Public
from tracker.model.value import Value


class HarmShown(StrEnum):
    WORDS = "in words"
    BAR = "as a bar"
    NONE = "not at all"


class Sharing(Value):
    """A game adds the choices that are its own."""

    harm: Public[HarmShown] = Field(default=HarmShown.WORDS, title="Show how hurt adversaries are")
    backdrop: Public[str] = Field(default="", pattern=r"^([0-9a-f]{16}\.[a-z]{3,4})?$")
    """A file among the campaign's pictures."""
